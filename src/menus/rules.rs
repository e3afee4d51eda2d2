//! The illustrated rulebook.

use bevy_egui::egui::{Color32, Rect, vec2};
use tabletop::GameName;

use super::{
    menu::Next,
    rulebooks::{Page, Rule, pages},
};
use crate::ui::{Canvas, Layout, REST, Style, size::*, theme::*};

const SIZE: (f32, f32) = (1240.0, 696.0);
const LARGEST_PICTURE: f32 = 130.0;
const TURNER_WIDTH: f32 = 380.0;

pub(super) fn show(ui: &mut Canvas, game: GameName, page: &mut usize) -> Next {
    let pages = pages(game);
    let Page { title, rules } = &pages[*page];
    let room = ui.dialog(SIZE.0, SIZE.1, title.clone());
    let [sheet, foot] = room.rows([REST, BUTTON], GAP);
    ui.paper(sheet);
    let body = sheet.shrink2(vec2(MARGIN, GAP));
    let rows = body.lines(body.height() / rules.len().div_ceil(2) as f32, 0.0);
    for (cell, rule) in rows.flat_map(|row| row.columns([REST, REST], MARGIN)).zip(rules) {
        entry(ui, cell.with_min_y(cell.top() + TIGHT), rule);
    }
    let turner = foot.shrink2(vec2(MARGIN, 0.0)).right_end(TURNER_WIDTH);
    *page = ui.page_turner(turner, *page, pages.len()).unwrap_or(*page);
    Next::back_if(ui.back_button(room))
}

fn entry(ui: &mut Canvas, cell: Rect, Rule { picture, heading, text }: &Rule) {
    let side = (cell.height() - MARGIN).min(LARGEST_PICTURE);
    let [left, words] = cell.columns([side, REST], GAP + TIGHT);
    let frame = left.head(side).translate(vec2(0.0, TIGHT));
    if let Some(icon) = picture.strip_prefix("icons/") {
        ui.badge(icon, frame.center(), side * 0.8, WOOD);
    } else {
        ui.fill(frame, ROUND, FADED, INK);
        ui.cover(picture, frame.shrink(2.0), ROUND - 1.0, Color32::WHITE);
    }
    let [top, rest] = words.rows([LINE, REST], TIGHT);
    ui.write(top, Style::BOLD.size(21.0).colour(RED), heading.clone());
    ui.write(rest, Style::BODY.size(19.0).colour(INK).top(), text.clone());
}
