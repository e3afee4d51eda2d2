//! Speaking to a phone in its own language, on any thread.

use std::sync::LazyLock;

use bevy::log::warn;
use wording::{Language, Phrase, Words};

use super::page::{Portrait, Way};
use crate::ui::Character;

static WORDS: LazyLock<Vec<Words>> = LazyLock::new(|| Language::ALL.iter().copied().map(Words::new).collect());

pub struct Voice {
    words: &'static Words,
    /// What each seat is called.
    seats: Vec<Phrase>,
}

impl Voice {
    pub fn new(language: Language, seats: Vec<Phrase>) -> Voice {
        Voice { words: WORDS.iter().find(|words| words.language == language).unwrap_or(&WORDS[0]), seats }
    }

    pub fn say(&self, phrase: Phrase) -> String {
        let mut faults = Vec::new();
        let text = self.words.say(&self.naming_seats(phrase), &mut faults);
        faults.iter().for_each(|fault| warn!("{fault}"));
        text
    }

    pub fn portrait(&self, character: &Character) -> Portrait {
        let colour = character.colour.to_hex()[.."#rrggbb".len()].to_owned();
        Portrait { name: self.say(character.title()), portrait: character.portrait.clone(), colour }
    }

    pub(super) fn way(&self, key: &str, label: Phrase) -> Way {
        Way { key: key.to_owned(), label: self.say(label) }
    }

    fn naming_seats(&self, phrase: Phrase) -> Phrase {
        match phrase {
            Phrase::Seat(seat) => self.seats.get(seat.index()).cloned().unwrap_or_default(),
            Phrase::List(parts, between) => {
                Phrase::list(parts.into_iter().map(|part| self.naming_seats(part)), between)
            }
            Phrase::Message(key, values) => {
                Phrase::Message(key, values.into_iter().map(|(name, value)| (name, self.naming_seats(value))).collect())
            }
            other => other,
        }
    }
}
