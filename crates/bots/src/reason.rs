//! Advice that says why.

use colt_rules::{Bandit, Token};
use serde::{Deserialize, Serialize};

use crate::Advice;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counsel<C> {
    /// Best first.
    pub advice: Vec<Advice<C>>,
    /// What most sets the best choice apart, if anything does.
    pub reason: Option<Reason>,
}

/// Something that may happen before the round is over, counted in the rollouts of two choices.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reason {
    pub gist: Gist,
    /// After the best choice, from 0 to 1.
    pub chance: f32,
    /// After the one that it is compared with.
    pub otherwise: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Gist {
    // What the chosen card itself does.
    Punches { target: Bandit, drop: Option<Token> },
    Shoots(Bandit),
    Robs(Token),
    SetsMarshalOn(Bandit),
    // What else the round brings the player.
    GoesOnToTake(Token),
    GoesOnToShoot,
    GoesOnToPunch(Bandit),
    LeadsGunslinger,
    Wins,
    // What the player would rather did not happen.
    Loses(Token),
    IsHit,
    WastesACard,
    RivalTakes { rival: Bandit, token: Token },
    RivalShoots(Bandit),
    // Where the round leaves the player.
    EndsByLoot(Token),
    // In the duel: this hand of poker, or this round.
    TakesTheHand,
    HoldsTheLine,
    DrawsBlood,
    // In the duel: where the next rounds leave the player, against where the other choice does.
    SavesLives,
    TakesLives,
    HastensArmy,
    DelaysArmy,
    Outguns,
    KeepsCards,
}
