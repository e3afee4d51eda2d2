//! The open question: what it asks, the cards and buttons that answer it, and what the focus is on.

use bevy_egui::egui::{Rect, vec2};
use malpaso_rules::{Choice, Malpaso, Prompt, Question, View};
use wording::{Phrase, malpaso as words, t};

use super::{hand, offers::Offers};
use crate::{
    table::{Requests, Shown, controls},
    ui::{Canvas, Layout, REST, Style, size::*, theme::*},
};

const PROMPT: f32 = 32.0;
const BETWEEN_BUTTONS: f32 = 12.0;

pub fn show(
    ui: &mut Canvas,
    shown: &Shown<Malpaso>,
    offers: &mut Offers,
    requests: &mut Requests,
    Prompt { side, question }: Prompt,
    [about, cards, column]: [Rect; 3],
) {
    let view = shown.view();
    if question == Question::Recover {
        hand::show_discards(ui, offers, view, cards);
    } else {
        hand::show(ui, offers, view, side, cards);
    }
    let buttons = match question {
        Question::Turn => view.set_piece().into_iter().chain([Choice::EndTurn]).collect(),
        Question::OptionalSpace => vec![Choice::Enter, Choice::Skip],
        _ => vec![],
    };
    let [_, room, look, hint, _] = column.rows([BETWEEN_BUTTONS, REST, PROMPT, PROMPT, TIGHT], 0.0);
    // A second button lies where this prompt would.
    if buttons.len() < 2 {
        controls::look_prompt(ui, shown, requests, side.seat(), look.left_center());
    }
    room.lines(BUTTON, BETWEEN_BUTTONS).zip(buttons).for_each(|(rect, choice)| button(ui, offers, view, choice, rect));
    controls::hint_prompt(ui, shown, requests, side.seat(), hint.left_center());

    let asked = Phrase::list([side.seat().into(), words::question(question)], ": ");
    ui.tag(cards.center_top() - vec2(0.0, ROUND), BRASS, asked);
    if let Some((name, text)) = offers.about.take() {
        let [_, heading, body, _] = about.rows([TIGHT, LINE, REST, 0.0], TIGHT);
        ui.write(heading, Style::BOLD.size(21.0).colour(BRASS), name);
        ui.write(body, Style::BODY.top(), text);
    }
}

fn button(ui: &mut Canvas, offers: &mut Offers, view: &View, choice: Choice, rect: Rect) {
    let key = words::button_key(&view.table, choice);
    let refusal = view.why_not(choice).filter(|_| !offers.choices.contains(&choice));
    let focused =
        offers.offer(ui, choice, rect, || (t!(key), refusal.map_or(t!(format!("{key}-about")), words::refusal)));
    let (ground, style) = match refusal {
        Some(_) => (WOOD, Style::BODY.colour(FADED)),
        None if focused => (BRASS, Style::BOLD.colour(INK)),
        None => (PLANK, Style::BOLD),
    };
    ui.fill(rect, ROUND, ground, EDGE);
    ui.write(rect.shrink2(vec2(TIGHT, 0.0)), style.size(20.0).centre(), t!(key));
    offers.advise(ui, choice, rect.left_top() + vec2(GAP, 0.0));
}
