//! The row of cards in the tray.

use bevy_egui::egui::{Rect, vec2};
use malpaso_rules::{Card, Choice, Placed, Side, View};
use wording::{Phrase, malpaso as words, t};

use super::{
    card::{self, CARD},
    offers::Offers,
    regions::BETWEEN_CARDS,
};
use crate::ui::{Canvas, Layout, size::*, theme::*};

fn places(room: Rect, count: usize) -> impl Iterator<Item = Rect> {
    room.shrink2(vec2(0.0, TIGHT + 1.0)).foot(CARD.y).cells(count, CARD.x, BETWEEN_CARDS)
}

/// A side's hand, if this view has it.
pub fn show(ui: &mut Canvas, offers: &mut Offers, view: &View, side: Side, room: Rect) {
    let Some(hand) = &view.hands[side] else { return };
    if view.table.poker.winner.is_some() {
        return fan(ui, offers, view, &hand.cards, Choice::Hand, room);
    }
    for (rect, &held) in places(room, hand.poker.len()).zip(&hand.poker) {
        offers.offer(ui, Choice::Poker(held), rect, || words::poker_words(&view.table, held));
        card::poker(ui, rect, &view.table, held);
        offers.advise(ui, Choice::Poker(held), rect.center_top() + vec2(0.0, ICON));
    }
}

/// Those that can be taken back.
pub fn show_discards(ui: &mut Canvas, offers: &mut Offers, view: &View, room: Rect) {
    let card = |&choice: &Choice| if let Choice::Discards(card) = choice { Some(card) } else { None };
    let offered: Vec<_> = offers.choices.iter().filter_map(card).collect();
    fan(ui, offers, view, &offered, Choice::Discards, room);
}

/// Copies of a card share a place.
fn fan(ui: &mut Canvas, offers: &mut Offers, view: &View, cards: &[Card], choice: fn(Card) -> Choice, room: Rect) {
    let kinds: Vec<_> = cards.chunk_by(|a, b| a == b).collect();
    for (rect, copies) in places(room, kinds.len()).zip(kinds) {
        let (card, choice) = (copies[0], choice(copies[0]));
        let live = offers.choices.contains(&choice);
        offers.offer(ui, choice, rect, || {
            let (name, text) = words::card_words(&view.table, card);
            let refusal =
                view.why_not(choice).filter(|_| view.asked().is_some_and(|prompt| prompt.side == card.side()) && !live);
            (name, Phrase::list([text].into_iter().chain(refusal.map(words::refusal)), "\n"))
        });
        card::show(ui, rect, &view.table, Placed { card, grit: false }, live);
        if copies.len() > 1 {
            ui.tag(rect.center() + vec2(0.0, ROUND), INK, t!("times", count = copies.len()));
        }
        offers.advise(ui, choice, rect.center() - vec2(0.0, MARGIN));
    }
}
