//! The foot of the duel's table: the question, the hand and the buttons.

use bevy::prelude::Commands;
use bevy_egui::egui::{Rect, pos2, vec2};
use malpaso_rules::{Card, Choice, Marker, Placed, Prompt, Question, Side, View};
use tabletop::Viewer;

use super::{
    asking::Asking,
    card, character,
    layout::{CARD, Layout},
    words,
};
use crate::{
    input::Command,
    overlay::{Canvas, Style, at, columns, rows, theme::*, within},
    t,
    table::{Call, Kind, Session, chrome},
    text::Phrase,
};

pub fn show(ui: &mut Canvas, asking: &mut Asking, session: &mut Session, commands: &mut Commands, layout: &Layout) {
    let view = asking.play.view(session);
    ui.bar(layout.tray, layout.tray.top());
    let tray = at(layout.tray.center().x - 640.0, layout.tray.top(), 1280.0, layout.tray.height());
    if let Some(ending) = view.table.ending {
        let (sheet, winner) =
            (Rect::from_center_size(layout.field.center(), vec2(760.0, 220.0)), character(ending.winner()));
        ui.dim(layout.field, 190);
        ui.panel(sheet);
        ui.portrait(&winner.portrait, sheet.left_center() + vec2(126.0, 8.0), 160.0, winner.colour);
        ui.turned(
            "ui/crown",
            Rect::from_center_size(sheet.left_top() + vec2(100.0, 30.0), vec2(84.0, 63.0)),
            -0.25,
            bevy_egui::egui::Color32::WHITE,
        );
        ui.write(
            within(sheet, 230.0, 26.0, 490.0, 64.0),
            Style::TITLE.size(38.0).centre(),
            t!("duel-winner", who = ending.winner().seat()),
        );
        let tally = (session.games > 1).then(|| t!("tally", count = session.chair(ending.winner().seat()).wins));
        ui.write(
            within(sheet, 230.0, 92.0, 490.0, 100.0),
            Style::BODY.size(22.0).centre(),
            Phrase::list([words::ending(ending)].into_iter().chain(tally), "\n"),
        );
    }
    let own = if let Viewer::Seat(seat) = session.viewer() { Side::at(seat) } else { None };
    match (session.call, view.asked()) {
        (Call::Over, _) => chrome::closing_buttons(ui, session, commands, within(tray, 22.0, 52.0, 1236.0, 48.0)),
        (Call::Page(..) | Call::Curtain(_), _) => {}
        (Call::Choice(_), Some(prompt)) => ask(ui, asking, session, view, prompt, tray),
        _ if session.kind == Kind::Replay => replay(ui, session, view, tray),
        _ => match own {
            Some(side) => {
                cards(ui, asking, view, side, tray);
                let latest = session.caption().last().map(|line| line.text.clone());
                ui.write(within(tray, 16.0, 8.0, 296.0, 136.0), Style::BODY.size(20.0), Phrase::list(latest, ""));
            }
            None => chrome::caption(ui, session, within(tray, 22.0, 46.0, 1236.0, 60.0)),
        },
    }
}

/// The caption, and whichever hands the replay's viewer knows, as small cards.
fn replay(ui: &mut Canvas, session: &mut Session, view: &View, tray: Rect) {
    chrome::caption(ui, session, within(tray, 432.0, 6.0, 416.0, tray.height() - 12.0));
    for (side, x) in [(Side::Guardians, 16.0), (Side::Mapache, 864.0)] {
        let cards = view.hands[side].as_ref().map_or(&[][..], |hand| &hand.cards);
        for (rect, &card) in columns(within(tray, x, 10.0, 400.0, 66.0), cards.len(), 62.0, 4.0).zip(cards) {
            card::show(ui, rect, &view.table, Placed { card, grit: false }, true);
            ui.explain(rect, || words::card_words(&view.table, card));
        }
    }
}

fn ask(ui: &mut Canvas, asking: &mut Asking, session: &mut Session, view: &View, prompt: Prompt, tray: Rect) {
    let table = &view.table;
    if prompt.question == Question::Recover {
        let offered: Vec<_> = asking
            .choices
            .iter()
            .filter_map(|&choice| if let Choice::Discards(card) = choice { Some(card) } else { None })
            .collect();
        fan(ui, asking, view, &offered, Choice::Discards, tray);
    } else {
        cards(ui, asking, view, prompt.side, tray);
    }
    let set_piece = match (prompt.side, table.marker.field) {
        (Side::Guardians, Marker::BRIDGE | Marker::MINE) => Some(Choice::Dynamite),
        (Side::Mapache, Marker::MINE) => Some(Choice::Gatling),
        _ => None,
    };
    let buttons = match prompt.question {
        Question::Turn => set_piece.into_iter().chain([Choice::EndTurn]).collect(),
        Question::OptionalSpace => vec![Choice::Enter, Choice::Skip],
        _ => vec![],
    };
    if buttons.len() < 2 {
        let device = chrome::device(ui, session, prompt.side.seat());
        session.looking ^= ui.prompt(pos2(tray.left() + 1072.0, tray.top() + 98.0), device, Command::Look, t!("look"));
    }
    for (rect, choice) in rows(within(tray, 1072.0, 12.0, 194.0, 42.0), 12.0).zip(buttons) {
        let (key, refusal) = (
            words::button_key(table, choice),
            (!asking.choices.contains(&choice)).then(|| view.why_not(choice)).flatten(),
        );
        let about = || (t!(key), refusal.map_or(t!(format!("{key}-about")), words::refusal));
        let focused = asking.offer(ui, choice, rect, 7.0, about);
        ui.fill(
            rect,
            7.0,
            if focused {
                BRASS
            } else if refusal.is_some() {
                WOOD
            } else {
                PLANK
            },
            EDGE,
        );
        let style = if refusal.is_some() {
            Style::BODY.colour(FADED)
        } else {
            Style::BOLD.colour(if focused { INK } else { PAPER })
        };
        ui.write(rect.shrink2(vec2(4.0, 0.0)), style.size(20.0).centre(), t!(key));
        asking.advise(ui, choice, rect.left_top() + vec2(10.0, 0.0));
    }
    chrome::hint_prompt(
        ui,
        session,
        prompt.side.seat(),
        pos2(tray.left() + 1072.0, tray.top() + 130.0),
        asking.play.is_hinting(),
    );

    let question = Phrase::list([prompt.side.seat().into(), words::question(prompt.question)], ": ");
    ui.tag(pos2(tray.center().x + 40.0, tray.top() - 6.0), BRASS, question);
    if let Some((name, text)) = asking.about.take() {
        ui.write(within(tray, 16.0, 8.0, 296.0, 28.0), Style::BOLD.size(21.0).colour(BRASS), name);
        ui.write(within(tray, 16.0, 38.0, 296.0, 110.0), Style::BODY.top(), text);
    }
}

fn places(tray: Rect, count: usize) -> impl Iterator<Item = Rect> {
    columns(within(tray, 313.0, 13.0, 750.0, CARD.y), count, CARD.x, 6.0)
}

/// A side's hand, if this view has it.
fn cards(ui: &mut Canvas, asking: &mut Asking, view: &View, side: Side, tray: Rect) {
    let Some(hand) = &view.hands[side] else { return };
    if view.table.poker.winner.is_some() {
        return fan(ui, asking, view, &hand.cards, Choice::Hand, tray);
    }
    for (rect, &held) in places(tray, hand.poker.len()).zip(&hand.poker) {
        asking.offer(ui, Choice::Poker(held), rect, 7.0, || words::poker_words(&view.table, held));
        card::poker(ui, rect, &view.table, held);
        asking.advise(ui, Choice::Poker(held), rect.center_top() + vec2(0.0, 24.0));
    }
}

/// Copies of a card share a place.
fn fan(ui: &mut Canvas, asking: &mut Asking, view: &View, cards: &[Card], choice: fn(Card) -> Choice, tray: Rect) {
    let kinds: Vec<_> = cards.chunk_by(|a, b| a == b).collect();
    for (rect, copies) in places(tray, kinds.len()).zip(kinds) {
        let (card, choice) = (copies[0], choice(copies[0]));
        let live = asking.choices.contains(&choice);
        asking.offer(ui, choice, rect, 7.0, || {
            let (name, text) = words::card_words(&view.table, card);
            let refusal =
                view.why_not(choice).filter(|_| view.asked().is_some_and(|prompt| prompt.side == card.side()) && !live);
            (name, Phrase::list([text].into_iter().chain(refusal.map(words::refusal)), "\n"))
        });
        card::show(ui, rect, &view.table, Placed { card, grit: false }, live);
        if copies.len() > 1 {
            ui.tag(rect.center() + vec2(0.0, 8.0), INK, t!("times", count = copies.len()));
        }
        asking.advise(ui, choice, rect.center() - vec2(0.0, 20.0));
    }
}
