//! Names and causes that are the same in every game.

use tabletop::{Flaw, GameName, Player, Sitter};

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
    match flaw {
        Flaw::Io(error) => t!("flaw-io", detail = error.to_string()),
        Flaw::TooLarge => t!("flaw-too-large"),
        Flaw::TooDeep => t!("flaw-too-deep"),
        Flaw::CutShort => t!("flaw-cut-short"),
        Flaw::NotARecord | Flaw::OtherGame => t!("flaw-not-a-record"),
        Flaw::Newer => t!("flaw-newer"),
        Flaw::Damaged(detail) => t!("flaw-damaged", detail = detail.clone()),
        Flaw::Illegal(detail) => t!("flaw-illegal", detail = detail.clone()),
    }
}
