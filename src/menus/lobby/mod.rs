//! Setting up a game: who sits where, with which device, and under which options.

mod joining;
mod options;
mod player_names;
mod poster;
mod screen;
mod seat_controls;
mod seating;
mod secrets;
mod starting;
mod visiting;
mod visitors;
mod welcome;

use bevy::prelude::*;

pub use seating::Lobby;
pub use starting::OpenLobby;

use crate::{
    frame::{FrameOrder, Screen},
    party::Visit,
    ui::{Layer, Overlay},
};

pub fn plugin(app: &mut App) {
    let is_visiting = || in_state(Screen::Visiting).and_then(resource_exists::<Visit>);
    app.add_message::<OpenLobby>()
        .add_systems(PreUpdate, starting::open.in_set(FrameOrder::Screens))
        .add_systems(OnExit(Screen::Lobby), |mut commands: Commands| commands.remove_resource::<Lobby>())
        .add_systems(OnEnter(Screen::Visiting), |mut commands: Commands| commands.init_resource::<visiting::Mirrored>())
        .add_systems(OnExit(Screen::Visiting), |mut commands: Commands| {
            commands.remove_resource::<Lobby>();
            commands.remove_resource::<visiting::Mirrored>();
        })
        .add_systems(Update, visiting::mirror.in_set(FrameOrder::News).run_if(is_visiting()))
        .add_systems(
            Overlay,
            visiting::show.in_set(Layer::Screen).run_if(is_visiting().and_then(resource_exists::<Lobby>)),
        )
        .add_systems(
            Overlay,
            (joining::greet, visitors::attend, screen::show)
                .chain()
                .in_set(Layer::Screen)
                .run_if(in_state(Screen::Lobby)),
        );
}
