//! Reading files that anyone may have edited, and writing files that a crash cannot tear.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use serde::{Deserialize, de::DeserializeOwned};

use crate::GameName;

pub(crate) const FORMAT_VERSION: u32 = 1;
const MAX_BYTES: u64 = 4 * 1024 * 1024;
const MAX_DEPTH: usize = 32;
/// Commas and opening brackets. The parser takes seconds over 4 MB of them; six bandits make about 6,000.
const MAX_VALUES: usize = 300_000;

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

/// A file's text, as UTF-8 or as the UTF-16 that Windows editors write, less any byte-order mark.
pub fn read_text(path: &Path) -> Result<String, FileError> {
    let read = || -> Result<String, Flaw> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(Flaw::TooLarge);
        }
        let wide = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
            String::from_utf16_lossy(&rest.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect::<Vec<_>>())
        };
        Ok(match bytes.as_slice() {
            [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
            [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
            [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
        })
    };
    read().map_err(|flaw| flaw.in_file(path))
}

/// Readers see the old file or the new one, whenever the program dies.
pub fn write_atomically(path: &Path, text: &str) -> Result<(), FileError> {
    let write = || -> io::Result<()> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    write().map_err(|error| Flaw::Io(error).in_file(path))
}

pub fn parse_ron<T: DeserializeOwned>(text: &str) -> Result<T, Flaw> {
    let text = text.trim_start_matches('\u{feff}');
    if text.len() as u64 > MAX_BYTES {
        return Err(Flaw::TooLarge);
    }
    let closed = brackets_close(text)?;
    if let Some((at, _)) = text.match_indices([',', '(', '[', '{']).nth(MAX_VALUES) {
        let line = text[..=at].lines().count();
        return Err(Flaw::Damaged(format!("line {line}: far more values than any of our files holds")));
    }
    ron::from_str(text).map_err(|error| {
        if closed || error.span.end.line < text.trim_end().lines().count() {
            Flaw::Damaged(format!("line {}: {}", error.span.start.line, error.code).chars().take(200).collect())
        } else {
            Flaw::CutShort
        }
    })
}

/// Also refuses deep nesting, before the parser recurses into it.
fn brackets_close(text: &str) -> Result<bool, Flaw> {
    let (mut depth, mut quoted, mut bytes) = (0usize, false, text.bytes());
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' if quoted => drop(bytes.next()),
            b'"' => quoted = !quoted,
            b'/' if !quoted => match bytes.next() {
                Some(b'/') => drop(bytes.find(|&byte| byte == b'\n')),
                Some(b'*') => {
                    let mut before = 0;
                    bytes.find(|&byte| std::mem::replace(&mut before, byte) == b'*' && byte == b'/');
                }
                _ => {}
            },
            b'(' | b'[' | b'{' if !quoted => depth += 1,
            b')' | b']' | b'}' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > MAX_DEPTH {
            return Err(Flaw::TooDeep);
        }
    }
    Ok(depth == 0)
}

#[derive(Deserialize)]
pub(crate) struct Header {
    format: u32,
    pub game: GameName,
    pub rules: u32,
}

pub(crate) fn header(text: &str) -> Result<Header, Flaw> {
    // The version is read alone first: a newer file may have nothing else in common with ours.
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let start = text.trim_start_matches('\u{feff}').trim_start();
    // We write the header first, so the rest of an unedited file need not be parsed for it.
    if let Some((end, _)) = start.match_indices(',').nth(2)
        && let Ok(header @ Header { format: 1..=FORMAT_VERSION, .. }) = parse_ron(&format!("{})", &start[..end]))
    {
        return Ok(header);
    }
    if "(format:".starts_with(&start.split_whitespace().take(3).collect::<String>()) {
        return Err(Flaw::CutShort);
    }
    let header = parse_ron(text).and_then(|Version { format }| match format {
        0 => Err(Flaw::NotARecord),
        1..=FORMAT_VERSION => parse_ron(text),
        _ => Err(Flaw::Newer),
    });
    header.map_err(|flaw| match flaw {
        // Any picture or program has enough stray brackets to look deep.
        Flaw::TooDeep if !start.starts_with(['(', '[', '{']) && !text.contains("format:") => Flaw::NotARecord,
        Flaw::CutShort if !text.contains("format:") => Flaw::NotARecord,
        Flaw::Damaged(_) if !(text.contains("format:") && text.contains("game:")) => Flaw::NotARecord,
        flaw => flaw,
    })
}

/// Which game a record's text is of. The rest of it may still be flawed.
pub fn game_in(text: &str) -> Result<GameName, Flaw> {
    header(text).map(|header| header.game)
}
