//! The rules of Last Stand at Malpaso, a duel between the Guardians and General Mapache.
//!
//! [`Malpaso`] is the true position. All that both sides can see of it is a [`Table`], which changes only by
//! following [`Event`]s, in the rules as in a [`View`]. What is in the box is [`Content`].

mod audit;
mod battlefield;
mod card;
mod content;
mod effect;
mod event;
mod follow;
mod game;
mod guardian;
mod hand;
mod legal;
mod poker;
mod prospect;
mod question;
mod rules;
mod side;
mod start;
mod table;
#[cfg(test)]
mod tests;
mod view;

pub use battlefield::{Battlefield, Battlefields, Front, Marker, SLOTS, Space};
pub use card::{Card, CardSpec, Cards, Cost, Placed, Role};
pub use content::{Components, Content, ContentError};
pub use effect::Effect;
pub use event::{Attack, Blast, Cause, Ending, Event, Outlay, Removal, Source};
pub use game::{Malpaso, NotADuel, Setup};
pub use guardian::{Guardian, GuardianSpec, Standing};
pub use hand::Hand;
pub use poker::{HANDS_TO_WIN, POKER_HANDS, PokerCard, PokerRank, PokerSpec, Showdown, Tournament};
pub use prospect::Prospect;
pub use question::{Choice, Prompt, Question, Refusal};
pub use side::{BySide, Side};
pub use start::Start;
pub use table::{ARMY_TOKENS, Camp, Share, Table};
pub use view::View;
