use bevy::math::Vec2;
use serde::{Deserialize, Serialize};

/// What a key or a button can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Control {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Pause,
    Hint,
    /// Move the focus over things that only explain themselves.
    Look,
    Log,
    Speed,
    Skip,
    /// Ghost's card: face down or face up.
    Flip,
    /// Held for a gang's second bandit at an open table.
    Partner,
}

impl Control {
    pub const ALL: [Control; 14] = {
        use self::Control::*;
        [Up, Down, Left, Right, Confirm, Back, Pause, Hint, Look, Log, Speed, Skip, Flip, Partner]
    };

    /// On the screen, y down.
    pub fn direction(self) -> Option<Vec2> {
        [Vec2::NEG_Y, Vec2::Y, Vec2::NEG_X, Vec2::X].get(self as usize).copied()
    }

    /// Each press goes one step further, so a quick second one is meant.
    pub fn counts_steps(self) -> bool {
        self.direction().is_some() || self == Control::Speed
    }

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}
