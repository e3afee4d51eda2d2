//! Reading a record of whichever game.

use std::path::{Path, PathBuf};

use colt_rules::Colt;
use malpaso_rules::Malpaso;
use tabletop::{FileError, Flaw, GameName, Outcome, Player, Record, Seat, Viewer};
use wording::Phrase;

use super::{
    folders::GameFolders,
    slot::{EARLIER, GUESTS, Slot},
};
use crate::{
    hosted::Hosted,
    opening::{AnyOpening, Opening},
};

/// What a list of games says of one. None of it is secret.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Summary {
    pub game: GameName,
    /// Seconds since 1970; 0 if unknown.
    pub started: i64,
    pub players: Vec<Player>,
    /// By seat, as [`wording::Narrated::characters`] gives them.
    pub characters: Vec<Vec<&'static str>>,
    pub progress: Phrase,
    pub outcome: Option<Outcome>,
}

trait AnyRecord: Send {
    fn summary(&self) -> Summary;
    fn resume(self: Box<Self>, slot: Slot, guest_list: Option<String>) -> AnyOpening;
    fn replay(self: Box<Self>) -> AnyOpening;
}

impl<G: Hosted> AnyRecord for Record<G> {
    fn summary(&self) -> Summary {
        let view = self.position().view(Viewer::Table);
        Summary {
            game: G::NAME,
            started: self.notes.started,
            players: self.notes.players.clone(),
            characters: Seat::all(self.position().seats()).map(|seat| G::characters(&view, seat)).collect(),
            progress: G::progress(&view),
            outcome: self.position().outcome(),
        }
    }

    fn resume(self: Box<Self>, slot: Slot, guest_list: Option<String>) -> AnyOpening {
        Opening { slot: Some(slot), guest_list, ..Opening::resume(*self) }.into()
    }

    fn replay(self: Box<Self>) -> AnyOpening {
        Opening::replay(*self).into()
    }
}

/// A file that has been read and checked.
pub struct SavedGame {
    path: PathBuf,
    record: Box<dyn AnyRecord>,
    damage: Option<FileError>,
}

impl SavedGame {
    /// Reads a record, or else the save before it.
    pub fn read(path: &Path) -> Result<SavedGame, FileError> {
        let (record, damage) = match read(path) {
            Ok(record) => (record, None),
            Err(error) if matches!(error.flaw, Flaw::Newer) => return Err(error),
            Err(error) => match read(&path.with_extension(EARLIER)) {
                Ok(earlier) => (earlier, path.exists().then_some(error)),
                Err(_) => return Err(error),
            },
        };
        Ok(SavedGame { path: path.to_owned(), record, damage })
    }

    /// What was wrong with the file, if the save before it stands in.
    pub fn damage(&self) -> Option<&FileError> {
        self.damage.as_ref()
    }

    pub fn summary(&self) -> Summary {
        self.record.summary()
    }

    /// Only a whole file in the folder of saves is written to again.
    pub fn resume(self, folders: &GameFolders) -> AnyOpening {
        let guest_list = tabletop::read_text(&self.path.with_extension(GUESTS)).ok();
        self.record.resume(Slot::resume(&folders.saves(), &self.path, self.damage.is_some()), guest_list)
    }

    pub fn replay(self) -> AnyOpening {
        self.record.replay()
    }
}

fn read(path: &Path) -> Result<Box<dyn AnyRecord>, FileError> {
    let text = tabletop::read_text(path)?;
    let record = tabletop::game_in(&text).and_then(|game| -> Result<Box<dyn AnyRecord>, Flaw> {
        Ok(match game {
            GameName::Colt => Box::new(Record::<Colt>::from_text(&text)?),
            GameName::Malpaso => Box::new(Record::<Malpaso>::from_text(&text)?),
        })
    });
    record.map_err(|flaw| flaw.in_file(path))
}
