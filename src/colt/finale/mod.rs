//! The end of the line: the count on the platform, the next day's newspaper, and a round saved as a GIF.

mod bands;
mod confetti;
mod count;
pub mod film;
pub mod gif;
mod ledger;
mod newspaper;
mod pieces;
mod race;
mod screen;
mod standings;
mod story;
mod turning_points;

use bevy::prelude::App;

pub use count::total_shown;
pub use turning_points::{Turning, TurningPoint, turning_points};

pub fn plugin(app: &mut App) {
    app.add_plugins((bands::plugin, screen::plugin, gif::plugin));
}
