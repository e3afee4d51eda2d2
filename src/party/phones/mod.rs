//! Phones as hands of cards. A phone has no rules and no words: it is sent a page of things to show and to press.

mod door;
mod files;
mod guesses;
mod handheld;
mod held_hand;
mod layout;
mod lobby;
mod notices;
pub mod page;
mod session;
mod voice;

pub(super) use door::PhoneDoor;
pub use handheld::{Hand, Handheld, Holding, Narrowed};
pub(super) use held_hand::HeldHand;
pub use voice::Voice;
