use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::{BySide, Effect, Side};

pub(crate) const POKER_CARDS: usize = 6;
/// The most hands that the tournament can last.
pub const POKER_HANDS: usize = 5;
pub const HANDS_TO_WIN: usize = 2;

/// One of the 12. [`crate::Content::poker_card`] tells what is printed on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct PokerCard(u8);

impl PokerCard {
    pub fn all(side: Side) -> impl Iterator<Item = PokerCard> {
        (0..POKER_CARDS).map(move |index| PokerCard((side as usize * POKER_CARDS + index) as u8))
    }

    pub const fn side(self) -> Side {
        Side::BOTH[self.0 as usize / POKER_CARDS]
    }

    /// Its place among its side's six.
    pub const fn index(self) -> usize {
        self.0 as usize % POKER_CARDS
    }
}

impl TryFrom<u8> for PokerCard {
    type Error = String;

    fn try_from(index: u8) -> Result<PokerCard, String> {
        let exists = usize::from(index) < 2 * POKER_CARDS;
        exists.then_some(PokerCard(index)).ok_or_else(|| format!("there is no poker card {index}"))
    }
}

impl From<PokerCard> for u8 {
    fn from(card: PokerCard) -> u8 {
        card.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PokerRank {
    Number(u8),
    Cheat,
    Accusation,
}

impl PokerRank {
    pub const fn beats(self, other: PokerRank) -> bool {
        use PokerRank::*;
        match (self, other) {
            (Number(mine), Number(theirs)) => mine > theirs,
            (Cheat, Number(_)) | (Accusation, Cheat) | (Number(_), Accusation) => true,
            _ => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PokerSpec {
    pub id: String,
    pub rank: PokerRank,
    /// Applies if the card is spent, whether it won or lost.
    #[serde(default)]
    pub bonus: Option<Effect>,
}

impl PokerSpec {
    /// An Accusation goes back to its owner's hand; any other card is spent.
    pub fn returns(&self) -> bool {
        self.rank == PokerRank::Accusation
    }
}

/// A hand of poker, face up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Showdown {
    pub cards: BySide<PokerCard>,
    pub winner: Option<Side>,
}

/// The poker tournament, as both sides see it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    /// How many cards each side holds.
    pub held: BySide<u8>,
    /// Who has a card face down on the table.
    pub laid: BySide<bool>,
    pub showdowns: ArrayVec<Showdown, POKER_HANDS>,
    pub winner: Option<Side>,
}

impl Tournament {
    pub(crate) fn new() -> Tournament {
        let held = BySide::from_fn(|_| POKER_CARDS as u8 - 1);
        Tournament { held, laid: BySide::default(), showdowns: ArrayVec::new(), winner: None }
    }

    pub fn hands_won(&self, side: Side) -> usize {
        self.showdowns.iter().filter(|showdown| showdown.winner == Some(side)).count()
    }

    pub fn has_shown(&self, card: PokerCard) -> bool {
        self.showdowns.iter().any(|showdown| showdown.cards[card.side()] == card)
    }
}
