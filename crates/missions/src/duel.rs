//! Missions at Malpaso.

mod condition;
mod start;

pub use condition::{Condition, Tally};
use malpaso_rules::{Choice, Content, Event, Malpaso, Prompt, Question, Side, View};
use serde::Deserialize;
pub use start::Start;
use tabletop::{Mistake, Seat};
use wording::Phrase;

use crate::{Gauge, Layout, Mission, MissionGame};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum Play {
    /// In the hand, on the battlefield or among the discards: whichever is being asked for.
    Card(String),
    Guardian(String),
    Dynamite,
    Gatling,
    EndTurn,
    Enter,
    Skip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum Moment {
    /// The end of a side's turn, counted from 1.
    Turn(Side, u16),
}

impl Mission<Malpaso> {
    /// The `id` of the one that it opens at.
    pub fn battlefield(&self) -> &str {
        let (content, start) = (self.content(), self.content().start().expect("a mission has a start"));
        &content.battlefield(start.town, start.marker.field).id
    }
}

impl MissionGame for Malpaso {
    type Start = Start;
    type Who = Side;
    type Play = Play;
    type Condition = Condition;
    type Moment = Moment;
    type Tally = Tally;

    fn lay_out(start: &Start) -> Result<Layout<Malpaso>, Mistake> {
        start.lay_out()
    }

    fn check_play(play: &Play, layout: &Layout<Malpaso>) -> Result<(), Mistake> {
        match play {
            Play::Card(id) => start::card(&layout.content, &Side::BOTH, id).map(drop),
            Play::Guardian(id) => start::guardian(&layout.content, id).map(drop),
            _ => Ok(()),
        }
    }

    fn check_condition(condition: &Condition, layout: &Layout<Malpaso>, you: Seat) -> Result<(), Mistake> {
        condition.check(&layout.content, layout.cast[you.index()])
    }

    fn check_moment(Moment::Turn(_, number): Moment, _: &Layout<Malpaso>) -> Result<(), Mistake> {
        Mistake::unless(number > 0, "after", "turns count from 1")
    }

    fn is_play(play: &Play, choice: Choice, content: &Content) -> bool {
        match (play, choice) {
            (Play::Card(id), Choice::Hand(card) | Choice::Discards(card)) => content.card(card).id == *id,
            (Play::Card(id), Choice::Table(placed)) => content.card(placed.card).id == *id,
            (Play::Guardian(id), Choice::Guardian(guardian)) => content.guardian(guardian).id == *id,
            (Play::Dynamite, Choice::Dynamite)
            | (Play::Gatling, Choice::Gatling)
            | (Play::EndTurn, Choice::EndTurn)
            | (Play::Enter, Choice::Enter)
            | (Play::Skip, Choice::Skip) => true,
            _ => false,
        }
    }

    fn tally(layout: &Layout<Malpaso>, you: Seat) -> Tally {
        Tally::new(layout.cast[you.index()])
    }

    fn gauge(condition: &Condition, view: &View, _: &Content, tally: &Tally) -> Gauge {
        condition.gauge(view, tally)
    }

    fn is_over(view: &View) -> bool {
        view.table.ending.is_some()
    }

    fn forbids(condition: &Condition, choice: Choice, _: &Content) -> bool {
        condition.forbids(choice)
    }

    fn wording(condition: &Condition, _: &Layout<Malpaso>) -> Phrase {
        condition.wording()
    }

    fn play_due(view: &View, tally: &Tally) -> Option<(usize, usize)> {
        let Some(Prompt { side, question: Question::Turn }) = view.asked() else { return None };
        usize::from(view.table.round).checked_sub(1).zip(tally.asked[side].checked_sub(1))
    }

    fn has_come(Moment::Turn(side, round): Moment, view: &View, next: &Event) -> bool {
        matches!(next, Event::TurnBegan { .. }) && (view.table.active, view.table.round) == (side, round)
    }
}
