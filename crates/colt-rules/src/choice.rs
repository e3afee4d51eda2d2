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

/// Replaces `out` with a play for each kind of card in a hand, then each hidden if it may be, then a draw. Most
/// questions need this, so a lone bandit's lists are made in advance.
#[inline(always)]
pub(crate) fn list_plans(hand: Cards, may_hide: bool, out: &mut Vec<Choice>) {
    static OPEN: [([Choice; 7], u8); 64] = plan_lists(false);
    static HIDDEN_TOO: [([Choice; 13], u8); 64] = plan_lists(true);
    out.clear();
    match hand.lone_kinds() {
        Some(kinds) if may_hide => copy_list(&HIDDEN_TOO[kinds], out),
        Some(kinds) => copy_list(&OPEN[kinds], out),
        None => {
            hand.kinds().for_each(|card| out.push(Choice::Play(card)));
            if may_hide {
                out.extend(hand.kinds().map(Choice::Hide));
            }
            out.push(Choice::Draw);
        }
    }
}

/// By the bits of the kinds of card held: the choices, and how many they are.
const fn plan_lists<const N: usize>(may_hide: bool) -> [([Choice; N], u8); 64] {
    let (mut lists, mut index) = ([([Choice::Draw; N], 1); 64], 0);
    while index < 64 * 12 {
        let (kinds, hidden, card) = (index / 12, index % 12 >= 6, index % 6);
        if kinds >> card & 1 == 1 && (may_hide || !hidden) {
            let (choices, count) = &mut lists[kinds];
            choices[*count as usize - 1] =
                if hidden { Choice::Hide(Card::ALL[card]) } else { Choice::Play(Card::ALL[card]) };
            *count += 1;
        }
        index += 1;
    }
    lists
}

/// Copying a whole array and cutting it short takes no branch.
#[inline(always)]
pub(crate) fn copy_list<const N: usize>((choices, count): &([Choice; N], u8), out: &mut Vec<Choice>) {
    if out.capacity() < N {
        *out = Vec::with_capacity(N);
    }
    out.clear();
    out.extend_from_slice(choices);
    out.truncate((*count).into());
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
