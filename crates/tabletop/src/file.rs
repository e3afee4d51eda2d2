//! Reading files that anyone may have edited, and writing files that a crash cannot tear.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

use crate::{FileError, Flaw};

pub(crate) const MAX_BYTES: u64 = 4 * 1024 * 1024;
/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// A file's text, as UTF-8 or as the UTF-16 that Windows editors write, less any byte-order mark.
pub fn read_text(path: &Path) -> Result<String, FileError> {
    let read = || -> Result<String, Flaw> {
        let bytes = read_head(path, MAX_BYTES + 1)?;
        if bytes.len() as u64 > MAX_BYTES { Err(Flaw::TooLarge) } else { Ok(decode(&bytes)) }
    };
    read().map_err(|flaw| flaw.in_file(path))
}

pub(crate) fn read_head(path: &Path, length: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn decode(bytes: &[u8]) -> String {
    // A byte-order mark overrides the encoding named.
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Readers see the old file or the new one, whenever the program dies. A symbolic link stays, and its target keeps
/// its mode. A pipe or a device is written to as it is, and a folder is refused.
pub fn write_atomically(path: &Path, text: &str) -> Result<(), FileError> {
    let write = || match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(is_a_folder()),
        Ok(found) if !found.is_file() => File::options().write(true).open(path)?.write_all(text.as_bytes()),
        _ => replace(&behind_links(path)?, text),
    };
    write().map_err(|error| Flaw::Io(error).in_file(path))
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    // `file_name` overlooks a trailing `/` or `/.`.
    let spelt = path.as_os_str().as_encoded_bytes();
    if !path.file_name().is_some_and(|name| spelt.ends_with(name.as_encoded_bytes())) {
        return Err(is_a_folder());
    }
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

/// Unlike `fs::canonicalize`, this follows a link to a file that does not exist yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MAX_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        path.set_file_name(fs::read_link(&path)?);
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
}

fn is_a_folder() -> io::Error {
    io::Error::new(ErrorKind::IsADirectory, "it names a folder, not a file")
}
