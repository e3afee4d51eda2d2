//! Serves a page to phones, and keeps a line to each. It knows nothing of what is said on them.
//!
//! No phone can hold up another, or the game: every queue is bounded, and one that passes a limit loses its line.

mod addresses;
mod gate;
mod line;
mod routes;
mod server;

pub use addresses::addresses;
pub use line::{Event, Line};
pub use server::{Files, Server};
