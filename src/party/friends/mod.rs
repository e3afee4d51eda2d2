//! Other copies of the game, as guests of this one or as its host.

mod door;
mod far_feed;
mod known;
mod messages;
mod nearby;
mod relayed;
mod session;
mod sittings;
mod vetting;
mod visit;

pub(super) use door::FriendDoor;
pub(super) use far_feed::FarFeed;
pub use messages::{Failure, Status};
pub use nearby::{Nearby, NearbyTable};
pub use relayed::Relayed;
pub use vetting::THREAD_NAME as VETTING_THREAD;
pub use visit::{Standing, Visit};
