//! What the statistics count. Each game writes a file of its own, so two copies never fight over a total.

use std::path::Path;

use serde::{Deserialize, Serialize};
use tabletop::{FileError, Flaw, GameName, Sitter};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatResult {
    pub sitter: Sitter,
    pub name: String,
    /// The bandits or the side played.
    pub played: Vec<String>,
    pub score: u32,
    pub won: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub format: u32,
    pub game: GameName,
    pub started: i64,
    pub assisted: bool,
    pub seats: Vec<SeatResult>,
}

impl GameResult {
    pub const FORMAT_VERSION: u32 = 1;

    pub fn load(path: &Path) -> Result<GameResult, FileError> {
        match tabletop::parse_ron::<GameResult>(&tabletop::read_text(path)?) {
            Ok(result) if result.format > GameResult::FORMAT_VERSION => Err(Flaw::Newer.in_file(path)),
            read => read.map_err(|flaw| flaw.in_file(path)),
        }
    }

    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        tabletop::write_atomically(path, &(ron::to_string(self).expect("results always serialise") + "\n"))
    }

    pub fn humans(&self) -> impl Iterator<Item = &SeatResult> {
        self.seats.iter().filter(|seat| seat.sitter == Sitter::Human)
    }
}
