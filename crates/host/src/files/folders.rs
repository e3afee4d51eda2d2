use std::{
    fs,
    path::{Path, PathBuf},
};

use tabletop::Bookmark;

use super::slot::EARLIER;

/// Where games are kept.
#[derive(Clone, Debug)]
pub struct GameFolders(PathBuf);

impl GameFolders {
    pub fn under(root: &Path) -> GameFolders {
        GameFolders(root.to_owned())
    }

    pub fn saves(&self) -> PathBuf {
        self.0.join("saves")
    }

    pub fn replays(&self) -> PathBuf {
        self.0.join("replays")
    }

    pub fn results(&self) -> PathBuf {
        self.0.join("results")
    }
}

/// The games in a folder, last played first. One that has only its earlier save left is listed too.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let games = entries
        .filter(|entry| entry.path().extension().is_some_and(|extension| extension == "ron" || extension == EARLIER));
    let mut dated: Vec<_> =
        games.map(|entry| (last_played(&entry.path()), entry.path().with_extension("ron"))).collect();
    dated.sort_by(|a, b| b.cmp(a));
    let mut seen = std::collections::HashSet::new();
    dated.into_iter().map(|(_, path)| path).filter(|path| seen.insert(path.clone())).collect()
}

/// In milliseconds since 1970. Only a file that does not say goes by its own date, which a copy or a sync changes.
fn last_played(path: &Path) -> Option<i64> {
    let file = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    let written = || Some(jiff::Timestamp::try_from(file.modified().ok()?).ok()?.as_millisecond());
    Bookmark::in_file(path).last_move.or_else(written)
}
