//! What the statistics count. Each game writes a file of its own, so two copies never fight over a total.

use std::path::Path;

use serde::{Deserialize, Serialize};
use tabletop::{FileError, Format, GameName, Sitter};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SeatResult {
    pub sitter: Sitter,
    pub name: String,
    /// The bandits or the side played.
    pub played: Vec<String>,
    pub score: u32,
    pub won: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameResult {
    pub(super) format: u32,
    pub game: GameName,
    pub started: i64,
    pub assisted: bool,
    pub seats: Vec<SeatResult>,
}

impl GameResult {
    pub fn load(path: &Path) -> Result<GameResult, FileError> {
        Format::RESULT.read(&tabletop::read_text(path)?).map_err(|flaw| flaw.in_file(path))
    }

    pub(super) fn save(&self, path: &Path) -> Result<(), FileError> {
        tabletop::write_atomically(path, &(ron::to_string(self).expect("results always serialise") + "\n"))
    }

    pub fn humans(&self) -> impl Iterator<Item = &SeatResult> {
        self.seats.iter().filter(|seat| seat.sitter == Sitter::Human)
    }
}
