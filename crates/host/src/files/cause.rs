//! Why a file was refused, in the player's words.

use colt_rules::Colt;
use malpaso_rules::Malpaso;
use tabletop::{FileError, Flaw, Format, Game, GameName, Versions};
use wording::{Phrase, names, t};

/// A newer file is read again for its versions, so this is not for every frame.
pub fn cause_of(error: &FileError) -> Phrase {
    let text = matches!(error.flaw, Flaw::Newer).then(|| tabletop::read_text(&error.path).ok()).flatten();
    text.and_then(|text| newer(Versions::of(&text)?)).unwrap_or_else(|| names::flaw(&error.flaw))
}

fn newer(Versions { format, rules, .. }: Versions) -> Option<Phrase> {
    if format > Format::RECORD.version() {
        return Some(t!("flaw-newer-format", found = format, ours = Format::RECORD.version()));
    }
    let (game, found) = rules?;
    let ours = match game {
        GameName::Colt => Colt::RULES_VERSION,
        GameName::Malpaso => Malpaso::RULES_VERSION,
    };
    (found > ours).then(|| t!("flaw-newer-rules", found = found, ours = ours))
}
