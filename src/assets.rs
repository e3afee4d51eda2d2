//! Everything under `assets/` is inside the program, so that it runs from any folder.

use include_dir::{Dir, include_dir};

static ASSETS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets");

pub fn bytes(path: &str) -> Option<&'static [u8]> {
    ASSETS.get_file(path).map(|file| file.contents())
}

/// The files with this ending in a folder and below it, named from that folder and without the ending.
pub fn list(folder: &str, ending: &str) -> Vec<(String, &'static [u8])> {
    let mut found = Vec::new();
    let mut folders: Vec<&'static Dir<'_>> = ASSETS.get_dir(folder).into_iter().collect();
    while let Some(next) = folders.pop() {
        folders.extend(next.dirs());
        for file in next.files() {
            let path = file.path().to_string_lossy().replace('\\', "/");
            if let Some(name) = path[folder.len() + 1..].strip_suffix(ending) {
                found.push((name.to_owned(), file.contents()));
            }
        }
    }
    found.sort();
    found
}
