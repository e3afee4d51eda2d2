use serde::{Deserialize, Serialize};

pub const MAX_SEATS: usize = 6;

/// A place at the table, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Seat(u8);

impl Seat {
    /// # Panics
    /// If no table has such a seat.
    #[inline]
    pub const fn new(index: usize) -> Seat {
        assert!(index < MAX_SEATS);
        Seat(index as u8)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub fn all(seats: usize) -> impl DoubleEndedIterator<Item = Seat> + Clone {
        (0..seats).map(Seat::new)
    }

    /// The seat `steps` places on, at most once round the table.
    #[inline]
    pub const fn after(self, steps: usize, seats: usize) -> Seat {
        let index = self.index() + steps;
        Seat::new(if index >= seats { index - seats } else { index })
    }
}

impl TryFrom<u8> for Seat {
    type Error = String;

    fn try_from(index: u8) -> Result<Seat, String> {
        if usize::from(index) < MAX_SEATS { Ok(Seat(index)) } else { Err(format!("there is no seat {index}")) }
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> u8 {
        seat.0
    }
}

/// Whose knowledge a view holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Viewer {
    /// What everyone knows.
    Table,
    Seat(Seat),
    /// What anyone knows; for replays.
    Everyone,
}

impl Viewer {
    pub fn all(seats: usize) -> impl Iterator<Item = Viewer> {
        [Viewer::Table, Viewer::Everyone].into_iter().chain(Seat::all(seats).map(Viewer::Seat))
    }

    #[inline]
    pub fn knows(self, owner: Seat) -> bool {
        self == Viewer::Everyone || self == Viewer::Seat(owner)
    }
}
