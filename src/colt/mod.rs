//! The Colt Express table. `scene` is the train as entities; `planning`, `resolution`, `round_events` and `finale` each
//! stage their part of the game on it; and `hud` is the overlay, and `phone` is a hand on a phone.

pub mod act;
pub mod acting;
mod brawl;
mod film;
pub mod finale;
pub mod hud;
pub mod layout;
mod lessons;
mod phone;
pub mod planning;
mod prop;
mod resolution;
mod round_events;
pub mod scene;
mod staging;
pub mod train_marks;
pub mod who;

use bevy::prelude::App;
use colt_rules::Colt;

pub use lessons::introduction;

use crate::table;

pub fn plugin(app: &mut App) {
    app.add_plugins((table::game_plugin::<Colt>, scene::plugin, hud::plugin, train_marks::plugin, brawl::plugin))
        .add_plugins((planning::plugin, resolution::plugin, round_events::plugin, finale::plugin));
}
