//! Who is ahead, as a tug of war.

use bevy::{math::StableInterpolate, prelude::Resource};
use bevy_egui::egui::{Rect, vec2};
use malpaso_rules::{Malpaso, Side};
use wording::{malpaso as words, t};

use crate::{
    table::Playback,
    ui::{Canvas, Character, Layout, REST, Style, size::*, theme::*},
};

/// Within this of an even chance, nobody is called ahead.
const LEVEL: f32 = 0.1;
const PULL: f32 = 8.0;

/// The Guardians' chance at the latest question. Half-way through a step it would swing to and fro.
#[derive(Resource, Default)]
pub struct Lead {
    chance: Option<f32>,
    knot: Option<f32>,
}

impl Lead {
    pub fn show(&mut self, ui: &mut Canvas, playback: &Playback<Malpaso>, plate: Rect) {
        let table = &playback.table_view().table;
        if table.round > 0 && (table.asked.is_some() || playback.beat().is_none()) {
            self.chance = Some(bots::upper_hand(table));
        }
        let chance = self.chance.unwrap_or(0.5);
        let knot = self.knot.get_or_insert(chance);
        knot.smooth_nudge(&chance, PULL, ui.delta);

        let words = match chance - 0.5 {
            edge if edge.abs() <= LEVEL => t!("ahead-nobody"),
            edge => t!("ahead", who = t!(words::side_id(if edge > 0.0 { Side::Guardians } else { Side::Mapache }))),
        };
        ui.fill(plate, ROUND, WOOD, INK);
        let [label, rope] = plate.shrink2(vec2(GAP, TIGHT + 1.0)).rows([LINE, REST], 0.0);
        ui.write(label, Style::BOLD.size(19.0).centre().colour(BRASS), words);
        let knot = rope.lerp_inside(vec2(knot.clamp(0.03, 0.97), 0.5));
        ui.fill(rope.with_max_x(knot.x), TIGHT, Character::side(Side::Guardians).colour, INK);
        ui.fill(rope.with_min_x(knot.x), TIGHT, Character::side(Side::Mapache).colour, INK);
        ui.painter.vline(rope.center().x, rope.y_range(), (1.0, INK));
        ui.fill(Rect::from_center_size(knot, vec2(ROUND, rope.height() + TIGHT)), 2.0, PAPER, INK);
        ui.explain(plate, || (t!("upper-hand"), t!("upper-hand-about")));
    }
}
