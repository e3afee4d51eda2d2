use tabletop::{Game, Seat};

use crate::phrase::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tone {
    Heading,
    /// Memory rules leave these out of the log.
    Planning,
    Plain,
}

/// A line of the log.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    pub text: Phrase,
    pub tone: Tone,
    /// The character that it is about, as in [`Narrated::characters`], or `marshal`.
    pub about: Option<&'static str>,
}

/// A game that can be told in words. Each function sees a view, never the position.
pub trait Narrated: Game {
    /// The log's line for an event that `view` has not yet followed.
    fn narrate(view: &Self::View, event: &Self::Event, open_table: bool) -> Option<Line>;

    /// How far the game has come, such as "Round 2 of 5".
    fn progress(view: &Self::View) -> Phrase;

    /// A choice in words, for hints and the review.
    fn describe(view: &Self::View, choice: Self::Choice) -> Phrase;

    /// Whom a seat plays, as message names: each bandit's, or the side's.
    fn characters(view: &Self::View, seat: Seat) -> Vec<&'static str>;
}
