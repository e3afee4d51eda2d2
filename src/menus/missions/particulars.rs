//! The poster of the mission that has the focus.

use bevy_egui::egui::{Rect, vec2};
use missions::{Origin, Progress, with_mission};
use wording::{Phrase, t};

use crate::{
    table::star,
    ui::{Canvas, Character, Layout, REST, Style, size::*, theme::*},
};

const PORTRAIT: f32 = 132.0;
const CONDITION: f32 = 74.0;
const STAR: f32 = 38.0;

pub(super) fn show(
    ui: &mut Canvas,
    rect: Rect,
    progress: &Progress,
    origin: Origin,
    (who, chapter): (Character, Phrase),
) {
    let Some(mission) = origin.mission(0) else { return };
    let (title, wishes) = with_mission!(&mission, |mission| (mission.title(), mission.wishes()));
    ui.paper(rect);
    let rows = [LINE, PORTRAIT, BUTTON + LINE, GAP, REST, BUTTON + TIGHT];
    let [over, face, heading, rule, list, foot] = rect.shrink(MARGIN).rows(rows, TIGHT);
    ui.write(over, Style::BOLD.size(18.0).centre().colour(SEPIA), chapter);
    ui.character(&who, face.middle(PORTRAIT, PORTRAIT));
    ui.write(heading, Style::TITLE.size(28.0).centre().colour(RED), title);
    ui.painter.hline(rule.x_range(), rule.center().y, (1.5, SEPIA));
    for ((row, wish), earned) in list.lines(CONDITION, TIGHT).zip(wishes).zip(progress.stars(origin)) {
        let [sign, words] = row.columns([STAR, REST], GAP);
        star(ui, sign.center(), STAR, earned);
        ui.write(words, Style::BODY.size(19.0).colour(INK), wish);
    }
    if !progress.is_open(origin) {
        let [lock, words] = foot.columns([STAR, REST], GAP);
        ui.icon("lock", lock.center(), ICON, RED);
        ui.write(words, Style::BOLD.colour(RED), t!("mission-locked"));
    }
}

/// A mission's stars in a row, as many as it has.
pub(super) fn stars(ui: &mut Canvas, row: Rect, progress: &Progress, origin: Origin) {
    let count = origin.mission(0).map_or(0, |mission| 1 + with_mission!(mission, |it| it.harder_stars()));
    for (cell, earned) in row.cells(count, row.height(), 0.0).zip(progress.stars(origin)) {
        star(ui, cell.center(), row.height(), earned);
    }
}

/// Such as "★ 12 / 108", ending at the right of a row.
pub(super) fn total(ui: &mut Canvas, row: Rect, have: usize, all: usize) {
    let [_, sign, words] = row.columns([REST, HEADING, 4.0 * LINE], TIGHT);
    star(ui, sign.center() - vec2(0.0, 1.0), HEADING, true);
    ui.write(words, Style::BOLD.size(24.0).outlined(), t!("goal-count", have = have, mark = all));
}
