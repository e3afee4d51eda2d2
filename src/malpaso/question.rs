//! The open question: why it is asked, the cards and buttons that answer it, and the way back.

use bevy_egui::egui::{Rect, vec2};
use malpaso_rules::{Card, Choice, Event, Malpaso, Prompt, Question, View};
use wording::{Phrase, malpaso as words, t};

use super::{
    card::{self, CARD},
    face::Subject,
    hand,
    offers::Offers,
};
use crate::{
    settings::Control,
    table::{Requests, Shown, controls},
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

const BETWEEN_BUTTONS: f32 = 6.0;
const GLYPH: f32 = 50.0;

/// The cause, and then what is wanted. `picks` are a draft's.
pub fn ask(ui: &mut Canvas, shown: &Shown<Malpaso>, offers: &Offers, picks: &[Choice], strip: Rect) {
    let Some(Prompt { side, question }) = offers.prompt else { return };
    let drafted = picked_card(shown.view(), picks).map(|card| Event::Played { card });
    let past = drafted.as_ref().map_or(shown.past(), std::slice::from_ref);
    let cause = words::cause(&offers.view.table, past).unwrap_or_default();
    let asked = Phrase::list([side.seat().into(), words::question(question)], ": ");
    let (plain, bold) = (Style::BODY.size(19.0).centre(), Style::BOLD.size(19.0).centre().colour(INK));
    let wanted = ui.measure(&asked, bold, f32::INFINITY).x + MARGIN;
    let width = (ui.measure(&cause, plain, f32::INFINITY).x + TIGHT + GAP + wanted).min(strip.width());
    let [why, what] = strip.middle(width, REST).columns([REST, wanted], GAP);
    ui.write(why, plain, cause);
    ui.fill(what.shrink2(vec2(0.0, TIGHT)), ROUND, BRASS, INK);
    ui.write(what, bold, asked);
}

/// The card that a draft began by playing.
pub fn picked_card(view: &View, picks: &[Choice]) -> Option<Card> {
    let is_turn = view.asked()?.question == Question::Turn;
    if let (&[Choice::Hand(card), ..], true) = (picks, is_turn) { Some(card) } else { None }
}

pub fn show(
    ui: &mut Canvas,
    (shown, picks): (&Shown<Malpaso>, &[Choice]),
    offers: &mut Offers,
    requests: &mut Requests,
    [mut room, column]: [Rect; 2],
) {
    let Some(Prompt { side, question }) = offers.prompt else { return };
    let (view, cards) = (offers.view, hand::laid_out(offers, side));
    if let Some(card) = picked_card(shown.view(), picks).filter(|_| cards.len() <= hand::TWO_ROWS) {
        let [held, rest] = room.columns([CARD.x, REST], MARGIN);
        let art = card::show(ui, held, &Subject::Card(card).face(&view.table), true).unwrap_or(held);
        ui.tag(art.center_bottom() - vec2(0.0, GAP), BRASS, t!("being-played"));
        ui.painter.vline(held.right() + MARGIN / 2.0, held.y_range(), (2.0, EDGE));
        offers.regard(ui, Subject::Card(card), held, None);
        room = rest;
    }
    hand::show(ui, offers, &cards, room);

    let [buttons, look, hint] = column.rows([REST, LINE, LINE], 1.0);
    let mut lines = buttons.lines((buttons.height() - BETWEEN_BUTTONS) / 2.0 - 1.0, BETWEEN_BUTTONS);
    buttons_for(view, question).into_iter().zip(&mut lines).for_each(|(choice, rect)| button(ui, offers, choice, rect));
    if let Some(rect) = lines.next().filter(|_| !picks.is_empty()) {
        let (touch, ink) = ui.plate("put-back", rect);
        let [glyph, label] = rect.shrink(2.0).columns([GLYPH, REST], 0.0);
        ui.glyph(glyph.center(), shown.seats.glyphs_of(side.seat(), ui), Control::Back);
        ui.write(label, Style::BOLD.size(19.0).centre().colour(ink), t!("put-back"));
        offers.puts_back = touch.pressed.is_some() || ui.take_own(Control::Back).is_some();
    }
    controls::look_prompt(ui, shown, requests, side.seat(), look.left_center());
    controls::hint_prompt(ui, shown, requests, side.seat(), hint.left_center());
}

pub fn buttons_for(view: &View, question: Question) -> Vec<Choice> {
    match question {
        Question::Turn => view.set_piece().into_iter().chain([Choice::EndTurn]).collect(),
        Question::OptionalSpace => vec![Choice::Enter, Choice::Skip],
        _ => vec![],
    }
}

fn button(ui: &mut Canvas, offers: &mut Offers, choice: Choice, rect: Rect) {
    let refusal = offers.view.why_not(choice).filter(|_| !offers.choices.contains(&choice));
    let focused = offers.offer(ui, choice, rect, refusal.map(words::refusal));
    let (ground, style) = match refusal {
        Some(_) => (WOOD, Style::BODY.colour(FADED)),
        None if focused => (BRASS, Style::BOLD.colour(INK)),
        None => (PLANK, Style::BOLD),
    };
    ui.fill(rect, ROUND, ground, EDGE);
    ui.write(
        rect.shrink2(vec2(TIGHT, 0.0)),
        style.size(20.0).centre(),
        t!(words::button_key(&offers.view.table, choice)),
    );
    offers.advise(ui, choice, rect.left_top() + vec2(GAP, 0.0));
}
