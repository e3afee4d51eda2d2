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

use bevy::prelude::*;

pub use seating::Lobby;
pub use starting::OpenLobby;

use crate::{
    frame::{FrameOrder, Screen},
    ui::{Layer, Overlay},
};

pub fn plugin(app: &mut App) {
    app.add_message::<OpenLobby>()
        .add_systems(PreUpdate, starting::open.in_set(FrameOrder::Screens))
        .add_systems(OnExit(Screen::Lobby), |mut commands: Commands| commands.remove_resource::<Lobby>())
        .add_systems(
            Overlay,
            (joining::greet, screen::show).chain().in_set(Layer::Screen).run_if(in_state(Screen::Lobby)),
        );
}
