//! A side's name and piles.

use std::f32::consts::FRAC_PI_2;

use bevy_egui::egui::vec2;
use malpaso_rules::{Side, Table};
use wording::{Phrase, malpaso as words, t};

use super::regions::Plate;
use crate::ui::{Canvas, Character, Layout, REST, Style, size::*, square, theme::*};

pub fn show(ui: &mut Canvas, table: &Table, Plate { whole, portrait, name, piles }: Plate, side: Side) {
    let (who, camp) = (Character::side(side), &table.camps[side]);
    ui.fill(whole, ROUND, WOOD, INK);
    if table.active == side {
        ui.outline(whole.expand(2.0), ROUND + 2.0, TIGHT, BRASS);
        ui.turned("icons/play", square(whole.center_top() - vec2(0.0, ROUND), MARGIN), -FRAC_PI_2, BRASS);
    }
    ui.character(&who, portrait);
    ui.write(name, Style::BOLD.size(19.0), side.seat());
    let counts = [("hand", camp.hand.into()), ("deck", camp.deck.into()), ("discard", camp.discards.len())];
    for (pile, (icon, count)) in piles.into_iter().zip(counts) {
        let [sign, number] = pile.columns([ICON, REST], TIGHT);
        ui.icon(icon, sign.center(), ICON, FADED);
        ui.write(number, Style::BODY, count);
    }
    ui.explain(whole, || (who.title(), about(table, side)));
}

fn about(table: &Table, side: Side) -> Phrase {
    let camp = &table.camps[side];
    let copies = |card| camp.discards.iter().filter(|&&other| other == card).count();
    let kinds = table.content.kinds(side).filter(|&card| copies(card) > 0);
    let cards = kinds.map(|card| Phrase::list([words::card_name(table, card), t!("times", count = copies(card))], " "));
    let discards = (!camp.discards.is_empty()).then(|| t!("discards", cards = Phrase::list(cards, ", ")));
    Phrase::list([t!("cards-about", hand = camp.hand, deck = camp.deck)].into_iter().chain(discards), "\n")
}
