//! The parts of the screen that every table lays out alike.

use bevy_egui::egui::Rect;

use crate::{table::seats::Seats, ui::Canvas};

pub const TOP_BAR: f32 = 58.0;
/// The right end of the top bar, which the corner buttons take.
pub const CORNER: f32 = 200.0;
/// The foot of the screen, where a hand lies and the curtain falls.
pub const TRAY: f32 = 152.0;
/// The foot of the screen in a replay, where its controls are.
pub const REPLAY_BAR: f32 = 66.0;

/// The screen, less a replay's controls.
pub fn room(ui: &Canvas, seats: &Seats) -> Rect {
    ui.screen.with_max_y(ui.screen.bottom() - if seats.is_replay() { REPLAY_BAR } else { 0.0 })
}
