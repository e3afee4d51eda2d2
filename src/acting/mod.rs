//! How figures move: a jointed rig, and poses and timings that are read from `assets/acting`.

mod clip;
mod library;
mod manner;
mod pose;
mod rig;
mod source;

pub use clip::{Clip, Motion};
pub use library::{Library, library, rehearse_from};
pub use manner::Manner;
pub use pose::{Mood, Pose};
pub use rig::{Part, hand, muzzle};
pub use source::Timing;
