//! What helps a player to take a game up again.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::{file, header};

/// A record's bookmark comes straight after its versions, well within this.
const HEAD_BYTES: u64 = 512;

/// A record that was written without one has a blank one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Bookmark {
    /// Milliseconds since 1970. Unlike the file's own date, it survives a copy.
    pub last_move: Option<i64>,
    /// The game was begun with its introduction.
    pub guided: bool,
}

impl Bookmark {
    /// Reads only the head of the file, so it is quick and says nothing of the rest.
    pub fn in_file(path: &Path) -> Bookmark {
        let head = file::read_head(path, HEAD_BYTES).map(|bytes| file::decode(&bytes)).unwrap_or_default();
        header::field(&head, "bookmark").unwrap_or_default()
    }

    pub(crate) fn is_blank(&self) -> bool {
        *self == Bookmark::default()
    }
}
