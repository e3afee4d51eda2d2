//! The turn clock, while somebody's time is running.

use bevy::prelude::{Local, Res, ResMut};
use bevy_egui::egui::vec2;
use wording::t;

use super::bands::{CORNER, TOP_BAR};
use crate::{
    table::{call::Call, presence::Presence},
    ui::{Canvas, Layout, size::*, theme::*},
};

/// The last seconds are red, and tick for whoever they belong to.
const URGENT: u16 = 5;

pub fn show(mut ui: ResMut<Canvas>, presence: Res<Presence>, call: Res<Call>, mut last: Local<Option<u16>>) {
    let Some((seat, left)) = presence.status.clock else { return };
    let hook = ui.screen.head(TOP_BAR).right_end(CORNER).center_bottom() + vec2(0.0, TIGHT);
    ui.tag(hook, if left <= URGENT { RED } else { INK }, t!("clock-left", who = seat, seconds = left));
    if last.replace(left) != Some(left) && left <= URGENT && call.seat() == Some(seat) {
        ui.sound("focus");
    }
}
