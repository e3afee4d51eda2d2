//! What the duel's animations are made of.

use malpaso_rules::{Card, Guardian, Placed, Showdown, Side};
use wording::Phrase;

/// Somewhere that an animation starts or ends.
#[derive(Clone, Copy, Debug)]
pub enum Place {
    Hand(Side),
    Deck(Side),
    Discards(Side),
    /// Where a card is shown while it is being played.
    Centre,
    Card(Placed),
    /// The middle of a side's cards.
    Line(Side),
    Total(Side),
    Guardian(Guardian),
    Army,
}

/// The parts of a showdown, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reveal {
    TurnCards,
    Compare,
    MarkWinner,
    MoveChip,
}

#[derive(Clone, Debug)]
pub enum Act {
    Lay(Side),
    Showdown(Showdown, Reveal),
    /// Face down if `None`.
    Card {
        card: Option<Card>,
        from: Place,
        to: Place,
    },
    /// A picture swells to this size, and fades.
    Burst(&'static str, Place, f32),
    /// Its number sets where along the line it comes from.
    Shot(u8, Place, Place),
    Keg,
    Gatling,
    Arrive(Guardian),
    Fall(Guardian),
    Advance,
    Ride,
    /// A title, and perhaps a line under it.
    Banner(Phrase, Option<Phrase>),
}

impl Act {
    /// How far through its fall a guardian is marked as dead.
    pub const DEAD_AT: f32 = 0.35;
    /// How far through its act a played card arrives. It then stays, to be read.
    pub const PLAYED_AT: f32 = 0.5;

    /// The card that this has taken off the battlefield, before the count catches up.
    pub fn lifts(&self) -> Option<Placed> {
        if let Act::Card { from: Place::Card(placed), .. } = *self { Some(placed) } else { None }
    }
}
