//! What a mission at Malpaso can ask for, and what must be counted to tell.

use malpaso_rules::{BySide, Cause, Choice, Content, Ending, Event, Prompt, Question, Side, View};
use serde::Deserialize;
use tabletop::{Mistake, Sink};
use wording::{Phrase, t};

use super::start::guardian;
use crate::Gauge;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub(crate) you: Side,
    /// How often each side has been asked what to play, in its latest turn.
    pub(crate) asked: BySide<usize>,
    plays: u8,
    deaths: u8,
    gatling_kills: u8,
    card_kills: u8,
    blasts: u8,
    /// Bandits that the Guardians have removed, or the other way round.
    removed: u8,
}

impl Tally {
    pub(crate) fn new(you: Side) -> Tally {
        let (asked, plays, deaths, gatling_kills, card_kills, blasts, removed) = Default::default();
        Tally { you, asked, plays, deaths, gatling_kills, card_kills, blasts, removed }
    }
}

impl Sink<Event> for Tally {
    fn emit(&mut self, event: Event) {
        let count = |counter: &mut u8, counts: bool| *counter = counter.saturating_add(counts.into());
        match event {
            Event::TurnBegan { side } => self.asked[side] = 0,
            Event::Asked(Prompt { side, question: Question::Turn }) => self.asked[side] += 1,
            Event::Played { card } => count(&mut self.plays, card.side() == self.you),
            Event::Blasted(_) => count(&mut self.blasts, true),
            Event::Removed { placed, why } => {
                let by_rival = why != malpaso_rules::Removal::MadeRoom;
                count(&mut self.removed, by_rival && placed.card.side() != self.you);
            }
            Event::Killed { cause, .. } => {
                count(&mut self.deaths, true);
                count(&mut self.gatling_kills, cause == Cause::Gatling);
                count(&mut self.card_kills, cause == Cause::Card);
            }
            _ => {}
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum Condition {
    Win,
    /// Win by the Army's coming.
    Army,
    /// The fight ends within this many of the player's turns.
    Within(u8),
    /// At most this many guardians fall.
    Losses(u8),
    /// This guardian lives.
    Save(String),
    /// Set off the dynamite.
    Blast,
    NoBlast,
    /// Kills by the Gatling gun.
    Gatling(u8),
    NoGatling,
    /// Kills by cards.
    Snipe(u8),
    /// Clear this many of the rival's cards from the battlefields.
    Clear(u8),
    /// At most this many cards played.
    Plays(u8),
}

impl Condition {
    pub(crate) fn gauge(&self, view: &View, tally: &Tally) -> Gauge {
        let table = &view.table;
        match self {
            Condition::Win => {
                // The nearer a side came, the better a bot likes its loss.
                let (left, ending) =
                    (if tally.you == Side::Mapache { table.guardians.len() as u8 } else { table.army }, table.ending);
                let won = ending.is_some_and(|ending| ending.winner() == tally.you);
                Gauge::keep(if won { 12 } else { 11_u8.saturating_sub(left) }, 12_u8).unshown()
            }
            Condition::Army => Gauge::state(table.ending == Some(Ending::ArmyArrived)),
            Condition::Within(turns) => Gauge::limit(table.round, *turns),
            Condition::Losses(most) => Gauge::limit(tally.deaths, *most),
            Condition::Save(id) => {
                Gauge::limit(table.fallen.iter().any(|&fallen| table.content.guardian(fallen).id == *id), 0_u8)
            }
            Condition::Blast => Gauge::reach(tally.blasts, 1_u8),
            Condition::NoBlast => Gauge::limit(tally.blasts, 0_u8),
            Condition::Gatling(kills) => Gauge::reach(tally.gatling_kills, *kills),
            Condition::NoGatling => Gauge::limit(tally.gatling_kills, 0_u8),
            Condition::Snipe(kills) => Gauge::reach(tally.card_kills, *kills),
            Condition::Clear(cards) => Gauge::reach(tally.removed, *cards),
            Condition::Plays(most) => Gauge::limit(tally.plays, *most),
        }
    }

    pub(crate) fn forbids(&self, choice: Choice) -> bool {
        matches!((self, choice), (Condition::NoBlast, Choice::Dynamite) | (Condition::NoGatling, Choice::Gatling))
    }

    pub(crate) fn check(&self, content: &Content, you: Side) -> Result<(), Mistake> {
        use Condition::*;
        let side = match self {
            Within(0) | Gatling(0) | Snipe(0) | Clear(0) => return Err(Mistake::new("0 asks for nothing")),
            Save(id) => {
                let guardian = guardian(content, id)?;
                let lives = content.start().is_some_and(|start| start.guardians.contains(&guardian));
                lives
                    .then_some(Side::Guardians)
                    .ok_or_else(|| Mistake::new(format!("{id:?} is not among the living")))?
            }
            Army | Losses(_) | Blast | NoBlast => Side::Guardians,
            Gatling(_) | NoGatling | Snipe(_) => Side::Mapache,
            Win | Within(_) | Clear(_) | Plays(_) => you,
        };
        if side == you { Ok(()) } else { Err(Mistake::new(format!("this is a condition for {side:?}"))) }
    }

    pub(crate) fn wording(&self) -> Phrase {
        match self {
            Condition::Win => t!("goal-win"),
            Condition::Army => t!("goal-army"),
            Condition::Within(turns) => t!("goal-within", count = *turns),
            Condition::Losses(most) => t!("goal-losses", count = *most),
            Condition::Save(id) => t!("goal-save", who = t!(format!("guardian-{id}"))),
            Condition::Blast => t!("goal-blast"),
            Condition::NoBlast => t!("goal-no-blast"),
            Condition::Gatling(kills) => t!("goal-gatling", count = *kills),
            Condition::NoGatling => t!("goal-no-gatling"),
            Condition::Snipe(kills) => t!("goal-snipe", count = *kills),
            Condition::Clear(cards) => t!("goal-clear", count = *cards),
            Condition::Plays(most) => t!("goal-plays", count = *most),
        }
    }
}
