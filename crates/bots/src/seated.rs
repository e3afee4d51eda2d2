//! The bots of each game, compiled here.
//!
//! A generic function is compiled in the crate that calls it, at that crate's optimisation level. The window
//! program is built for quick edits, so it calls these instead and the search keeps its speed.

use colt_rules::Colt;
use malpaso_rules::Malpaso;
use tabletop::{Bot, Dice, Game};

use crate::Advice;

/// [`crate::choose`], [`crate::advise`] and [`crate::chances`] for one game.
pub trait Seated: Game {
    fn bot_choice(bot: Bot, view: &Self::View, content: &Self::Content, dice: &mut Dice) -> Self::Choice;
    fn advice(view: &Self::View, content: &Self::Content, dice: &mut Dice) -> Vec<Advice<Self::Choice>>;
    fn chances(view: &Self::View, content: &Self::Content, dice: &mut Dice) -> Vec<f32>;
}

macro_rules! seat {
    ($($game:ty),*) => {$(
        impl Seated for $game {
            #[inline(never)]
            fn bot_choice(bot: Bot, view: &Self::View, content: &Self::Content, dice: &mut Dice) -> Self::Choice {
                crate::choose::<Self>(bot, view, content, dice)
            }

            #[inline(never)]
            fn advice(view: &Self::View, content: &Self::Content, dice: &mut Dice) -> Vec<Advice<Self::Choice>> {
                crate::advise::<Self>(view, content, dice)
            }

            #[inline(never)]
            fn chances(view: &Self::View, content: &Self::Content, dice: &mut Dice) -> Vec<f32> {
                crate::chances::<Self>(view, content, dice)
            }
        }
    )*};
}
seat!(Colt, Malpaso);
