//! What any of our games is: seats, choices, events, views and records.

mod bookmark;
mod clue;
mod file;
mod flaw;
mod game;
mod header;
mod identify;
mod migrate;
mod mistake;
mod outcome;
mod parse;
pub mod playout;
mod record;
mod seat;
mod sitter;
mod temper;
mod witnessed;

pub use bookmark::Bookmark;
pub use clue::Clue;
pub use file::{read_text, write_atomically};
pub use flaw::{FileError, Flaw};
pub use game::{Dice, Game, GameName, Mismatch, Silence, Sink, dice};
pub use identify::{Versions, game_in};
pub use migrate::Format;
pub use mistake::Mistake;
pub use outcome::{Outcome, result_line};
pub use parse::parse_ron;
pub use record::{Notes, PlayError, Player, Record, Step};
pub use seat::{MAX_SEATS, Seat, Viewer};
pub use sitter::{Bot, Sitter, UnknownName};
pub use temper::Temper;
pub use witnessed::Witnessed;
