//! Lines between copies of the game on different computers, over iroh. It knows nothing of what is said on them.
//!
//! Nothing is published and nothing is looked up: an [`Invitation`] holds every way to its host.

mod address;
mod caller;
mod door;
mod invitation;
mod line;
mod nearby;
mod reach;
mod worker;

pub use address::Address;
pub use caller::Caller;
pub use door::Door;
pub use invitation::{BadInvitation, Invitation};
pub use line::{Event, Line};
pub use nearby::{Crier, Listener};
pub use reach::{BadRelay, Reach, Relay};
