//! The duel's screen, from back to front.

use bevy::prelude::{MessageWriter, ResMut};
use bevy_egui::egui::vec2;
use malpaso_rules::Malpaso;

use super::{effects, field, offers::Offers, poker, regions::Regions, top_bar, tray, victory};
use crate::{
    table::{Answer, MenuWanted, Requests, Shown, controls::NotesTop},
    ui::{Canvas, size::*},
};

pub fn show(
    (mut canvas, mut notes): (ResMut<Canvas>, ResMut<NotesTop>),
    shown: Shown<Malpaso>,
    (mut answers, mut requests, mut menus): (MessageWriter<Answer<Malpaso>>, Requests, MessageWriter<MenuWanted>),
) {
    let ui = &mut *canvas;
    let regions = Regions::of(ui, &shown.seats);
    notes.0 = regions.battlefields().bottom() + GAP;
    let mut offers = Offers::of(&shown);
    if shown.table_view().table.poker.winner.is_none() {
        poker::show(ui, &shown, &regions)
    } else {
        field::show(ui, &shown, &mut offers, &regions)
    }
    top_bar::show(ui, &shown, &regions);
    victory::show(ui, &shown, &regions);
    tray::show(ui, &shown, &mut offers, &mut requests, &mut menus, &regions);
    if let Some(focus) = offers.focus.filter(|focus| focus.height() > BUTTON) {
        ui.pointer_at(focus.center_top() + vec2(0.0, MARGIN));
    }
    effects::show(ui, &shown, &regions);
    answers.write_batch(offers.chosen.map(Answer));
}
