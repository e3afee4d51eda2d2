use bevy::math::UVec2;
use serde::{Deserialize, Serialize};

/// Where the window was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    /// In logical pixels.
    pub size: (u32, u32),
    /// In physical pixels. Wayland does not tell.
    pub corner: Option<(i32, i32)>,
}

impl Placement {
    pub const SMALLEST: UVec2 = UVec2::new(640, 360);
    /// At twice the scale, this is the most that a graphics card is sure to draw on.
    pub const LARGEST: UVec2 = UVec2::splat(4096);
}
