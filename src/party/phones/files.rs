//! All that a phone can fetch: its page, and the game's pictures.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::LazyLock,
};

use crate::assets;

/// Differs whenever the page does, so that a tab left open from another release loads it again.
pub(super) static RELEASE: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = DefaultHasher::new();
    assets::list("phone", "").hash(&mut hasher);
    format!("{:x}", hasher.finish())
});

/// Any code gets the page, so that fetching it tells nobody whether theirs is right.
pub(super) fn at(path: &str) -> Option<&'static [u8]> {
    let path = path.strip_prefix('/')?;
    match path.split_once('/') {
        Some(("phone" | "art", _)) => assets::bytes(path),
        None if !path.contains('.') => assets::bytes("phone/index.html"),
        _ => None,
    }
}
