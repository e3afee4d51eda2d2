//! What any of our games is: seats, choices, events, views and records.

mod file;
mod game;
mod outcome;
pub mod playout;
mod record;
mod seat;
mod sitter;

pub use file::{FileError, Flaw, game_in, parse_ron, read_text, write_atomically};
pub use game::{Dice, Game, GameName, Mismatch, Silence, Sink, dice};
pub use outcome::{Outcome, result_line};
pub use record::{Notes, PlayError, Player, Record, Step};
pub use seat::{MAX_SEATS, Seat, Viewer};
pub use sitter::{Bot, Sitter, UnknownName};
