//! What the campaign's stars unlock. None of it touches the rules.

use wording::{Phrase, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum PrizeKind {
    Hat,
    Livery,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Prize {
    pub kind: PrizeKind,
    /// That of its picture, and in the progress file.
    pub id: &'static str,
    pub stars: usize,
}

const fn hat(id: &'static str, stars: usize) -> Prize {
    Prize { kind: PrizeKind::Hat, id, stars }
}

const fn livery(id: &'static str, stars: usize) -> Prize {
    Prize { kind: PrizeKind::Livery, id, stars }
}

pub const PRIZES: [Prize; 13] = [
    hat("bowler", 3),
    livery("crimson", 8),
    hat("sombrero", 14),
    hat("bonnet", 21),
    livery("midnight", 29),
    hat("coonskin", 38),
    hat("conductor", 47),
    livery("circus", 57),
    hat("ten-gallon", 67),
    livery("silver", 78),
    hat("top-hat", 88),
    livery("gold", 98),
    hat("crown", 108),
];

impl Prize {
    pub fn name(self) -> Phrase {
        t!(format!("prize-{}", self.id))
    }
}
