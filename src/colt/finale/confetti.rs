//! Confetti and banknotes. Each scrap's place follows from the time alone, so there is nothing to keep or clear up.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Rect, pos2, vec2};

use crate::ui::{Canvas, theme::*};

const SCRAPS: u16 = 70;
const ONE_BANKNOTE_IN: u16 = 7;
const COLOURS: [Color32; 5] = [
    LIGHT,
    PAPER,
    Color32::from_rgb(0xe0, 0x4a, 0x35),
    Color32::from_rgb(0x4a, 0x9b, 0xe0),
    Color32::from_rgb(0x55, 0xb8, 0x66),
];
/// Points a second, for the slowest scrap.
const FALL: f32 = 150.0;

/// Over `room`, having begun `seconds` ago.
pub(super) fn show(ui: &mut Canvas, room: Rect, seconds: f32) {
    for scrap in 0..SCRAPS {
        // Steps of an irrational length never line up.
        let [across, start, haste] =
            [0.618_034, 0.414_214, 0.732_051].map(|step: f32| (f32::from(scrap) * step).fract());
        let speed = FALL * (1.0 + haste);
        let fallen = (ui.clock * speed + f32::from(scrap) * room.height() * 0.37) % room.height();
        if fallen > seconds * speed * 2.0 {
            continue;
        }
        let flutter = ui.clock * (3.0 + 4.0 * haste) + start * TAU;
        let at = pos2(room.left() + across * room.width() + 16.0 * (flutter * 0.5).sin(), room.top() + fallen);
        let (picture, size, tint) = if scrap % ONE_BANKNOTE_IN == 0 {
            ("fx/banknote", vec2(44.0, 24.0), Color32::WHITE)
        } else {
            ("fx/confetti", vec2(15.0, 15.0), COLOURS[(start * COLOURS.len() as f32) as usize])
        };
        ui.turned(picture, Rect::from_center_size(at, size * vec2(flutter.cos(), 1.0)), flutter * 0.3, tint);
    }
}
