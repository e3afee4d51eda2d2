//! The host's latest question. The picture may not have caught up with it.

use bevy::prelude::Resource;
use bots::Advice;
use host::Question;
use tabletop::{Game, Outcome};

#[derive(Debug, PartialEq)]
pub(super) enum Hint<C> {
    Unasked,
    /// It waits for the choice to open, and on a shared screen for the curtain to be lifted.
    Wanted,
    Thinking,
    Ready(Vec<Advice<C>>),
}

#[derive(Resource)]
pub struct Asking<G: Game> {
    /// `None` from an answer until the host's next word, and at the end.
    pub(super) question: Option<Question<G::Choice>>,
    pub(super) outcome: Option<Outcome>,
    pub(super) hint: Hint<G::Choice>,
    pub(super) step: usize,
    /// What the host was last told of the screen being ready for this question.
    pub(super) ready: bool,
}

impl<G: Game> Default for Asking<G> {
    fn default() -> Asking<G> {
        Asking { question: None, outcome: None, hint: Hint::Unasked, step: 0, ready: false }
    }
}

impl<G: Game> Asking<G> {
    /// How many choices had been made at the latest question.
    pub fn step(&self) -> usize {
        self.step
    }

    /// Empty unless it is for somebody at this screen to answer.
    pub fn choices(&self) -> &[G::Choice] {
        self.question.as_ref().map_or(&[], |question| &question.choices)
    }

    /// Whether an answer would be taken: it is legal, and no coach holds it back.
    pub fn allows(&self, choice: G::Choice) -> bool {
        self.choices().contains(&choice) && self.coached().is_none_or(|only| only == choice)
    }

    /// `legend`'s estimates, best first, once they have been asked for.
    pub fn advice(&self) -> &[Advice<G::Choice>] {
        if let Hint::Ready(advice) = &self.hint { advice } else { &[] }
    }

    pub fn is_hinting(&self) -> bool {
        self.hint == Hint::Thinking
    }

    /// Where the focus should start: on what the coach asks for, or on the hint.
    pub fn suggested(&self) -> Option<G::Choice> {
        self.coached().or(self.advice().first().map(|advice| advice.choice))
    }

    /// The best estimate among the choices that match.
    pub fn chance(&self, matches: impl Fn(G::Choice) -> bool) -> Option<f32> {
        self.advice().iter().find(|advice| matches(advice.choice)).map(|advice| advice.chance)
    }

    fn coached(&self) -> Option<G::Choice> {
        self.question.as_ref()?.coaching.only
    }
}

/// What the rest of the screen needs of the question, whichever game it is.
#[derive(Resource, Default)]
pub struct GameProgress {
    /// The last choice has been made, though the picture may not have caught up.
    pub decided: bool,
    pub can_take_back: bool,
    /// It has no hints and no previews, which would give it away.
    pub is_puzzle: bool,
    /// The next question is a secret one at an open table, where some shortcuts' buttons mean cards.
    pub(super) secret_next: bool,
}
