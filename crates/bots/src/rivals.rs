//! What a bot expects of the others.

use tabletop::MAX_SEATS;

/// How one player strays from the game's rollout policy, in one sort of choice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Care {
    /// What the policy's scores are multiplied by.
    pub sharpness: f32,
    /// How often the choice is any at all.
    pub slips: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub planning: Care,
    pub aiming: Care,
    /// Added to the score of each action, and lastly of drawing.
    pub fondness: [f32; 7],
}

impl Default for Style {
    /// A stranger's.
    fn default() -> Style {
        let care = Care { sharpness: 0.8, slips: 0.15 };
        Style { planning: care, aiming: care, fondness: [0.0; 7] }
    }
}

/// By seat.
pub type Styles = [Style; MAX_SEATS];
