//! Animations as values. They know their length, and are sampled by time, so any speed shows the same thing.

mod animation;
mod beat;
pub mod ease;

pub use animation::{Animation, Cue, Signal};
pub use beat::Beat;
