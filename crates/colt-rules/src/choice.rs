//! What a player can be asked, and can answer.

use serde::{Deserialize, Serialize};
use tabletop::Seat;

use crate::{Bandit, Car, Card, Cards, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Question {
    /// Which of the gang starts in the caboose?
    Place,
    /// Which card does the gang take from its deck?
    Pick,
    /// Play or draw? `slot` counts the plays within the turn.
    Plan { turn: u8, slot: u8 },
    /// Add covering fire?
    Cover { turn: u8, slot: u8 },
    /// Discard another card, with expert decks?
    Keep,
    /// How does the card just turned over act?
    Resolve,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ask {
    pub seat: Seat,
    pub question: Question,
}

/// One way for a card to act.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Aim {
    Move(Car),
    Climb,
    Marshal(Car),
    Rob(Token),
    Fire(Bandit),
    Punch { target: Bandit, drop: Option<Token>, to: Car },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[repr(align(4))] // One machine word to copy.
pub enum Choice {
    /// This bandit starts in the caboose.
    Place(Bandit),
    Pick(Card),
    /// Face down in a tunnel, and otherwise face up. Also covering fire.
    Play(Card),
    /// Face down by Ghost's power.
    Hide(Card),
    Draw,
    Discard(Card),
    /// No covering fire, or no more discards.
    Pass,
    Aim(Aim),
}

/// Replaces `out` with a play for each kind of card in a hand. Most questions need this, so a lone bandit's 64
/// possible lists are made in advance.
#[inline(always)]
pub(crate) fn list_plays(hand: Cards, out: &mut Vec<Choice>) {
    static PLAYS: [([Choice; 6], usize); 64] = {
        let (mut lists, mut index) = ([([Choice::Pass; 6], 0); 64], 0);
        while index < 64 * 6 {
            let (kinds, card) = (index / 6, index % 6);
            let (plays, count) = &mut lists[kinds];
            plays[*count] = Choice::Play(Card::ALL[card]);
            *count += kinds >> card & 1;
            index += 1;
        }
        lists
    };
    let (own, partners) = hand.split_kinds();
    let (plays, count) = &PLAYS[own];
    out.clear();
    out.extend_from_slice(plays);
    out.truncate(*count);
    partners.kinds().for_each(|card| out.push(Choice::Play(card)));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("nobody is being asked anything")]
    NotAsked,
    #[error("that does not answer the question being asked")]
    WrongQuestion,
    #[error("the player does not hold that card")]
    NotHeld,
    #[error("only Ghost may hide a card, and only the round's first")]
    CannotHide,
    #[error("covering fire is a card of the other bandit")]
    CannotCover,
    #[error("that bandit is not in the gang")]
    NotInGang,
    #[error("the card cannot do that from here")]
    OutOfReach,
}
