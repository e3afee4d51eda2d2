//! The foot of the duel's table: the question, or else the hand or the caption.

use bevy::prelude::MessageWriter;
use bevy_egui::egui::{Rect, vec2};
use malpaso_rules::{Malpaso, Placed, Side};
use tabletop::Viewer;
use wording::malpaso as words;

use super::{card, hand, offers::Offers, question, regions::Regions};
use crate::{
    table::{Call, MenuWanted, Requests, Shown, controls},
    ui::{Canvas, Layout, REST, size::*},
};

const INSET: f32 = 15.0;
const WORDS: f32 = 296.0;
const BUTTONS: f32 = 194.0;
const CLOSING_BUTTON: f32 = 48.0;
const CAPTION: f32 = 60.0;
const REPLAY_HAND: f32 = 400.0;
const REPLAY_CARD: f32 = 62.0;

pub fn show(
    ui: &mut Canvas,
    shown: &Shown<Malpaso>,
    offers: &mut Offers,
    requests: &mut Requests,
    menus: &mut MessageWriter<MenuWanted>,
    regions: &Regions,
) {
    ui.bar(regions.tray, regions.tray.top());
    let tray = regions.tray.middle(PAGE - 2.0 * INSET, REST);
    let [words, cards, buttons] = tray.columns([WORDS, REST, BUTTONS], TIGHT + 1.0);
    let own = if let Viewer::Seat(seat) = shown.viewer() { Side::at(seat) } else { None };
    match (*shown.call, shown.view().asked(), own) {
        (Call::Over, ..) => {
            controls::closing_buttons(ui, &shown.seats, requests, menus, tray.middle(REST, CLOSING_BUTTON))
        }
        (Call::Page(_) | Call::Curtain(_), ..) => {}
        (Call::Choice(_), Some(prompt), _) => {
            question::show(ui, shown, offers, requests, prompt, [words, cards, buttons])
        }
        _ if shown.seats.is_replay() => replay(ui, shown, requests, tray),
        (.., Some(side)) => {
            hand::show(ui, offers, shown.view(), side, cards);
            controls::clauses(ui, &shown.log, words.shrink2(vec2(0.0, GAP)));
        }
        _ => controls::caption(ui, shown, requests, tray.middle(REST, CAPTION)),
    }
}

/// The caption, and whichever hands the replay's viewer knows, as small cards.
fn replay(ui: &mut Canvas, shown: &Shown<Malpaso>, requests: &mut Requests, tray: Rect) {
    let [left, caption, right] = tray.columns([REPLAY_HAND, REST, REPLAY_HAND], INSET);
    controls::caption(ui, shown, requests, caption.shrink2(vec2(0.0, TIGHT)));
    let view = shown.view();
    for (side, room) in [(Side::Guardians, left), (Side::Mapache, right)] {
        let cards = view.hands[side].as_ref().map_or(&[][..], |hand| &hand.cards);
        for (rect, &card) in room.shrink2(vec2(0.0, GAP)).cells(cards.len(), REPLAY_CARD, TIGHT).zip(cards) {
            card::show(ui, rect, &view.table, Placed { card, grit: false }, true);
            ui.explain(rect, || words::card_words(&view.table, card));
        }
    }
}
