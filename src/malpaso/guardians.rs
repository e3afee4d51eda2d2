//! The guardians who still stand, and how many are to come or gone.

use bevy_egui::egui::Rect;
use malpaso_rules::{Choice, Malpaso, Table};
use wording::{Phrase, malpaso as words, t};

use super::{act::Act, card, offers::Offers, regions::Regions};
use crate::{
    table::Playback,
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

pub fn show(ui: &mut Canvas, playback: &Playback<Malpaso>, offers: &mut Offers, regions: &Regions) {
    let table = &playback.table_view().table;
    ui.bar(regions.guardians, regions.guardians.top());
    for (standing, rect) in table.guardians.iter().zip(regions.portraits(table.guardians.len())) {
        let (guardian, grit) = (standing.guardian, standing.grit);
        if !playback.acts().any(|(act, _)| matches!(act, Act::Fall(who) if *who == guardian)) {
            offers.offer(ui, Choice::Guardian(guardian), rect, || words::guardian_words(table, guardian, grit));
            card::guardian(ui, rect, table, guardian, grit);
            offers.advise(ui, Choice::Guardian(guardian), rect.center_top());
        }
    }
    counts(ui, table, regions.recruits());
}

fn counts(ui: &mut Canvas, table: &Table, rect: Rect) {
    let (left, fallen) = (table.recruits_left(), table.fallen.len());
    for (line, (icon, count)) in rect.rows([REST, REST], 0.0).into_iter().zip([("human", left), ("skull", fallen)]) {
        let [_, sign, number] = line.columns([GAP, ICON, REST], GAP);
        ui.icon(icon, sign.center(), ICON, FADED);
        ui.write(number, Style::BOLD.size(19.0), count);
    }
    ui.explain(rect, || {
        let names = Phrase::list(table.fallen.iter().map(|&guardian| words::guardian_name(table, guardian)), ", ");
        (t!("guardians"), Phrase::list([t!("recruits-left", n = left), t!("fallen", n = fallen, names = names)], "\n"))
    });
}
