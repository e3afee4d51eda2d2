//! Music, the train's own noise, and effects.

pub mod output;
pub mod speakers;
mod wanted;

pub use wanted::{Sounds, plugin};
