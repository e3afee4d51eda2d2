//! What a game must do to be played from a phone.

use bots::Advice;
use host::Hosted;
use tabletop::{Game, Seat};
use wording::Phrase;

use super::{
    page::{Car, Offer, Shelf, Tag, Tone, Way},
    voice::Voice,
};

/// Each function is given one seat's view, so no page can tell another's secret.
pub trait Handheld: Hosted {
    /// Where these picks among the question's choices have led. Nothing is spent until a play is whole.
    fn narrow(view: &Self::View, choices: &[Self::Choice], picks: &[Self::Choice]) -> Narrowed<Self::Choice>;

    fn hand(holding: &Holding<Self>) -> Hand;

    /// A final score in words.
    fn score(score: u32) -> Phrase;
}

pub enum Narrowed<C> {
    /// What can be picked next.
    Open(Vec<C>),
    /// The answers to this question, and to those that are sure to follow it.
    Whole(Vec<C>),
}

pub struct Holding<'a, G: Game> {
    pub seat: Seat,
    pub view: &'a G::View,
    pub past: &'a [G::Event],
    pub picks: &'a [G::Choice],
    /// What can be picked now. Empty unless it is this seat's turn.
    pub open: &'a [G::Choice],
    /// A hint's estimates for the host's question, best first.
    pub advice: &'a [Advice<G::Choice>],
    /// Memory rules are on.
    pub by_memory: bool,
    pub voice: &'a Voice,
}

impl<G: Game> Holding<'_, G> {
    pub fn say(&self, phrase: Phrase) -> String {
        self.voice.say(phrase)
    }

    /// What the phone sends to pick this. `None` if it is not open.
    pub fn key(&self, choice: G::Choice) -> Option<String> {
        self.open.iter().position(|&open| open == choice).map(|index| index.to_string())
    }

    pub fn way(&self, choice: G::Choice, label: Phrase) -> Option<Way> {
        self.key(choice).map(|key| Way { key, label: self.say(label) })
    }

    /// Puts a hint's best estimate among these choices on their offer.
    pub fn advised(&self, offer: Offer, choices: &[G::Choice]) -> Offer {
        let Some(place) = self.advice.iter().position(|advice| choices.contains(&advice.choice)) else { return offer };
        let text = self.say(Phrase::percent(self.advice[place].chance));
        Offer {
            tag: Some(Tag { text, tone: if place == 0 { Tone::Hint } else { Tone::Unsure } }),
            suggested: place == 0,
            ..offer
        }
    }
}

/// A game's own part of a phone's page.
#[derive(Default)]
pub struct Hand {
    /// What the player is asked, if it is their turn.
    pub question: Phrase,
    pub details: Vec<Phrase>,
    /// Whose turn it is.
    pub asked: Option<Seat>,
    /// The big screen has something to show.
    pub is_show: bool,
    pub cards: Vec<Offer>,
    pub buttons: Vec<Offer>,
    pub train: Vec<Car>,
    pub shelves: Vec<Shelf>,
}
