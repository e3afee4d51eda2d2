use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use tabletop::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Side {
    Guardians,
    Mapache,
}

impl Side {
    /// In the order of their seats.
    pub const BOTH: [Side; 2] = [Side::Guardians, Side::Mapache];

    #[inline]
    pub const fn rival(self) -> Side {
        match self {
            Side::Guardians => Side::Mapache,
            Side::Mapache => Side::Guardians,
        }
    }

    #[inline]
    pub const fn seat(self) -> Seat {
        Seat::new(self as usize)
    }

    pub fn at(seat: Seat) -> Option<Side> {
        Side::BOTH.get(seat.index()).copied()
    }
}

/// One value for each side, indexed by [`Side`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BySide<T> {
    pub guardians: T,
    pub mapache: T,
}

impl<T> BySide<T> {
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> BySide<T> {
        BySide { guardians: value(Side::Guardians), mapache: value(Side::Mapache) }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Guardians => &self.guardians,
            Side::Mapache => &self.mapache,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Guardians => &mut self.guardians,
            Side::Mapache => &mut self.mapache,
        }
    }
}
