use serde::{Deserialize, Serialize};

use crate::{BySide, Card, Effect, Guardian, Marker, Placed, PokerCard, Prompt, Showdown, Side};

/// One thing that happened. Where copies of a [`Placed`] card are alike, an event means the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// The last event of every step but the game's last.
    Asked(Prompt),
    /// A poker card goes face down. Only its owner sees which.
    PokerLaid {
        side: Side,
        card: Option<PokerCard>,
    },
    Showdown(Showdown),
    /// The winner's town starts the row. The deal and the bonuses follow.
    PokerWon {
        side: Side,
        by_toss: bool,
    },
    TurnBegan {
        side: Side,
    },
    Advanced {
        to: Marker,
    },
    /// The marker was held, and stays where it is this turn.
    Lingered,
    Recruited {
        guardian: Guardian,
    },
    /// Only its owner sees the card.
    Drew {
        side: Side,
        card: Option<Card>,
    },
    /// The discards become the deck.
    Reshuffled {
        side: Side,
    },
    /// A card leaves the hand and is shown. Its cost follows, then `Deployed` and its effect, or its effect and `Spent`.
    Played {
        card: Card,
    },
    /// From the hand.
    Discarded {
        card: Card,
        why: Outlay,
    },
    /// The card being played takes its place at the battlefield.
    Deployed {
        placed: Placed,
    },
    /// The one-shot being played goes to the discards.
    Spent {
        card: Card,
    },
    /// An effect begins. What it does, if anything, follows.
    Triggered {
        source: Source,
        effect: Effect,
    },
    /// From the battlefield to its owner's discards.
    Removed {
        placed: Placed,
        why: Removal,
    },
    /// A bandit loses True Grit instead of being removed.
    BanditSpared {
        card: Card,
    },
    /// From the previous battlefield to this one.
    Regrouped {
        placed: Placed,
    },
    /// From the discards to the hand.
    Recovered {
        card: Card,
    },
    TokensAdded {
        side: Side,
        tokens: u8,
    },
    Surged {
        side: Side,
        firepower: u8,
    },
    TruceCalled,
    MarkerHeld,
    GritGained {
        guardian: Guardian,
    },
    /// Each bandit's `Removed` follows.
    Blasted(Blast),
    /// The kills follow.
    GatlingFired {
        kills: u8,
    },
    /// It uses up any surge and truce. A kill follows if it is [`Attack::Kills`].
    Attacked {
        firepower: BySide<u16>,
        result: Attack,
    },
    /// A guardian loses True Grit instead of dying.
    GuardianSpared {
        guardian: Guardian,
        cause: Cause,
    },
    Killed {
        guardian: Guardian,
        cause: Cause,
    },
    /// Tokens leave the Army card.
    ArmyNeared {
        tokens: u8,
    },
    /// Tokens join the Army card.
    ArmyDelayed {
        tokens: u8,
    },
    Ended(Ending),
}

/// Why a card was discarded from a hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outlay {
    ChosenCost,
    RandomCost,
    Kegs,
    Bullets,
    Raided,
}

/// Why a card left a battlefield.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Removal {
    MadeRoom,
    Shot,
    Unblocked,
    Blasted,
}

/// Where an effect comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Card(Card),
    Bonus(PokerCard),
    Arrival(Guardian),
    Death(Guardian),
}

impl Source {
    /// The "you" of its effect.
    pub const fn side(self) -> Side {
        match self {
            Source::Card(card) => card.side(),
            Source::Bonus(card) => card.side(),
            Source::Arrival(_) | Source::Death(_) => Side::Guardians,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Blast {
    Bridge,
    Tunnels,
}

/// What an attack does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attack {
    Kills,
    Repelled,
    /// There is a truce.
    CalledOff,
}

/// What hit a guardian.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Attack,
    Card,
    Gatling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Ending {
    /// Every guardian in play is dead.
    Overrun,
    /// The last Army token has gone.
    ArmyArrived,
    /// Esteban outlived Mapache's turn on the mine's last space.
    Escaped,
}

impl Ending {
    pub const ALL: [Ending; 3] = [Ending::Overrun, Ending::ArmyArrived, Ending::Escaped];

    pub const fn winner(self) -> Side {
        match self {
            Ending::Overrun => Side::Mapache,
            Ending::ArmyArrived | Ending::Escaped => Side::Guardians,
        }
    }
}
