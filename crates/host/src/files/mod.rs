//! Games on disk: saves, replays and results.

pub(crate) mod archive;
mod cause;
mod folders;
mod results;
mod saved;
pub(crate) mod slot;

pub use cause::cause_of;
pub use folders::{GameFolders, files_in};
pub use results::{GameResult, SeatResult};
pub use saved::{SavedGame, Summary};
pub use slot::delete_game;
