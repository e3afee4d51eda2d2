use serde::{Deserialize, Serialize};
use tabletop::Seat;

use crate::{Ask, Bandit, Card, Cards, Deed, Money, RoundCard, RoundEvent};

/// How a card lies on the pile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Face {
    #[default]
    Up,
    /// Face up, as covering fire.
    Cover,
    Tunnel,
    Ghost,
}

impl Face {
    #[inline]
    pub const fn is_down(self) -> bool {
        matches!(self, Face::Tunnel | Face::Ghost)
    }
}

/// Something that happened. An `Option` is `None` for a viewer who may not know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Asked(Ask),
    Placed {
        seat: Seat,
        in_caboose: Option<Bandit>,
    },
    RoundBegan {
        card: RoundCard,
        first: Seat,
    },
    Picked {
        seat: Seat,
        card: Option<Card>,
    },
    /// Cards for the start of a round.
    Dealt {
        seat: Seat,
        count: u8,
        cards: Option<Cards>,
    },
    Drew {
        seat: Seat,
        count: u8,
        cards: Option<Cards>,
    },
    Reshuffled {
        seat: Seat,
    },
    TurnBegan {
        turn: u8,
    },
    Played {
        seat: Seat,
        card: Option<Card>,
        face: Face,
    },
    Passed {
        seat: Seat,
    },
    /// Hands go back on the decks, unless the decks are expert.
    PlanningEnded,
    Discarded {
        seat: Seat,
        cards: Cards,
    },
    /// The next card of the pile is turned over, and goes back to its owner.
    Revealed {
        seat: Seat,
        card: Card,
    },
    Deed(Deed),
    /// The event's deeds follow.
    Struck(RoundEvent),
    /// The last round is over, and the count begins.
    Arrived,
    PurseShown {
        bandit: Bandit,
        value: Money,
    },
    Gunslinger {
        seat: Seat,
    },
    Finished,
}
