//! Who won the duel, and how. It takes the place of the sums, and leaves the last scene in sight.

use bevy_egui::egui::{Color32, Rect, Vec2, vec2};
use malpaso_rules::{Ending, Malpaso};
use wording::{Phrase, malpaso as words, t};

use crate::{
    table::Shown,
    ui::{Canvas, Character, Layout, REST, Style, size::*},
};

const WIDTH: f32 = 760.0;
const PORTRAIT: f32 = 104.0;
const CROWN: Vec2 = vec2(56.0, 42.0);
const CROWN_TILT: f32 = -0.25;
const WINNER: f32 = 54.0;

pub fn show(ui: &mut Canvas, shown: &Shown<Malpaso>, ending: Ending, board: Rect) {
    let winner = ending.winner();
    let [portrait, text] = board.middle(WIDTH, REST).shrink(ROUND).columns([PORTRAIT, REST], ICON);
    let portrait = portrait.foot(PORTRAIT);
    ui.character(&Character::side(winner), portrait);
    let brow = portrait.center_top() - vec2(MARGIN, -TIGHT);
    ui.turned("ui/crown", Rect::from_center_size(brow, CROWN), CROWN_TILT, Color32::WHITE);
    let [heading, how] = text.rows([WINNER, REST], 0.0);
    ui.write(heading, Style::TITLE.size(38.0).centre(), t!("duel-winner", who = winner.seat()));
    let tally = (shown.tally.games > 1).then(|| t!("tally", count = shown.tally.wins(winner.seat())));
    let words = Phrase::list([words::ending(ending)].into_iter().chain(tally), "\n");
    ui.write(how, Style::BODY.size(22.0).centre(), words);
}
