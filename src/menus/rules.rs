//! The illustrated rulebook.

use bevy_egui::egui::{Color32, vec2};
use tabletop::GameName;

use super::Next;
use crate::{
    for_game,
    overlay::{Canvas, Style, columns, rows, square, theme::*, within},
    table::{Page, Tabled},
};

pub(super) fn show(ui: &mut Canvas, game: GameName, page: &mut usize) -> Next {
    let pages = for_game!(game, G => G::rulebook());
    let Page(title, entries) = &pages[*page];
    let room = ui.dialog(1240.0, 696.0, title.clone());
    let sheet = room.with_max_y(room.bottom() - 54.0);
    ui.paper(sheet);
    let lines = entries.len().div_ceil(2);
    let height = (sheet.height() - 20.0) / lines as f32;
    let cells =
        rows(within(sheet, 16.0, 10.0, sheet.width() - 32.0, height), 0.0).flat_map(|row| columns(row, 2, 600.0, 24.0));
    for (cell, (picture, heading, text)) in cells.zip(entries) {
        let side = (height - 20.0).min(130.0);
        let frame = square(cell.left_top() + vec2(side / 2.0, side / 2.0 + 10.0), side);
        if let Some(icon) = picture.strip_prefix("icons/") {
            ui.badge(icon, frame.center(), side * 0.8, WOOD);
        } else {
            ui.fill(frame, 8.0, FADED, INK);
            ui.cover(picture, frame.shrink(2.0), 7.0, Color32::WHITE);
        }
        let words = cell.with_min_x(frame.right() + 14.0);
        ui.write(within(words, 0.0, 6.0, words.width(), 28.0), Style::BOLD.size(21.0).colour(RED), heading.clone());
        ui.write(words.with_min_y(words.top() + 34.0), Style::BODY.size(19.0).colour(INK).top(), text.clone());
    }
    let turner = within(room, room.width() - 394.0, room.height() - 42.0, 380.0, 42.0);
    *page = ui.page_turner(turner, *page, pages.len()).unwrap_or(*page);
    Next::back_if(ui.back_button(room))
}
