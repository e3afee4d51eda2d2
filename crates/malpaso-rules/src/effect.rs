use serde::{Deserialize, Serialize};

/// What a card, a guardian or a poker bonus does. "You" is its owner, and "here" the current battlefield.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Effect {
    /// Draw this many cards.
    Draw(u8),
    /// Your rival discards this many cards at random.
    Raid(u8),
    /// Take a firepower card from your discards into your hand.
    Recover,
    /// Add this many firepower tokens here.
    Tokens(u8),
    /// This much more firepower in the next attack.
    Surge(u8),
    /// This much more firepower while you have three or more firepower cards here.
    Gang(u8),
    /// This much more firepower while your rival has more firepower cards here than you.
    Outnumbered(u8),
    /// Arrives with True Grit.
    Tough,
    /// Give a guardian True Grit.
    TrueGrit,
    /// Kill this many guardians.
    Kill(u8),
    /// Discard a rival card here whose printed firepower is at most this.
    Shoot(u8),
    /// Discard your rival's weakest firepower card here, this many times.
    Scatter(u8),
    /// Discard a blocker here.
    Unblock,
    /// Bring your strongest card here from the previous battlefield.
    Regroup,
    /// This many recruits arrive.
    Recruit(u8),
    /// Remove this many Army tokens.
    HastenArmy(u8),
    /// Add this many Army tokens.
    DelayArmy(u8),
    /// Mapache's next attack is called off.
    Truce,
    /// The marker does not advance next turn.
    Linger,
    /// Move the marker one space on, at this battlefield.
    Hurry,
}

impl Effect {
    /// The number in its text, if there is one.
    pub const fn amount(self) -> Option<u8> {
        use Effect::*;
        match self {
            Draw(n) | Raid(n) | Tokens(n) | Surge(n) | Gang(n) | Outnumbered(n) | Kill(n) | Shoot(n) | Scatter(n)
            | Recruit(n) | HastenArmy(n) | DelayArmy(n) => Some(n),
            Recover | Tough | TrueGrit | Unblock | Regroup | Truce | Linger | Hurry => None,
        }
    }

    /// It holds for as long as its card is on the table, rather than happening once.
    pub const fn is_lasting(self) -> bool {
        matches!(self, Effect::Gang(_) | Effect::Outnumbered(_))
    }

    /// It asks nothing and needs no card, so it can happen in the middle of anything else.
    pub(crate) const fn stands_alone(self) -> bool {
        use Effect::*;
        !matches!(self, Recover | Gang(_) | Outnumbered(_) | Tough | TrueGrit | Kill(_) | Shoot(_) | Unblock | Hurry)
    }
}
