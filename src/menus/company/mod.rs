//! The dialogs for playing with phones and with other computers.

pub(super) mod asking;
pub(super) mod code;
pub(super) mod dialogs;
pub(super) mod doors;
mod invitation;
mod phones;
