use std::{error::Error, fmt::Debug, hash::Hash, str::FromStr};

use rand::SeedableRng;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{Outcome, Seat, UnknownName, Viewer};

/// The one generator we use: it is small, `Clone`, and stable from release to release.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;

/// Independent dice for each `stream` of a seed. Stream 0 deals the game.
pub fn dice(seed: u64, stream: u64) -> Dice {
    Dice::seed_from_u64(seed ^ stream.wrapping_mul(0xd1b5_4a32_d192_ed03).rotate_left(29))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum GameName {
    #[default]
    Colt,
    Malpaso,
}

impl FromStr for GameName {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<GameName, UnknownName> {
        match name.trim().to_ascii_lowercase().as_str() {
            "colt" => Ok(GameName::Colt),
            "malpaso" => Ok(GameName::Malpaso),
            _ => Err(UnknownName { found: name.to_owned(), expected: "colt, malpaso".to_owned() }),
        }
    }
}

/// Where the rules put their events.
pub trait Sink<E> {
    fn emit(&mut self, event: E);
}

impl<E> Sink<E> for Vec<E> {
    fn emit(&mut self, event: E) {
        self.push(event);
    }
}

/// Throws events away, so that search runs the very same rules at full speed.
pub struct Silence;

impl<E> Sink<E> for Silence {
    #[inline(always)]
    fn emit(&mut self, _: E) {}
}

/// An event that cannot happen in the view that was asked to follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an event does not fit the position")]
pub struct Mismatch;

pub trait Stored: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {}
impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Stored for T {}

/// A game's true position and its rules. One seat is asked at a time.
pub trait Game: Stored {
    const NAME: GameName;
    /// Starts at 1, and rises whenever a seed and its choices could lead somewhere else.
    const RULES_VERSION: u32;

    type Setup: Stored;
    /// What is in the box. It is public, and checked as it is read.
    type Content: Stored;
    type Choice: Stored + Copy + Eq + Hash;
    type Event: Stored;
    /// What one viewer knows, and nothing else.
    type View: Clone + Debug + PartialEq + Send + Sync + 'static;
    type SetupError: Error + Send + Sync + 'static;
    type Refusal: Error + Send + Sync + 'static;

    /// The content that ships with the program.
    fn content() -> &'static Self::Content;

    /// Whether the content lays the table out by hand, as a mission's does.
    fn has_start(_content: &Self::Content) -> bool {
        false
    }

    /// The usual set-up for this many players.
    fn usual_setup(seats: usize) -> Result<Self::Setup, Self::SetupError>;

    /// Lays out the table. Nobody is asked anything until [`Game::begin`].
    fn deal(setup: &Self::Setup, content: &Self::Content, seed: u64) -> Result<Self, Self::SetupError>;

    /// Plays from the laid table up to the first question.
    fn begin(&mut self, events: &mut impl Sink<Self::Event>);

    fn seats(&self) -> usize;

    fn asked(&self) -> Option<Seat>;

    /// Replaces `out` with the asked seat's choices. They depend on that seat's view alone.
    fn choices(&self, out: &mut Vec<Self::Choice>);

    /// Makes the asked seat's choice and plays on to the next question, making any choice that
    /// public knowledge forces. A refusal changes nothing.
    fn choose(&mut self, choice: Self::Choice, events: &mut impl Sink<Self::Event>) -> Result<(), Self::Refusal>;

    /// Whether rivals learn only that such a choice was made, and not which.
    fn conceals(&self, choice: Self::Choice) -> bool;

    fn outcome(&self) -> Option<Outcome>;

    fn view(&self, viewer: Viewer) -> Self::View;

    /// Brings a view up to date with an event as its viewer witnessed it.
    fn follow(view: &mut Self::View, event: &Self::Event) -> Result<(), Mismatch>;

    /// The event, less whatever the view's owner may not know. `view` has not yet followed it.
    fn witness(view: &Self::View, event: &Self::Event) -> Self::Event;

    /// A random position that would give this view, taken at a question or at the end.
    fn imagine(view: &Self::View, content: &Self::Content, dice: &mut Dice) -> Self;

    /// Checks that the position is whole: nothing is out of range, lost or made up.
    fn audit(&self, content: &Self::Content) -> Result<(), String>;
}
