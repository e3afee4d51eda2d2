//! What a program can ask of the bots.

use tabletop::{Bot, Dice, Temper, Witnessed};

use crate::{
    Advice, Counsel, Judged, levels,
    search::{self, Knowledge},
};

/// The search, compiled for one game. Generic code is built with its caller's settings, and the window program's
/// are unoptimised, so each game has this crate build its copy and callers go through these pointers.
pub struct Mind<G: Judged> {
    choose: fn(Bot, Temper, Knowledge<G>, &mut Dice) -> G::Choice,
    advise: fn(Knowledge<G>, &mut Dice) -> Vec<Advice<G::Choice>>,
    counsel: fn(Knowledge<G>, Option<G::Choice>, &mut Dice) -> Counsel<G::Choice>,
    chances: fn(Knowledge<G>, &mut Dice) -> Vec<f32>,
}

impl<G: Judged> Mind<G> {
    pub(crate) fn new() -> Mind<G> {
        Mind {
            choose: levels::choose::<G>,
            advise: search::advise::<G>,
            counsel: search::counsel::<G>,
            chances: search::chances::<G>,
        }
    }
}

/// A bot's answer to the question in its own seat's view. It takes its rivals for strangers; see
/// [`choose_in_character`].
///
/// # Panics
/// If the view is of a game in which nobody is asked anything.
pub fn choose<G: Judged>(bot: Bot, view: &G::View, content: &G::Content, dice: &mut Dice) -> G::Choice {
    (G::mind().choose)(bot, Temper::Cool, Knowledge { view, content, past: None }, dice)
}

/// The answer of a bot that has a temper, and has watched the game from its own seat. The yardsticks heed neither.
///
/// # Panics
/// As [`choose`] does.
pub fn choose_in_character<G: Judged>(
    bot: Bot,
    temper: Temper,
    seen: &Witnessed<G>,
    content: &G::Content,
    dice: &mut Dice,
) -> G::Choice {
    (G::mind().choose)(bot, temper, Knowledge { view: &seen.view, content, past: Some(seen) }, dice)
}

/// `legend`'s estimate for every choice in the asked seat's view, best first. Empty if nobody is asked.
pub fn advise<G: Judged>(view: &G::View, content: &G::Content, dice: &mut Dice) -> Vec<Advice<G::Choice>> {
    (G::mind().advise)(Knowledge { view, content, past: None }, dice)
}

/// [`advise`], for a seat that has watched the game, with the reason why the best choice beats `instead_of`, or
/// failing that the runner-up.
pub fn counsel<G: Judged>(
    seen: &Witnessed<G>,
    content: &G::Content,
    instead_of: Option<G::Choice>,
    dice: &mut Dice,
) -> Counsel<G::Choice> {
    (G::mind().counsel)(Knowledge { view: &seen.view, content, past: Some(seen) }, instead_of, dice)
}

/// Each seat's chance of winning, as far as a view taken at a question or at the end can tell. They sum to 1.
pub fn chances<G: Judged>(view: &G::View, content: &G::Content, dice: &mut Dice) -> Vec<f32> {
    (G::mind().chances)(Knowledge { view, content, past: None }, dice)
}
