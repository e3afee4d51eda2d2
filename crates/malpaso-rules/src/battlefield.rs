use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::{BySide, Placed, Side, card::DECK};

/// How many cards fit on the Guardians' side of a battlefield.
pub const SLOTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Space {
    Plain,
    Recruits(u8),
    /// The Guardians may enter it for these recruits, or go on to the next battlefield.
    Optional(u8),
}

impl Space {
    pub const fn recruits(self) -> u8 {
        match self {
            Space::Plain => 0,
            Space::Recruits(recruits) | Space::Optional(recruits) => recruits,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Battlefield {
    pub id: String,
    /// Added to the Guardians' firepower.
    pub defence: u8,
    pub spaces: Vec<Space>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Battlefields {
    /// The poker winner's three start the row.
    pub towns: BySide<[Battlefield; 3]>,
    pub bridge: Battlefield,
    pub malpaso: Battlefield,
    pub mine: Battlefield,
}

impl Battlefields {
    /// The six that are fought over when `winner` has won the poker.
    #[inline]
    pub fn row(&self, winner: Side) -> [&Battlefield; Marker::FIELDS] {
        let [first, second, third] = &self.towns[winner];
        [first, second, third, &self.bridge, &self.malpaso, &self.mine]
    }

    pub fn all(&self) -> impl Iterator<Item = &Battlefield> {
        self.towns.mapache.iter().chain(self.row(Side::Guardians))
    }
}

/// A space in the row. Both numbers count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Marker {
    pub field: u8,
    pub space: u8,
}

impl Marker {
    /// How many battlefields make the row.
    pub const FIELDS: usize = 6;
    /// The bridge's `field`.
    pub const BRIDGE: u8 = 3;
    /// The mine's `field`.
    pub const MINE: u8 = 5;

    pub(crate) const fn next_space(self) -> Marker {
        Marker { field: self.field, space: self.space + 1 }
    }

    pub(crate) const fn next_field(self) -> Marker {
        Marker { field: self.field + 1, space: 0 }
    }
}

/// What lies at one battlefield, each side's cards in the order they came.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Front {
    /// The Guardians' firepower cards, and Mapache's blockers.
    pub slots: ArrayVec<Placed, SLOTS>,
    pub bandits: ArrayVec<Placed, DECK>,
    /// Each adds one firepower.
    pub tokens: BySide<u8>,
}

impl Front {
    /// A side's firepower cards.
    #[inline]
    pub fn fighters(&self, side: Side) -> impl DoubleEndedIterator<Item = Placed> + Clone {
        let row: &[Placed] = if side == Side::Guardians { &self.slots } else { &self.bandits };
        row.iter().copied().filter(move |placed| placed.card.side() == side)
    }

    pub fn blockers(&self) -> impl Iterator<Item = Placed> {
        self.slots.iter().copied().filter(|placed| placed.card.side() == Side::Mapache)
    }

    pub(crate) fn cards(&self) -> impl Iterator<Item = Placed> + Clone {
        self.slots.iter().chain(&self.bandits).copied()
    }
}
