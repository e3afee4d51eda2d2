//! Telling a record, however damaged, from any other file.

use std::borrow::Cow;

use crate::{Flaw, Format, GameName, header};

/// A record's text in the current format, and what its header says. The rest of it may still be flawed.
pub(crate) struct Identified<'a> {
    pub text: Cow<'a, str>,
    pub game: GameName,
    pub rules: u32,
}

/// What a file says of the release that wrote it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Versions {
    pub format: u32,
    /// The game and its rules version, if the file has them where ours do.
    pub rules: Option<(GameName, u32)>,
}

impl Versions {
    pub fn of(text: &str) -> Option<Versions> {
        let rules = header::field(text, "game").ok().zip(header::field(text, "rules").ok());
        Some(Versions { format: header::field(text, "format").ok()?, rules })
    }
}

/// Which game a record's text is of. The rest of it may still be flawed.
pub fn game_in(text: &str) -> Result<GameName, Flaw> {
    identify(text).map(|record| record.game)
}

pub(crate) fn identify(text: &str) -> Result<Identified<'_>, Flaw> {
    let identified = Format::RECORD.up_to_date(text).and_then(|text| {
        Ok(Identified { game: header::field(&text, "game")?, rules: header::field(&text, "rules")?, text })
    });
    identified.map_err(|flaw| unless_another_file(flaw, text))
}

/// What is wrong with a header matters only if the text looks meant for a record.
fn unless_another_file(flaw: Flaw, text: &str) -> Flaw {
    let start = text.trim_start_matches('\u{feff}').trim_start();
    let has = |field| text.contains(field);
    match flaw {
        _ if "(format:".starts_with(&start.split_whitespace().take(3).collect::<String>()) => Flaw::CutShort,
        // Any picture or program has enough stray brackets to look deep.
        Flaw::TooDeep if !start.starts_with(['(', '[', '{']) && !has("format:") => Flaw::NotARecord,
        Flaw::CutShort if !has("format:") => Flaw::NotARecord,
        // A result has a format and a game too.
        Flaw::Damaged(_) if !(has("format:") && has("game:") && (has("rules:") || has("seed:"))) => Flaw::NotARecord,
        flaw => flaw,
    }
}
