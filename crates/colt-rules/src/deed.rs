//! What can happen on the train.

use serde::{Deserialize, Serialize};

use crate::{Bandit, Bandits, Car, Holder, Money, Space, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    Moved {
        bandit: Bandit,
        to: Space,
        way: Way,
    },
    MarshalMoved {
        to: Car,
    },
    /// These bandits are inside with the Marshal. Their bullets and their flight follow.
    Caught {
        bandits: Bandits,
    },
    Shot {
        by: Bandit,
        target: Bandit,
    },
    Punched {
        by: Bandit,
        target: Bandit,
    },
    /// A purse's value is there only for those who see it.
    Loot {
        token: Token,
        from: Holder,
        to: Holder,
        value: Option<Money>,
    },
    /// Each takes a neutral bullet.
    Wounded {
        bandits: Bandits,
        by: Shooter,
    },
    /// There were too few neutral bullets for these bandits, so the rest leave the game.
    Spared {
        bandits: Bandits,
        by: Shooter,
    },
    /// This bandit's power is about to matter.
    Power(Bandit),
    Missed {
        bandit: Bandit,
        why: Miss,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Way {
    Boarded,
    Ran,
    Climbed,
    Fled,
    Punched,
    /// By Django's shot.
    Blasted,
    Swept,
    Braked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Shooter {
    Marshal,
    Passengers,
}

/// Why a card does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Miss {
    EmptyGun,
    NobodyInSight,
    NobodyToPunch,
    NothingToRob,
}

impl Deed {
    /// Who takes a bullet by this deed.
    #[inline]
    pub fn wounded(self) -> Bandits {
        match self {
            Deed::Shot { target, .. } => Bandits::default().with(target),
            Deed::Wounded { bandits, .. } => bandits,
            _ => Bandits::default(),
        }
    }
}
