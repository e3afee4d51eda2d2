use bevy::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
pub enum Speed {
    #[default]
    #[value(name = "1")]
    Normal,
    #[value(name = "2")]
    Double,
    #[value(name = "4")]
    Quadruple,
    Instant,
}

impl Speed {
    pub const ALL: [Speed; 4] = [Speed::Normal, Speed::Double, Speed::Quadruple, Speed::Instant];

    /// `None` is instant.
    pub fn rate(self) -> Option<f32> {
        [1.0, 2.0, 4.0].get(self as usize).copied()
    }
}

#[derive(Resource, Default)]
pub struct Pace {
    /// From the command line. It is not saved, and ends when the player changes speed.
    pub forced: Option<Speed>,
    /// Seconds of animation to a second, this frame.
    pub playback: f32,
    /// A beat is being shown, so frames are wanted at the full rate. Whoever reads it clears it.
    pub showing: bool,
}

impl Pace {
    pub fn speed(&self, setting: Speed) -> Speed {
        self.forced.unwrap_or(setting)
    }
}
