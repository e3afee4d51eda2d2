//! The three things that a program can ask of the bots.

use tabletop::{Bot, Dice};

use crate::{Advice, Judged, levels, search};

/// The search, compiled for one game. Generic code is built with its caller's settings, and the window program's
/// are unoptimised, so each game has this crate build its copy and callers go through these pointers.
pub struct Mind<G: Judged> {
    choose: fn(Bot, &G::View, &G::Content, &mut Dice) -> G::Choice,
    advise: fn(&G::View, &G::Content, &mut Dice) -> Vec<Advice<G::Choice>>,
    chances: fn(&G::View, &G::Content, &mut Dice) -> Vec<f32>,
}

impl<G: Judged> Mind<G> {
    pub(crate) fn new() -> Mind<G> {
        Mind { choose: levels::choose::<G>, advise: search::advise::<G>, chances: search::chances::<G> }
    }
}

/// A bot's answer to the question in its own seat's view.
///
/// # Panics
/// If the view is of a game in which nobody is asked anything.
pub fn choose<G: Judged>(bot: Bot, view: &G::View, content: &G::Content, dice: &mut Dice) -> G::Choice {
    (G::mind().choose)(bot, view, content, dice)
}

/// `legend`'s estimate for every choice in the asked seat's view, best first. Empty if nobody is asked.
pub fn advise<G: Judged>(view: &G::View, content: &G::Content, dice: &mut Dice) -> Vec<Advice<G::Choice>> {
    (G::mind().advise)(view, content, dice)
}

/// Each seat's chance of winning, as far as a view taken at a question or at the end can tell. They sum to 1.
pub fn chances<G: Judged>(view: &G::View, content: &G::Content, dice: &mut Dice) -> Vec<f32> {
    (G::mind().chances)(view, content, dice)
}
