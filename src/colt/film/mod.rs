//! What every scene is made with: a director who knows where everyone is, and the stock shots and effects.

mod director;
pub mod effects;
pub mod gunplay;
pub mod marshal;
pub mod powers;
pub mod travel;

pub use director::{Director, featuring, finish, framing, peak, perform, perform_for};
