//! The table of Last Stand at Malpaso. It is all cards, so it is all overlay.

mod asking;
mod card;
mod field;
mod film;
mod hand;
mod layout;
mod poker;
mod stunts;
mod words;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, vec2};
use malpaso_rules::{Choice, Event, Malpaso, Question, Side, View};
use tabletop::Seat;

use self::{asking::Asking, layout::Layout};
use crate::{
    overlay::{Canvas, Layer, Overlay},
    t,
    table::{self, Beat, Character, Line, Mark, Page, Play, Privacy, Session, Tabled, Tip},
    text::Phrase,
};

pub fn plugin(app: &mut App) {
    app.add_plugins(table::game_plugin::<Malpaso>)
        .add_systems(Overlay, show.in_set(Layer::Screen).run_if(resource_exists::<Play<Malpaso>>));
}

pub fn character(side: Side) -> Character {
    let (id, face, colour) = match side {
        Side::Guardians => ("guardians", "padre-esteban", Color32::from_rgb(0x5a, 0xa2, 0xd8)),
        Side::Mapache => ("mapache", "mapache", Color32::from_rgb(0xb4, 0x36, 0x28)),
    };
    Character { ids: vec![id], portrait: format!("malpaso/guardians/{face}"), colour }
}

/// A word on each thing as it first comes up, through each side's first turn.
pub fn first_turn(view: &View, _: usize) -> Tip<Malpaso> {
    Tip::pages(match view.asked().map(|prompt| (prompt.question, prompt.side)) {
        _ if view.table.round > 1 => &[],
        Some((Question::Poker, _)) => &["duel-goal", "duel-poker", "duel-bonus"],
        Some((Question::Turn, Side::Guardians)) => &["duel-field", "duel-guardians", "duel-army", "duel-play"],
        Some((Question::Turn, Side::Mapache)) => &["duel-field", "duel-mapache", "duel-army", "duel-play"],
        Some((Question::Pay { .. }, _)) => &["duel-cost"],
        _ => &[],
    })
}

fn show(
    mut commands: Commands,
    mut canvas: ResMut<Canvas>,
    mut play: ResMut<Play<Malpaso>>,
    mut session: ResMut<Session>,
) {
    let (ui, session) = (&mut *canvas, &mut *session);
    let layout = Layout::of(ui, session);
    session.notes_top = layout.field.top() + 84.0;
    let choices = if session.choosing().is_some() { play.choices() } else { Vec::new() };
    let mut asking = Asking { play: &play, choices, about: None, focus: None, chosen: None };
    if play.table_view().table.poker.winner.is_none() {
        poker::show(ui, &play, &layout)
    } else {
        field::show(ui, &mut asking, &layout)
    }
    hand::show(ui, &mut asking, session, &mut commands, &layout);
    if let Some(focus) = asking.focus.filter(|focus| focus.height() > 50.0) {
        ui.pointer_at(focus.center_top() + vec2(0.0, 18.0));
    }
    stunts::show(ui, &play, &layout);
    if let Some(choice) = asking.chosen {
        play.answer(session, choice);
    }
}

impl Tabled for Malpaso {
    type Act = film::Act;

    fn direct(view: &View, events: &[Event]) -> Beat<film::Act> {
        film::direct(view, events)
    }

    fn narrate(view: &View, event: &Event, _: bool) -> Option<Line> {
        words::narrate(&view.table, *event)
    }

    fn mark(event: &Event) -> Option<Mark> {
        match event {
            Event::PokerWon { .. } | Event::Advanced { to: malpaso_rules::Marker { space: 0, .. } } => {
                Some(Mark::Round)
            }
            Event::Showdown(_) | Event::TurnBegan { .. } | Event::Attacked { .. } | Event::Ended(_) => Some(Mark::Show),
            Event::PokerLaid { .. } | Event::Played { .. } | Event::Blasted(_) | Event::GatlingFired { .. } => {
                Some(Mark::Play)
            }
            _ => None,
        }
    }

    fn privacy(view: &View) -> Privacy {
        match view.asked().map(|prompt| prompt.question) {
            Some(Question::Poker) => Privacy::Secret,
            Some(Question::Turn | Question::Pay { .. } | Question::Kegs { .. } | Question::Bullets) => Privacy::Hand,
            _ => Privacy::Public,
        }
    }

    fn character(_: &View, seat: Seat) -> Character {
        character(Side::BOTH[seat.index()])
    }

    fn progress(view: &View) -> Phrase {
        if view.table.poker.winner.is_none() { t!("poker") } else { t!("turn-number", turn = view.table.round.max(1)) }
    }

    fn describe(view: &View, choice: Choice) -> Phrase {
        words::describe(&view.table, choice)
    }

    fn music(view: &View) -> &'static str {
        match &view.table {
            table if table.ending.is_some() => "finale",
            table if table.marker.field >= malpaso_rules::Marker::BRIDGE => "resolution",
            _ => "planning",
        }
    }

    fn rulebook() -> Vec<Page> {
        vec![
            Page::of(
                "page-basics",
                &[
                    ("malpaso/poster", "duel-rule-goal"),
                    ("malpaso/cheat", "poker"),
                    ("malpaso/battlefields/church", "duel-rule-turn"),
                    ("icons/fire", "duel-rule-attack"),
                    ("malpaso/army", "army"),
                    ("malpaso/guardians/padre-esteban", "duel-rule-deaths"),
                ],
            ),
            Page::of(
                "cards",
                &[
                    ("malpaso/cards/hired-gun", "role-firepower"),
                    ("icons/lock", "role-blocker"),
                    ("icons/star", "role-one-shot"),
                    ("icons/discard", "duel-rule-costs"),
                    ("icons/horseshoe", "grit"),
                    ("icons/flag", "duel-rule-spaces"),
                ],
            ),
            Page::of(
                "page-set-pieces",
                &[
                    ("malpaso/battlefields/los-quantos-bridge", "dynamite"),
                    ("malpaso/battlefields/silver-mine", "collapse"),
                    ("malpaso/gatling", "gatling"),
                    ("malpaso/keg", "duel-rule-icons"),
                ],
            ),
        ]
    }
}
