//! The newspaper's column of final standings.

use bevy_egui::egui::{Color32, Rect, vec2};
use colt_rules::Colt;
use wording::{colt::money, t};

use super::ledger::breakdown;
use crate::{
    table::Shown,
    ui::{Canvas, Character, Layout, REST, Style, size::*, square, theme::*},
};

const TALLEST_ROW: f32 = 62.0;
const PLACE: f32 = 20.0;
const TOTAL: f32 = 86.0;
/// With less room than this left over, the winner's picture is left out.
const SMALLEST_PICTURE: f32 = 80.0;

pub(super) fn show(ui: &mut Canvas, shown: &Shown<Colt>, column: Rect) {
    let over = shown.coming_view();
    let standings = over.standings();
    let [heading, room] = column.rows([LINE, REST], TIGHT);
    ui.write(heading, Style::BOLD.colour(SEPIA), t!("news-standings"));
    let height = (room.height() / standings.len() as f32).min(TALLEST_ROW).floor();
    let spare = room.height() - height * standings.len() as f32;
    let [picture, table] = room.rows([if spare < SMALLEST_PICTURE { 0.0 } else { spare }, REST], 0.0);
    if picture.height() > 0.0 {
        let won = standings.iter().filter(|standing| standing.winner);
        let bandits: Vec<_> =
            won.flat_map(|standing| over.table.crew(standing.seat).iter()).map(Character::bandit).collect();
        winners_picture(ui, &bandits, picture.with_max_y(picture.bottom() - GAP));
    }
    for (standing, row) in standings.iter().zip(table.lines(height, 0.0)) {
        let seat = standing.seat;
        if standing.winner {
            ui.fill(row.shrink2(vec2(0.0, 1.0)), TIGHT, BRASS, INK);
        }
        let [place, face, who, total] =
            row.shrink2(vec2(ROUND, TIGHT)).columns([PLACE, height - 2.0 * TIGHT, REST, TOTAL], TIGHT + 2.0);
        let bold = Style::BOLD.size(21.0).colour(INK);
        ui.write(place, bold.centre(), over.place(seat));
        ui.character(&shown.seats.chair(seat).character, face);
        ui.write(total, bold.right(), money(standing.total));
        let [name, note] = who.rows([REST; 2], 0.0);
        ui.write(name, bold.size(19.0).may_cut(), seat);
        let [medal, note] = note.columns([if standing.prize > 0 { ICON } else { 0.0 }, REST], 0.0);
        if standing.prize > 0 {
            ui.picture("ui/gunslinger", square(medal.center(), ICON - 2.0));
        }
        let words = if shown.tally.games > 1 {
            t!("tally", count = shown.tally.wins(seat))
        } else {
            t!("shots", count = over.table.shots(seat))
        };
        ui.write(note, Style::BODY.colour(if standing.winner { INK } else { SEPIA }), words);
        ui.explain(row, || (seat.into(), breakdown(shown, seat)));
    }
}

fn winners_picture(ui: &mut Canvas, bandits: &[Character], frame: Rect) {
    ui.cover("scenery/station", frame, 0.0, Color32::WHITE);
    let side = frame.height().min(frame.width() / bandits.len() as f32);
    for (bandit, cell) in bandits.iter().zip(frame.foot(side).cells(bandits.len(), side, 0.0)) {
        ui.picture(&bandit.portrait, cell);
    }
    ui.outline(frame, 0.0, 2.0, INK);
}
