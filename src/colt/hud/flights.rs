//! What flies to and from the plates.

use std::f32::consts::TAU;

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Color32, Rect, Vec2, vec2};
use colt_rules::Colt;

use super::bands::Bands;
use crate::{
    colt::{act::Act, scene::Lens},
    table::Playback,
    timeline::ease,
    ui::{Canvas, theme::*},
};

const TOKEN: Vec2 = vec2(44.0, 44.0);
const CARD: Vec2 = vec2(36.0, 50.0);
const ARC: f32 = 50.0;
const BADGE: f32 = 36.0;
/// From a plate to where its dealt cards appear.
const DEALER: Vec2 = vec2(50.0, -130.0);

pub fn show(mut canvas: ResMut<Canvas>, playback: Res<Playback<Colt>>, lens: Res<Lens>, bands: Res<Bands>) {
    let (ui, plate) = (&mut *canvas, |seat| bands.plate(playback.table_view().seats.len(), seat).center());
    for (act, t) in playback.acts() {
        match *act {
            Act::Toss { picture, from, to } => {
                let centre = lens.project(from).lerp(plate(to), ease::smooth(t)) - vec2(0.0, ARC * ease::hop(t));
                let size = if picture.starts_with("loot") { TOKEN } else { CARD } * (0.9 + 0.6 * ease::hop(t));
                ui.turned(picture, Rect::from_center_size(centre, size), t * TAU, Color32::WHITE);
            }
            Act::Pass(seat) => ui.badge("check", plate(seat), BADGE * ease::hold(t, 0.2), PAPER),
            Act::Deal(seat) => {
                let rect = Rect::from_center_size(plate(seat) + DEALER * (1.0 - ease::out(t)), CARD * (1.2 - 0.5 * t));
                ui.turned("cards/back", rect, 0.6 * (1.0 - t), veil(Color32::WHITE, ease::hold(t, 0.15)));
            }
            // It drops into a bin, where a played card goes up to the pile.
            Act::Discard(seat) => {
                let rect =
                    Rect::from_center_size(plate(seat) - vec2(0.0, BADGE * (1.0 - t * t)), CARD * (1.0 - 0.7 * t));
                ui.turned("cards/back", rect, t, Color32::WHITE);
                ui.badge("discard", plate(seat), BADGE * ease::hold(t, 0.15), RED);
            }
            _ => {}
        }
    }
}
