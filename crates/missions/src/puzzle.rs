//! One round with every card face up, and gaps in the pile for the player's.

mod maker;
mod sieve;
mod solver;

use colt_rules::{Action, Bandit, Board, Colt, RoundEvent};
use jiff::civil::Date;
pub use solver::Proof;
use wording::{Phrase, t};

use crate::{Mission, Origin, colt::Condition};

/// How hard a puzzle is: Monday's are the first level, and Sunday's the seventh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    pub fn all() -> impl Iterator<Item = Level> + Clone {
        (0..7).map(Level)
    }

    pub fn of(date: Date) -> Level {
        Level(date.weekday().to_monday_zero_offset().cast_unsigned())
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// From 1.
    pub fn number(self) -> usize {
        self.index() + 1
    }
}

/// Such as "Friday, 1 January 2027".
pub fn date_name(date: Date) -> Phrase {
    let (weekday, month) = (t!("weekday", number = Level::of(date).number()), t!("month", number = date.month()));
    t!("date", weekday = weekday, day = date.day(), month = month, year = date.year().to_string())
}

/// A place in the pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slot {
    pub bandit: Bandit,
    /// `None` for a gap.
    pub action: Option<Action>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    board: Board,
    you: Bandit,
    pile: Vec<Slot>,
    hand: Vec<Action>,
    event: Option<RoundEvent>,
    goal: Vec<Condition>,
    solution: Vec<Action>,
}

impl Puzzle {
    /// The archive goes back to this day.
    pub const FIRST: Date = Date::constant(2026, 12, 1);

    /// The same on every machine, and in every release.
    pub fn daily(date: Date) -> Mission<Colt> {
        let number = i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
        maker::make(Level::of(date), tabletop::dice(number.cast_unsigned(), 1), Origin::Daily(date))
    }

    pub fn practice(level: Level, seed: u64) -> Mission<Colt> {
        maker::make(level, tabletop::dice(seed, 2), Origin::Practice(level))
    }

    pub fn pile(&self) -> &[Slot] {
        &self.pile
    }

    pub fn hand(&self) -> &[Action] {
        &self.hand
    }

    pub fn event(&self) -> Option<RoundEvent> {
        self.event
    }

    pub fn goal(&self) -> &[Condition] {
        &self.goal
    }

    /// A card for each gap.
    pub fn solution(&self) -> &[Action] {
        &self.solution
    }

    /// How many cards of a plan are those of the solution, in their places.
    pub fn in_place(&self, plan: &[Action]) -> usize {
        plan.iter().zip(&self.solution).filter(|(tried, right)| tried == right).count()
    }
}
