//! The table of Last Stand at Malpaso. `film` stages its events, `stage` is the battlefield, and the rest is cards.

mod act;
mod balance;
mod card;
mod cast;
mod count;
mod draft;
mod face;
mod film;
mod flights;
mod hand;
mod lead;
mod ledger;
mod lesson;
mod offers;
mod phone;
mod plates;
mod poker;
mod props;
mod question;
mod regions;
mod screen;
mod stage;
mod top_bar;
mod tray;
mod victory;

use bevy::prelude::*;
use malpaso_rules::Malpaso;
use tabletop::GameName;

pub use draft::Draft;
pub use lesson::first_turn;
pub use regions::Regions;

use crate::{
    frame::Screen,
    table,
    ui::{Layer, Overlay},
};

pub fn plugin(app: &mut App) {
    let table = Screen::Table(GameName::Malpaso);
    let screen = (draft::carry_on, draft::advise, screen::show).chain();
    app.add_plugins(table::game_plugin::<Malpaso>)
        .add_systems(OnEnter(table), begin)
        .add_systems(Overlay, screen.in_set(Layer::Screen).run_if(in_state(table)));
}

fn begin(mut commands: Commands) {
    commands.insert_resource(Draft::default());
    commands.insert_resource(lead::Lead::default());
}
