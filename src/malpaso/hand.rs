//! The cards in the tray: a hand, or whatever else there is to choose among.

use bevy_egui::egui::{Rect, vec2};
use malpaso_rules::{Choice, Prompt, Question, Side, View};
use wording::{malpaso as words, t};

use super::{
    card::{self, CARD},
    face::Subject,
    offers::Offers,
};
use crate::ui::{Canvas, Layout, REST, Style, size::*, theme::*};

const WIDEST: f32 = 204.0;
const BETWEEN: f32 = 6.0;
/// The most cards that lie in two rows.
pub const TWO_ROWS: usize = 12;
const BACK: f32 = 60.0;

/// Upright in one row while their names fit, and then lying in two or three.
fn places(room: Rect, count: usize) -> Vec<Rect> {
    let upright = ((room.width() + BETWEEN) / (CARD.x + BETWEEN)) as usize;
    let rows = if count <= upright { 1 } else { 2 + usize::from(count > TWO_ROWS) };
    let height = (room.height() + BETWEEN) / rows as f32 - BETWEEN;
    let row = |line: Rect| line.cells(count.div_ceil(rows), WIDEST, if rows > 2 { 2.0 } else { BETWEEN });
    room.lines(height.floor(), BETWEEN).take(rows).flat_map(row).take(count).collect()
}

/// Each with how many copies share its place.
pub fn laid_out(offers: &Offers, side: Side) -> Vec<(Choice, usize)> {
    in_hand(offers.view, offers.prompt, &offers.choices, side)
}

pub fn in_hand(
    View { table, hands }: &View,
    prompt: Option<Prompt>,
    choices: &[Choice],
    side: Side,
) -> Vec<(Choice, usize)> {
    let from_hand = |question| matches!(question, Question::Pay { .. } | Question::Kegs { .. } | Question::Bullets);
    let elsewhere = |question: Question| {
        matches!(question, Question::Victim { .. }) || question.is_part_of_a_play() && !from_hand(question)
    };
    match &hands[side] {
        _ if prompt.is_some_and(|prompt| elsewhere(prompt.question)) => {
            choices.iter().map(|&choice| (choice, 1)).collect()
        }
        Some(hand) if table.poker.winner.is_none() => hand.poker.iter().map(|&card| (Choice::Poker(card), 1)).collect(),
        Some(hand) => {
            hand.cards.chunk_by(|a, b| a == b).map(|copies| (Choice::Hand(copies[0]), copies.len())).collect()
        }
        None => Vec::new(),
    }
}

pub fn show(ui: &mut Canvas, offers: &mut Offers, cards: &[(Choice, usize)], room: Rect) {
    let view = offers.view;
    let mut tags = Vec::new();
    for (rect, &(choice, copies)) in places(room, cards.len()).into_iter().zip(cards) {
        let live = offers.prompt.is_none() || offers.choices.contains(&choice);
        offers.offer(ui, choice, rect, view.why_not(choice).filter(|_| !live).map(words::refusal));
        // Tags keep clear of the words: on an upright card's picture, or on a lying one's edge.
        let (middle, corner) = match card::show(ui, rect, &Subject::of(&view.table, choice).face(&view.table), live) {
            Some(art) => (art.center(), art.right_bottom() - vec2(MARGIN - TIGHT, GAP)),
            None => (rect.center_top() - vec2(0.0, TIGHT), rect.right_top() - vec2(GAP, TIGHT)),
        };
        tags.push((choice, copies, middle, corner));
    }
    for (choice, copies, middle, corner) in tags {
        if copies > 1 {
            ui.tag(corner, INK, t!("times", count = copies));
        }
        offers.advise(ui, choice, middle);
    }
}

/// Both hands face down, for a screen that may see neither.
pub fn show_backs(ui: &mut Canvas, view: &View, room: Rect) {
    let table = &view.table;
    for (side, half) in Side::BOTH.into_iter().zip(room.columns([REST, REST], MARGIN)) {
        let held = if table.poker.winner.is_none() { table.poker.held[side] } else { table.camps[side].hand };
        let row = half.middle(half.width() - BACK, BACK * 1.375);
        row.cells(held.into(), BACK, TIGHT).for_each(|cell| ui.card_back(cell.middle(BACK, REST)));
    }
}

/// A replay has room only for the names.
pub fn show_names(ui: &mut Canvas, offers: &mut Offers, side: Side, room: Rect) {
    let (cards, table) = (laid_out(offers, side), &offers.view.table);
    let mut rows = room.lines(ICON, 2.0).take_while(|row| row.bottom() <= room.bottom());
    let Some(mut row) = rows.next() else { return };
    for (place, &(choice, copies)) in cards.iter().enumerate() {
        let (subject, times) = (Subject::of(table, choice), (copies > 1).then(|| t!("times", count = copies)));
        let name = wording::Phrase::list([subject.face(table).name].into_iter().chain(times), " ");
        let width = ui.measure(&name, Style::BODY, f32::INFINITY).x + GAP + 2.0;
        if width + BUTTON > row.width() {
            let Some(next) = rows.next() else {
                ui.write(row, Style::BOLD, t!("and-more", n = cards.len() - place));
                return;
            };
            row = next;
        }
        let [rect, rest] = row.columns([width, REST], TIGHT);
        ui.fill(rect, TIGHT, PAPER, INK);
        ui.write(rect, Style::BODY.centre().colour(INK), name);
        offers.regard(ui, subject, rect, None);
        row = rest;
    }
}
