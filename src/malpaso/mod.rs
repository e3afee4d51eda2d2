//! The table of Last Stand at Malpaso. It is all cards, so it is all overlay.

mod act;
mod balance;
mod battlefields;
mod card;
mod director;
mod effects;
mod field;
mod guardians;
mod hand;
mod lesson;
mod offers;
mod plates;
mod poker;
mod question;
mod regions;
mod screen;
mod top_bar;
mod tray;
mod victory;

use bevy::prelude::*;
use malpaso_rules::Malpaso;
use tabletop::GameName;

pub use lesson::first_turn;

use crate::{
    frame::Screen,
    table,
    ui::{Layer, Overlay},
};

pub fn plugin(app: &mut App) {
    app.add_plugins(table::game_plugin::<Malpaso>)
        .add_systems(Overlay, screen::show.in_set(Layer::Screen).run_if(in_state(Screen::Table(GameName::Malpaso))));
}
