use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::{Effect, Side};

pub(crate) const DECK: usize = 62;
pub(crate) const MAX_KINDS: usize = 32;

/// A kind of card: its copies are all alike. [`crate::Content::card`] tells what is printed on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Card(u8);

impl Card {
    pub(crate) const fn new(side: Side, index: usize) -> Card {
        Card((side as usize * MAX_KINDS + index) as u8)
    }

    /// Whose deck it is from.
    #[inline]
    pub const fn side(self) -> Side {
        if (self.0 as usize) < MAX_KINDS { Side::Guardians } else { Side::Mapache }
    }

    /// Its place in that deck's list.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize - self.side() as usize * MAX_KINDS
    }
}

/// A hand or a pile.
pub type Cards = ArrayVec<Card, DECK>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardSpec {
    pub id: String,
    pub copies: u8,
    pub role: Role,
    #[serde(default)]
    pub cost: Cost,
    /// Kegs on the Guardians' cards, and bullets on Mapache's.
    #[serde(default)]
    pub icons: u8,
    #[serde(default)]
    pub effect: Option<Effect>,
}

impl CardSpec {
    /// The printed firepower, which only a firepower card has.
    #[inline]
    pub const fn firepower(&self) -> Option<u8> {
        match self.role {
            Role::Firepower(firepower) => Some(firepower),
            Role::Blocker | Role::OneShot => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Firepower(u8),
    Blocker,
    OneShot,
}

/// Other cards to discard from the hand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cost {
    #[default]
    Free,
    Chosen(u8),
    Random(u8),
}

impl Cost {
    #[inline]
    pub const fn cards(self) -> u8 {
        match self {
            Cost::Free => 0,
            Cost::Chosen(cards) | Cost::Random(cards) => cards,
        }
    }
}

/// A card at a battlefield.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Placed {
    pub card: Card,
    /// It has a True Grit token, as only a bandit can.
    pub grit: bool,
}
