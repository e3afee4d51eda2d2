//! A game's files. Each game has its own, so that no game ever overwrites another.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use tabletop::{FileError, Flaw};

pub(super) const EARLIER: &str = "bak";
pub(super) const GUESTS: &str = "guests";
const COPY: &str = "guest-";

/// The place of one game under way. Nothing else writes there while this lives, in this program or another copy.
#[derive(Debug)]
pub(crate) struct Slot {
    path: PathBuf,
    /// `None` on a disk that takes no locks, or nothing at all.
    lock: Option<File>,
    /// The fallback of a damaged save, which goes once this slot holds the game.
    replaces: Option<PathBuf>,
}

impl Slot {
    pub fn new(folder: &Path) -> Slot {
        let name = format!("{}-{:08x}.ron", jiff::Zoned::now().strftime("%Y-%m-%d-%H%M%S"), rand::random::<u32>());
        let path = folder.join(name);
        Slot { lock: lock(&path).ok().flatten(), path, replaces: None }
    }

    /// For a game that another computer hosted. Sent twice, it is still filed once.
    pub fn for_copy(folder: &Path, started: i64, seed: u64) -> Slot {
        Slot { path: folder.join(format!("{COPY}{started}-{:08x}.ron", seed as u32)), lock: None, replaces: None }
    }

    pub fn is_copy(&self) -> bool {
        self.path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(COPY))
    }

    /// Takes up a save again. If another copy is playing it, or it is `damaged`, play goes on in a new slot.
    pub fn resume(folder: &Path, path: &Path, damaged: bool) -> Slot {
        let ours = path
            .parent()
            .and_then(|parent| parent.canonicalize().ok())
            .is_some_and(|parent| folder.canonicalize().is_ok_and(|folder| folder == parent));
        let ours = ours && path.extension().is_some_and(|extension| extension == "ron");
        match ours.then(|| lock(path)) {
            Some(Ok(lock)) if !damaged => Slot { path: path.to_owned(), lock, replaces: None },
            Some(Ok(lock)) => {
                drop(Slot { path: path.to_owned(), lock, replaces: None });
                let mut slot = Slot::new(folder);
                slot.replaces = Some(path.with_extension(EARLIER));
                slot
            }
            _ => Slot::new(folder),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Keeps the save before this one, to fall back on.
    pub fn write(&self, text: &str) -> Result<(), FileError> {
        if self.path.exists() {
            fs::rename(&self.path, self.path.with_extension(EARLIER))
                .map_err(|error| Flaw::Io(error).in_file(&self.path))?;
        }
        tabletop::write_atomically(&self.path, text)?;
        self.replaces.as_deref().map_or(Ok(()), remove)
    }

    pub fn write_guest_list(&self, text: &str) -> Result<(), FileError> {
        tabletop::write_atomically(&self.path.with_extension(GUESTS), text)
    }

    pub fn clear(&self) -> Result<(), FileError> {
        remove(&self.path.with_extension(EARLIER))
            .and(remove(&self.path))
            .and(remove(&self.path.with_extension(GUESTS)))
    }
}

/// Deletes a game's files at the player's wish, unless another copy of the program is playing it.
pub fn delete_game(path: &Path) -> Result<(), FileError> {
    let lock = lock(path).map_err(|error| Flaw::Io(error).in_file(path))?;
    Slot { path: path.to_owned(), lock, replaces: None }.clear()
}

impl Drop for Slot {
    fn drop(&mut self) {
        if self.lock.is_some() {
            // One left behind by a crash does no harm either.
            drop(fs::remove_file(self.path.with_extension("lock")));
        }
    }
}

/// Fails only if somebody else holds the lock.
fn lock(save: &Path) -> io::Result<Option<File>> {
    let opened =
        save.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| File::create(save.with_extension("lock")));
    let Ok(file) = opened else { return Ok(None) };
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => {
            Err(io::Error::new(io::ErrorKind::ResourceBusy, "another copy of the program is playing this game"))
        }
        Err(TryLockError::Error(_)) => Ok(None),
    }
}

fn remove(path: &Path) -> Result<(), FileError> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(Flaw::Io(error).in_file(path)),
        _ => Ok(()),
    }
}
