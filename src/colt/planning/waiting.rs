//! While others plan, a lone player can study their hand. A shared screen shows only what is going on.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::vec2;
use colt_rules::Colt;

use super::{
    card::{self, Look},
    fan,
    hand::InTray,
    prompts,
};
use crate::{
    colt::hud::Bands,
    table::{Call, Requests, Shown, controls},
    ui::{Canvas, Style, size::*},
};

pub fn show(
    mut canvas: ResMut<Canvas>,
    (shown, in_tray, bands): (Shown<Colt>, Res<InTray>, Res<Bands>),
    mut requests: Requests,
) {
    if bands.hand.is_none() || *shown.call != Call::Nobody {
        return;
    }
    let ui = &mut *canvas;
    let Some(hand) = in_tray.0 else { return controls::caption(ui, &shown, &mut requests, bands.line) };
    let places = fan::spread(hand.tray.cards, hand.cards, false, None);
    card::show_fan(ui, hand.crew, &places, |_| Look::IDLE);
    prompts::explain_cards(ui, &places, |_| true);
    ui.write(hand.tray.words().shrink2(vec2(TIGHT, 0.0)), Style::BODY.size(20.0), controls::latest_line(&shown.log));
}
