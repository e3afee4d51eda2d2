//! Finding and opening the games on disk.

use std::path::{Path, PathBuf};

use bevy::{ecs::system::SystemParam, prelude::*, tasks::Task};
use host::{AnyOpening, Purpose, SavedGame, Summary, files_in};
use tabletop::FileError;
use wording::t;

use crate::{
    frame::tasks,
    settings::{FileTrouble, Folders},
    table::SitDown,
};

/// Also gives a notice, if the file is damaged and the save before it stands in.
pub fn open_file(
    path: &Path,
    purpose: Purpose,
    folders: &Folders,
) -> Result<(AnyOpening, Option<FileTrouble>), FileError> {
    let saved = SavedGame::read(path)?;
    let trouble = saved.damage().map(|error| FileTrouble::new(t!("fell-back"), error));
    Ok((if purpose == Purpose::Replay { saved.replay() } else { saved.resume(&folders.games()) }, trouble))
}

#[derive(SystemParam)]
pub(super) struct GameOpener<'w> {
    pub folders: Res<'w, Folders>,
    pub tables: MessageWriter<'w, SitDown>,
    pub troubles: MessageWriter<'w, FileTrouble>,
}

impl GameOpener<'_> {
    /// The file is read afresh, since another copy of the program may have played on since it was listed.
    pub fn open(&mut self, path: &Path, purpose: Purpose) {
        match open_file(path, purpose, &self.folders) {
            Ok((opening, trouble)) => {
                self.tables.write(SitDown::new(opening, Vec::new()));
                self.troubles.write_batch(trouble);
            }
            Err(error) => _ = self.troubles.write(FileTrouble::new(t!("cannot-open"), &error)),
        }
    }
}

pub(super) struct Unfinished {
    pub path: PathBuf,
    pub summary: Summary,
}

/// The game that Continue leads to: the latest save that opens.
#[derive(Default)]
pub(super) struct LastGame {
    searching: Option<Task<Option<Unfinished>>>,
    /// A search has ended, so that `found` can be believed.
    pub known: bool,
    pub found: Option<Unfinished>,
}

impl LastGame {
    pub fn search(&mut self, folders: &Folders) {
        let saves = folders.games().saves();
        let read = |path: PathBuf| Some(Unfinished { summary: SavedGame::read(&path).ok()?.summary(), path });
        self.searching = tasks::start(move || files_in(&saves).into_iter().find_map(read));
    }

    pub fn take_result(&mut self) {
        if let Some(found) = tasks::finished(&mut self.searching) {
            (self.known, self.found) = (true, found);
        }
    }

    pub fn is_working(&self) -> bool {
        tasks::is_running(&self.searching)
    }
}
