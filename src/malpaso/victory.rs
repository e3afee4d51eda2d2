//! Who won the duel, and how.

use bevy_egui::egui::{Color32, Rect, Vec2, vec2};
use malpaso_rules::Malpaso;
use wording::{Phrase, malpaso as words, t};

use super::regions::Regions;
use crate::{
    table::Shown,
    ui::{Canvas, Character, Layout, REST, Style, size::*},
};

const SHEET: Vec2 = vec2(760.0, 220.0);
const PADDING: Vec2 = vec2(42.0, 26.0);
const PORTRAIT: f32 = 160.0;
const CROWN: Vec2 = vec2(84.0, 63.0);
const CROWN_TILT: f32 = -0.25;
const WINNER: f32 = 64.0;

pub fn show(ui: &mut Canvas, shown: &Shown<Malpaso>, regions: &Regions) {
    let Some(ending) = shown.table_view().table.ending else { return };
    let (sheet, winner) = (regions.field.middle(SHEET.x, SHEET.y), ending.winner());
    ui.dim(regions.field, 190);
    ui.panel(sheet);
    let [portrait, text] = sheet.shrink2(PADDING).columns([PORTRAIT, REST], ICON);
    let portrait = portrait.foot(PORTRAIT);
    ui.character(&Character::side(winner), portrait);
    let brow = portrait.center_top() - vec2(ICON, TIGHT);
    ui.turned("ui/crown", Rect::from_center_size(brow, CROWN), CROWN_TILT, Color32::WHITE);
    let [heading, how] = text.rows([WINNER, REST], 0.0);
    ui.write(heading, Style::TITLE.size(38.0).centre(), t!("duel-winner", who = winner.seat()));
    let tally = (shown.tally.games > 1).then(|| t!("tally", count = shown.tally.wins(winner.seat())));
    ui.write(
        how,
        Style::BODY.size(22.0).centre(),
        Phrase::list([words::ending(ending)].into_iter().chain(tally), "\n"),
    );
}
