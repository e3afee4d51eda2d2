//! The line under the plates, while nobody has a hand out.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::Rect;
use colt_rules::{Colt, View};
use tabletop::Viewer;
use wording::{Phrase, colt::card_names, t};

use super::bands::Bands;
use crate::{
    table::{Call, Requests, Shown, controls},
    ui::{Canvas, Character, Layout, REST, Style, size::*, theme::*},
};

const FACE: f32 = 38.0;
/// In a replay, the caption's share of the line while a hand is spelled out beside it.
const BESIDE_A_HAND: f32 = 0.45;

pub fn show(mut canvas: ResMut<Canvas>, shown: Shown<Colt>, bands: Res<Bands>, mut requests: Requests) {
    if bands.hand.is_some() || !matches!(*shown.call, Call::Nobody | Call::Over) {
        return;
    }
    let (ui, [face, mut line]) = (&mut *canvas, bands.line.columns([FACE, REST], GAP));
    if let Some(about) = shown.log.caption().find_map(|line| line.about) {
        ui.character(&Character::of(vec![about]), face);
    }
    if shown.seats.is_replay() && shown.view().turn().is_some() {
        let held;
        (line, held) = line.split_left_right_at_fraction(BESIDE_A_HAND);
        hand_in_words(ui, shown.view(), held);
    }
    controls::caption(ui, &shown, &mut requests, line);
}

/// The viewer's own hand, or with everything shown, that of the player whose turn it is.
fn hand_in_words(ui: &mut Canvas, view: &View, rect: Rect) {
    let seat = if let Viewer::Seat(seat) = view.viewer { Some(seat) } else { view.ask.map(|ask| ask.seat) };
    let Some((seat, secrets)) = seat.and_then(|seat| Some((seat, view.seat(seat).secrets.as_ref()?))) else { return };
    if !secrets.hand.is_empty() {
        let held = t!("in-hand", cards = card_names(view, seat, secrets.hand));
        ui.write(
            rect,
            Style::BODY.size(19.0).right().colour(FADED).may_cut(),
            Phrase::list([seat.into(), held], " · "),
        );
    }
}
