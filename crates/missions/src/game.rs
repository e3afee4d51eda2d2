//! What a game must supply for missions to be written for it.

use std::fmt::Debug;

use bots::Judged;
use serde::de::DeserializeOwned;
use tabletop::{Game, Mistake, Seat, Sink};
use wording::{Narrated, Phrase};

use crate::{Gauge, Puzzle};

/// A part of a mission's file.
pub trait Written: Clone + Debug + PartialEq + DeserializeOwned + Send + Sync + 'static {}
impl<T: Clone + Debug + PartialEq + DeserializeOwned + Send + Sync + 'static> Written for T {}

/// A start, as the rules take it.
#[derive(Clone, Debug)]
pub struct Layout<G: MissionGame> {
    pub(crate) setup: <G as Game>::Setup,
    pub(crate) content: <G as Game>::Content,
    /// By seat.
    pub(crate) cast: Vec<G::Who>,
}

pub trait MissionGame: Judged + Narrated {
    type Start: Written;
    /// Whom a seat plays.
    type Who: Written + Copy;
    /// A choice, as a script names it.
    type Play: Written;
    type Condition: Written;
    /// A place in the playback at which a coach may speak.
    type Moment: Written + Copy;
    /// What conditions and scripts need to know of the past. It keeps nothing that the player could not see.
    type Tally: Sink<Self::Event> + Clone + Debug + Send + Sync + 'static;

    fn lay_out(start: &Self::Start) -> Result<Layout<Self>, Mistake>;

    fn check_play(play: &Self::Play, layout: &Layout<Self>) -> Result<(), Mistake>;

    fn check_condition(condition: &Self::Condition, layout: &Layout<Self>, you: Seat) -> Result<(), Mistake>;

    fn check_moment(moment: Self::Moment, layout: &Layout<Self>) -> Result<(), Mistake>;

    fn is_play(play: &Self::Play, choice: Self::Choice, content: &Self::Content) -> bool;

    fn tally(layout: &Layout<Self>, you: Seat) -> Self::Tally;

    /// `view` is the player's.
    fn gauge(condition: &Self::Condition, view: &Self::View, content: &Self::Content, tally: &Self::Tally) -> Gauge;

    fn is_over(view: &Self::View) -> bool;

    /// Whether the player loses the condition on the spot by this choice.
    fn forbids(condition: &Self::Condition, choice: Self::Choice, content: &Self::Content) -> bool;

    fn wording(condition: &Self::Condition, layout: &Layout<Self>) -> Phrase;

    /// Which of a rival's plans, and which play of it, answers the question being asked.
    fn play_due(view: &Self::View, tally: &Self::Tally) -> Option<(usize, usize)>;

    /// Whether the moment has come, when `view` has followed everything before `next`.
    fn has_come(moment: Self::Moment, view: &Self::View, next: &Self::Event) -> bool;

    /// How a puzzle's card is aimed.
    fn aim(_puzzle: &Puzzle, _view: &Self::View, _tally: &Self::Tally) -> Option<Self::Choice> {
        None
    }
}
