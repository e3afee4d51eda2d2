//! What is left to draw, and what has been discarded, beside the hand.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Rect, vec2};
use colt_rules::{Card, Cards, Colt, Decks, Question, View};
use wording::{Phrase, colt::card_names, t};

use super::hand::{Hand, InTray};
use crate::{
    table::Shown,
    ui::{Canvas, Character, Layout, REST, Style, size::*, theme::*},
};

const CHIP: (f32, f32) = (27.0, 31.0);
/// The bullets lie in one stack, which bears their number.
const BULLETS: f32 = 38.0;
const STRIPE: f32 = 7.0;

pub fn show(mut canvas: ResMut<Canvas>, shown: Shown<Colt>, in_tray: Res<InTray>) {
    // A gang that has yet to pick has its whole deck in the tray.
    let Some(hand) = in_tray.0.filter(|hand| !matches!(hand.question, Some(Question::Place | Question::Pick))) else {
        return;
    };
    let (ui, view) = (&mut *canvas, shown.open_view().unwrap_or(shown.view()));
    let seen = view.seat(hand.seat);
    // What is left would tell what has been played.
    let left = view.deck(hand.seat).filter(|_| !shown.seats.by_memory());
    stack(ui, view, &hand, hand.tray.deck, ("deck-left", seen.deck_size), left);
    if view.table.options.decks == Decks::Expert {
        // Everyone saw the hand, so naming the discards would name the face-down card.
        let telling = shown.seats.is_open() && shown.curtain.lifted.is_none() && view.has_hidden_card(hand.seat);
        let cards = (!telling).then_some(seen.discards);
        stack(ui, view, &hand, hand.tray.variant, ("discards-left", seen.discards.len()), cards);
    }
}

fn stack(ui: &mut Canvas, view: &View, hand: &Hand, row: Rect, (key, size): (&'static str, u8), cards: Option<Cards>) {
    let label = ui.write(row, Style::BODY.colour(FADED), t!(key, count = size));
    let Some(cards) = cards.filter(|cards| !cards.is_empty()) else { return };
    let room = row.with_min_x(label.right() + GAP).middle(REST, CHIP.1);
    let bullets = if cards.bullets() > 0 { BULLETS } else { 0.0 };
    let pitch = ((room.width() - bullets) / f32::from(cards.actions().len().max(1))).min(CHIP.0);
    let mut left = room.left();
    for card in cards.kinds().flat_map(|card| std::iter::repeat_n(card, cards.count(card).into())) {
        chip(ui, room.with_min_x(left.round()).left_end((pitch - 1.0).round()), hand, card);
        left += pitch;
    }
    if cards.bullets() > 0 {
        let rect = room.with_min_x(left.round()).left_end(BULLETS);
        ui.fill(rect, TIGHT, RED, INK);
        ui.icon("bullet", rect.left_center() + vec2(GAP, 0.0), ICON - TIGHT, PAPER);
        ui.write(rect.right_end(ICON), Style::BOLD.centre(), cards.bullets());
    }
    ui.explain(row, || {
        let on_top = view.seat(hand.seat).bullets_on_top;
        let note = (key == "deck-left" && on_top > 0).then(|| t!("bullets-on-top", count = on_top));
        (t!(key, count = size), Phrase::list([card_names(view, hand.seat, cards)].into_iter().chain(note), "\n"))
    });
}

fn chip(ui: &mut Canvas, rect: Rect, hand: &Hand, card: Card) {
    ui.fill(rect, TIGHT, PAPER, INK);
    let mut face = rect.shrink(1.5);
    if hand.crew.partner.is_some() && card != Card::Marshal {
        // The stripe's side tells a gang's two apart, as well as its colour.
        let (stripe, rest) = if card.is_partners() {
            (face.foot(STRIPE), face.head(face.height() - STRIPE))
        } else {
            (face.head(STRIPE), face.foot(face.height() - STRIPE))
        };
        ui.fill(stripe.expand(1.0), 2.0, Character::colour_of(hand.crew.bandit_of(card)), INK);
        face = rest;
    }
    ui.icon(card.action().name(), face.center(), face.size().min_elem() - 1.0, INK);
}
