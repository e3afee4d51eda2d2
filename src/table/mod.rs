//! The shell that both games are played in: who is asked, what the screen may know, and the playback.

mod archive;
mod beat;
mod call;
pub mod chrome;
mod decide;
mod open;
mod play;
mod playback;
mod reel;
mod review;
mod session;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use tabletop::Seat;

pub use beat::{Beat, Cue};
pub use open::{Opening, close, game_in, open_file, start};
pub use play::{Guide, Play, Tip};
pub use review::Review;
pub use session::{Call, Chair, Kind, Line, Request, Session, Tone};

use crate::{
    app::Step,
    overlay::{Layer, Overlay},
    text::Phrase,
};

/// What the shell needs to know of a game beyond its rules. Each function sees a view, never the position.
pub trait Tabled: bots::Judged {
    /// What this game's animations are made of.
    type Act: Send + Sync + 'static;

    /// Stages the first of these events, and as many after it as belong with it. It is given the table's view.
    fn direct(view: &Self::View, events: &[Self::Event]) -> Beat<Self::Act>;

    /// The log's line for an event that `view` has not yet followed.
    fn narrate(view: &Self::View, event: &Self::Event, open_table: bool) -> Option<Line>;

    fn mark(event: &Self::Event) -> Option<Mark>;

    /// How private the question now being asked is.
    fn privacy(view: &Self::View) -> Privacy;

    fn character(view: &Self::View, seat: Seat) -> Character;

    /// How far the game has come, such as "Round 2 of 5".
    fn progress(view: &Self::View) -> Phrase;

    /// A choice in words, for hints and the review.
    fn describe(view: &Self::View, choice: Self::Choice) -> Phrase;

    fn music(view: &Self::View) -> &'static str;

    fn rulebook() -> Vec<Page>;
}

/// Runs the code with `G` standing for the game of this name.
#[macro_export]
macro_rules! for_game {
    ($name:expr, $game:ident => $code:expr) => {
        match $name {
            tabletop::GameName::Colt => {
                type $game = colt_rules::Colt;
                $code
            }
            tabletop::GameName::Malpaso => {
                type $game = malpaso_rules::Malpaso;
                $code
            }
        }
    };
}

/// An event that a replay can stop before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// A player's own play.
    Play,
    /// Something for everyone to watch, so the curtain falls.
    Show,
    Round,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Privacy {
    Public,
    /// The answer is public, but it takes a look at the hand.
    Hand,
    /// The answer is itself a secret, or would give one away.
    Secret,
}

/// Whom a seat plays.
#[derive(Clone, Debug, PartialEq)]
pub struct Character {
    /// Message names: each bandit's, or the side's.
    pub ids: Vec<&'static str>,
    pub portrait: String,
    pub colour: Color32,
}

/// A page of a rulebook: its title, and entries of a picture, a heading and a text.
pub struct Page(pub Phrase, pub Vec<(String, Phrase, Phrase)>);

impl Page {
    /// A picture, with the message `key` as its heading and `key-about` as its text.
    pub fn entry(picture: impl Into<String>, key: impl Into<String>) -> (String, Phrase, Phrase) {
        let key = key.into();
        (picture.into(), crate::t!(key.clone()), crate::t!(key + "-about"))
    }

    pub fn of(title: &'static str, entries: &[(&str, &str)]) -> Page {
        Page(crate::t!(title), entries.iter().map(|&(picture, key)| Page::entry(picture, key)).collect())
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        Overlay,
        (chrome::shortcuts.in_set(Layer::Shortcuts), chrome::over_table.in_set(Layer::OverScreen))
            .run_if(resource_exists::<Session>),
    );
}

pub fn game_plugin<G: Tabled>(app: &mut App) {
    let playing = resource_exists::<Play<G>>;
    app.add_systems(
        Update,
        (
            decide::requests::<G>.in_set(Step::Requests).run_if(playing),
            (decide::bots::<G>, archive::keep::<G>).chain().in_set(Step::Decide).run_if(playing),
            (playback::advance::<G>, call::call::<G>).chain().in_set(Step::Playback).run_if(playing),
        ),
    )
    .add_systems(Overlay, reel::controls::<G>.in_set(Layer::OverScreen).run_if(playing));
}
