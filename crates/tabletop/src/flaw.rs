//! Why a file is refused.

use std::{
    io,
    path::{Path, PathBuf},
};

#[derive(Debug, thiserror::Error)]
pub enum Flaw {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("it is over 4 MB, far larger than any of our files")]
    TooLarge,
    #[error("it is nested far deeper than any of our files")]
    TooDeep,
    #[error("it is cut short")]
    CutShort,
    #[error("it is not a game record")]
    NotARecord,
    #[error("it is a record of the other game")]
    OtherGame,
    #[error("it comes from a newer version of the game")]
    Newer,
    #[error("it is damaged at {0}")]
    Damaged(String),
    #[error("it is not a legal game: {0}")]
    Illegal(String),
}

impl Flaw {
    pub fn in_file(self, path: &Path) -> FileError {
        FileError { path: path.to_owned(), flaw: self }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{}: {flaw}", path.display())]
pub struct FileError {
    pub path: PathBuf,
    pub flaw: Flaw,
}
