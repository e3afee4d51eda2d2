use serde::{Deserialize, Serialize};

use crate::{Card, Cause, Guardian, Placed, PokerCard, Side};

/// Who is asked what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prompt {
    pub side: Side,
    pub question: Question,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// Which [`Choice::Poker`] card to lay face down.
    Poker,
    /// Whether to [`Choice::Enter`] the optional space ahead, or [`Choice::Skip`] to the next battlefield.
    OptionalSpace,
    /// Which [`Choice::Hand`] card to play; or [`Choice::Dynamite`], [`Choice::Gatling`] or [`Choice::EndTurn`].
    Turn,
    /// Which [`Choice::Hand`] card to discard for the card being played. `left` includes this one.
    Pay { left: u8 },
    /// Which of their own [`Choice::Table`] cards gives up its slot to the card being played.
    MakeRoom,
    /// Which [`Choice::Hand`] card to discard towards the kegs still owed.
    Kegs { left: u8 },
    /// Which [`Choice::Hand`] card to feed to the Gatling gun.
    Bullets,
    /// Which [`Choice::Guardian`] of the lowest rank is hit. `left` includes this kill.
    Victim { cause: Cause, left: u8 },
    /// Which rival [`Choice::Table`] card, of at most this firepower, to shoot.
    Shoot { up_to: u8 },
    /// Which [`Choice::Table`] blocker to clear.
    Unblock,
    /// Which firepower card to take from the [`Choice::Discards`].
    Recover,
    /// Which [`Choice::Guardian`] gains True Grit.
    TrueGrit,
}

impl Question {
    /// It comes in the middle of a card or a set piece that its own side began.
    pub const fn is_part_of_a_play(self) -> bool {
        !matches!(self, Question::Poker | Question::OptionalSpace | Question::Turn | Question::Victim { .. })
    }
}

/// A thing to point at. The [`Question`] gives it its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Choice {
    Poker(PokerCard),
    /// A card in the chooser's hand.
    Hand(Card),
    /// A card at the current battlefield.
    Table(Placed),
    /// A card among the chooser's discards.
    Discards(Card),
    Guardian(Guardian),
    /// Blow up the bridge, or collapse the tunnels.
    Dynamite,
    Gatling,
    EndTurn,
    Enter,
    Skip,
}

/// Why a choice cannot be made now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("that is not what is being asked")]
    NotAsked,
    #[error("that card is not in the hand")]
    NotInHand,
    #[error("there are too few other cards to pay its cost")]
    CannotPay,
    #[error("there is no slot for it")]
    NoSlot,
    #[error("it would do nothing now")]
    NoEffect,
    #[error("that cannot be done at this battlefield")]
    WrongPlace,
    #[error("the bridge is already down")]
    BridgeDown,
    #[error("there are no bandits here")]
    NoBandits,
    #[error("it takes one card of two kegs, or two cards of one")]
    NoKegs,
    #[error("it takes a card with bullets")]
    NoBullets,
    #[error("the Gatling gun has fired once for each bandit this turn")]
    GatlingSpent,
    #[error("that is not one of the targets")]
    NotATarget,
}
