//! The whole program put together: its parts, its window, and what it says when it falls over.

pub mod crash;
mod graphics;
pub mod placement;
pub mod resting;
pub mod window;
mod wiring;

pub use wiring::{add_game, task_pools};
