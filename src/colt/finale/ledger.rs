//! The sheet under each seat's figures: its name, its loot and its total. A gang has one between them.

use bevy_egui::egui::{Color32, Rect, vec2};
use colt_rules::{Colt, Token};
use tabletop::Seat;
use wording::{Phrase, colt::money, t};

use super::count::{bump, counted, crowning, has_prize, total_shown};
use crate::{
    table::Shown,
    ui::{Canvas, Layout, REST, Style, size::*, square, theme::*},
};

const WIDEST: f32 = 340.0;
const TOKEN: f32 = 28.0;
const UNCOUNTED: Color32 = Color32::from_gray(70);

pub(super) fn show(ui: &mut Canvas, shown: &Shown<Colt>, band: Rect) {
    for (seat, cell) in shown.seats.all().zip(band.cells(shown.seats.chairs.len(), REST, 0.0)) {
        let sheet = cell.middle(WIDEST.min(cell.width() - GAP), REST);
        ui.paper(sheet);
        let [name, loot, total] = sheet.shrink2(vec2(GAP, TIGHT)).rows([LINE, TOKEN, REST], 0.0);
        ui.write(name, Style::BOLD.size(20.0).centre().colour(INK).may_cut(), seat);
        tokens(ui, shown, seat, loot);
        let size = (30.0 + 6.0 * bump(shown, seat)).round();
        ui.write(total, Style::TITLE.size(size).centre().colour(RED), money(total_shown(shown, seat)));
        ui.explain(sheet, || (seat.into(), breakdown(shown, seat)));
        if let Some((over, _)) = crowning(shown) {
            let first = over.place(seat) == 1;
            ui.outline(sheet, ROUND, if first { 4.0 } else { 0.0 }, BRASS);
            ui.tag(total.left_end(ICON).center(), if first { BRASS } else { INK }, over.place(seat));
        }
    }
}

/// Those yet to be counted are dark.
fn tokens(ui: &mut Canvas, shown: &Shown<Colt>, seat: Seat, row: Rect) {
    let table = &shown.table_view().table;
    let of_kind = |token: Token| {
        let counted = counted(shown, seat, token);
        (0..usize::from(table.tokens(seat, token))).map(move |nth| (format!("loot/{}", token.name()), nth < counted))
    };
    let prize = has_prize(shown, seat).then(|| ("ui/gunslinger".to_owned(), true));
    let pictures: Vec<_> = Token::ALL.into_iter().rev().flat_map(of_kind).chain(prize).collect();
    for ((picture, counted), cell) in
        pictures.iter().zip(row.shrink2(vec2(TIGHT, 0.0)).cells(pictures.len(), TOKEN, 0.0))
    {
        ui.turned(picture, square(cell.center(), TOKEN), 0.0, if *counted { Color32::WHITE } else { UNCOUNTED });
    }
}

/// What a seat's total is made of, as far as the table knows.
pub(super) fn breakdown(shown: &Shown<Colt>, seat: Seat) -> Phrase {
    let view = shown.table_view();
    let (table, seen) = (&view.table, view.seat(seat));
    let purses = Phrase::list(seen.shown_purses.iter().map(|&(_, value)| money(value.into())), ", ");
    let lines = [
        (!seen.shown_purses.is_empty()).then(|| t!("count-purses", values = purses)),
        (table.open_worth(seat) > 0).then(|| t!("count-open", money = money(table.open_worth(seat)))),
        seen.gunslinger.then(|| t!("count-prize", money = money(table.prize(seat)))),
        Some(t!("count-shots", shots = table.shots(seat), wounds = table.wounds(seat))),
    ];
    Phrase::list(lines.into_iter().flatten(), "\n")
}
