//! Whose hand is in the tray, and what the screen may show of it.

use bevy::prelude::{Res, ResMut, Resource};
use colt_rules::{Cards, Colt, Crew, Event, Question, Stage, View};
use tabletop::{Seat, Viewer};

use super::tray::Tray;
use crate::{
    colt::hud::Bands,
    table::{Call, Shown},
};

#[derive(Resource, Default)]
pub struct InTray(pub Option<Hand>);

#[derive(Clone, Copy)]
pub struct Hand {
    pub seat: Seat,
    pub crew: Crew,
    /// For a gang's pick, its whole deck.
    pub cards: Cards,
    /// `None` while others plan.
    pub question: Option<Question>,
    /// The choice is a secret one at an open table, so nothing on screen may follow it.
    pub unseen: bool,
    pub tray: Tray,
}

impl InTray {
    /// The hand, if its player is being asked something.
    pub fn asked(&self) -> Option<(Hand, Question)> {
        self.0.and_then(|hand| Some((hand, hand.question?)))
    }
}

pub fn take_up(mut in_tray: ResMut<InTray>, shown: Shown<Colt>, bands: Res<Bands>) {
    let covered = shown.is_puzzle() || matches!(*shown.call, Call::Curtain(_) | Call::Page(_));
    let viewer = if let Viewer::Seat(seat) = shown.viewer() { Some(seat) } else { None };
    in_tray.0 = bands.hand.filter(|_| !covered).zip(shown.choosing().or(viewer)).map(|(band, seat)| {
        let view = shown.view();
        let question = shown.choosing().and(view.ask).map(|ask| ask.question);
        let cards = match (&view.seat(seat).secrets, shown.open_view()) {
            _ if question == Some(Question::Pick) => view.table.all_cards(seat).actions(),
            (Some(secrets), _) => secrets.hand,
            (None, Some(own)) => as_it_was(own, shown.past(), seat),
            (None, None) => Cards::default(),
        };
        let (crew, unseen) = (view.table.crew(seat), shown.is_choosing_unseen());
        Hand { seat, crew, cards, question, unseen, tray: Tray::within(band) }
    });
}

/// At an open table a hand keeps its face-down cards, and any discards made since, or it would show what has left it.
fn as_it_was(own: &View, past: &[Event], seat: Seat) -> Cards {
    let hand = own.seat(seat).secrets.as_ref().map(|secrets| secrets.hand).unwrap_or_default();
    let face_down = own.pile[own.revealed..].iter().filter(|seen| seen.seat == seat && seen.face.is_down());
    let hidden: Cards = face_down.filter_map(|seen| seen.card).collect();
    let telling = own.stage == Stage::Keeping && !hidden.is_empty();
    let since_planning = past.iter().rev().take_while(|&&event| telling && event != Event::PlanningEnded);
    let discards = since_planning.filter_map(|event| match *event {
        Event::Discarded { seat: by, cards } if by == seat => Some(cards.actions()),
        _ => None,
    });
    discards.fold(hand.plus(hidden), Cards::plus)
}
