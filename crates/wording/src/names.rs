//! Names and causes that are the same in every game.

use std::io::{self, ErrorKind};

use tabletop::{Clue, Flaw, GameName, Player, Sitter, Temper};

use crate::{phrase::Phrase, t};

pub fn game(game: GameName) -> Phrase {
    t!(match game {
        GameName::Colt => "game-colt",
        GameName::Malpaso => "game-malpaso",
    })
}

pub fn sitter(sitter: Sitter) -> Phrase {
    match sitter {
        Sitter::Human => t!("human"),
        Sitter::Bot(bot) => t!(format!("bot-{bot}")),
    }
}

pub fn temper(temper: Temper) -> Phrase {
    t!(format!("temper-{temper}"))
}

pub fn temper_about(temper: Temper) -> Phrase {
    t!(format!("temper-{temper}-about"))
}

/// A bandit, a gang or a side, from [`crate::Narrated::characters`].
pub fn characters(ids: &[&'static str]) -> Phrase {
    match *ids {
        [first, second] => t!("gang", first = t!(first), second = t!(second)),
        _ => Phrase::list(ids.iter().map(|&id| t!(id)), ", "),
    }
}

/// The player's own name, or else their characters'.
pub fn player(player: &Player, ids: &[&'static str]) -> Phrase {
    if player.name.is_empty() { characters(ids) } else { player.name.clone().into() }
}

/// Why a file was refused.
pub fn flaw(flaw: &Flaw) -> Phrase {
    match (flaw, flaw.clue()) {
        (Flaw::Io(error), _) => refusal(error),
        (Flaw::TooLarge, _) => t!("flaw-too-large"),
        (Flaw::TooDeep, _) => t!("flaw-too-deep"),
        (Flaw::CutShort, _) => t!("flaw-cut-short"),
        (Flaw::NotARecord | Flaw::OtherGame, _) => t!("flaw-not-a-record"),
        (Flaw::Newer, _) => t!("flaw-newer"),
        (_, Some(Clue::Missing { line, word })) => t!("flaw-missing", line = line, word = word.to_owned()),
        (_, Some(Clue::Repeated { line, word })) => t!("flaw-repeated", line = line, word = word.to_owned()),
        (_, Some(Clue::Unknown { line, word })) => t!("flaw-unknown", line = line, word = word.to_owned()),
        (_, Some(Clue::Unreadable { line })) => t!("flaw-unreadable", line = line),
        (_, Some(Clue::Choice(number))) => t!("flaw-illegal-choice", number = number),
        (Flaw::Damaged(names), _) => t!("flaw-damaged", detail = names.clone()),
        (Flaw::Illegal(_), _) => t!("flaw-illegal"),
    }
}

/// The system's own words are English, so they are the last resort.
fn refusal(error: &io::Error) -> Phrase {
    t!(match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => "flaw-disk-full",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "flaw-forbidden",
        ErrorKind::NotFound => "flaw-not-found",
        ErrorKind::IsADirectory => "flaw-is-folder",
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => "flaw-no-folder",
        ErrorKind::ResourceBusy => "flaw-busy",
        _ => return t!("flaw-io", detail = error.to_string()),
    })
}
