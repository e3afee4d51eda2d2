//! The siege as both sides see it.

use bevy_egui::egui::Color32;
use malpaso_rules::{Choice, Malpaso, Placed, Side, Table};
use wording::{malpaso as words, t};

use super::{
    act::{Act, Place},
    balance, battlefields, card, guardians,
    offers::Offers,
    plates,
    regions::Regions,
};
use crate::{
    table::Playback,
    timeline::ease,
    ui::{Canvas, size::*, theme::*},
};

const FREE_SLOT_ICON: f32 = 40.0;

pub fn show(ui: &mut Canvas, playback: &Playback<Malpaso>, offers: &mut Offers, regions: &Regions) {
    let table = &playback.table_view().table;
    let picture = |table: &Table| format!("malpaso/battlefields/{}", table.battlefield().id);
    ui.cover(&picture(table), regions.field, 0.0, Color32::WHITE);
    for (_, t) in playback.acts().filter(|(act, _)| matches!(act, Act::Advance)) {
        let next = picture(&playback.coming_view().table);
        ui.cover(&next, regions.field, 0.0, veil(Color32::WHITE, ease::smooth(t * 2.0)));
    }
    battlefields::show(ui, table, regions.battlefields());
    Side::BOTH.into_iter().for_each(|side| plates::show(ui, table, regions.plate(side), side));
    cards(ui, playback, offers, regions);
    balance::show(ui, table, regions);
    guardians::show(ui, playback, offers, regions);
}

fn cards(ui: &mut Canvas, playback: &Playback<Malpaso>, offers: &mut Offers, regions: &Regions) {
    let table = &playback.table_view().table;
    for slot in regions.slots().skip(table.front().slots.len()) {
        ui.fill(slot, ROUND, veil(INK, 0.35), veil(PAPER, 0.7));
        ui.icon("shield", slot.center(), FREE_SLOT_ICON, veil(PAPER, 0.5));
        ui.explain(slot, || (t!("free-slot"), t!("role-firepower-about")));
    }
    let mut leaving = playback.acts().find_map(|(act, _)| act.lifts());
    for (placed, rect) in regions.cards(table) {
        if leaving.take_if(|gone| *gone == placed).is_none() {
            ui.shadow(rect, 8);
            offers.offer(ui, Choice::Table(placed), rect, || words::card_words(table, placed.card));
            card::show(ui, rect, table, placed, true);
            offers.advise(ui, Choice::Table(placed), rect.center());
        }
    }
    let flying = playback.acts().any(|(act, _)| matches!(act, Act::Card { from: Place::Centre, .. }));
    if let Some(playing) = table.playing.filter(|_| !flying) {
        ui.shadow(regions.centre(), 16);
        card::show(ui, regions.centre(), table, Placed { card: playing, grit: false }, true);
        ui.explain(regions.centre(), || words::card_words(table, playing));
    }
}
