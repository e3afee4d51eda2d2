//! The mark that stays up for as long as the game on disk is behind.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::vec2;
use wording::{Phrase, names, t};

use super::bands::{CORNER, TOP_BAR};
use crate::{
    table::link::Unsaved,
    ui::{Canvas, Layout, size::*, theme::*},
};

/// It hangs from the corner's buttons, where no table has anything to read.
pub fn mark(mut ui: ResMut<Canvas>, unsaved: Res<Unsaved>) {
    let Some(error) = &unsaved.0 else { return };
    let hook = ui.screen.head(TOP_BAR).right_end(CORNER).center_bottom();
    let rect = ui.tag(hook + vec2(0.0, TIGHT), RED, t!("unsaved"));
    ui.explain(rect, || (t!("unsaved"), Phrase::list([names::flaw(&error.flaw), t!("unsaved-about")], " ")));
}
