//! Everything that players read comes from the Fluent files under `assets/text`.

mod phrase;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use serde::{Deserialize, Serialize};

pub use phrase::Phrase;

use crate::assets;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    English,
    Spanish,
    German,
}

impl Language {
    pub const ALL: [Language; 3] = [Language::English, Language::Spanish, Language::German];

    pub fn code(self) -> &'static str {
        ["en", "es", "de"][self as usize]
    }

    /// In itself, so that whoever is lost in another language can find it.
    pub fn own_name(self) -> &'static str {
        ["English", "Español", "Deutsch"][self as usize]
    }

    /// The first of these locales that we speak.
    pub fn among(locales: impl IntoIterator<Item = String>) -> Language {
        let spoken = |locale: String| {
            Language::ALL.into_iter().find(|language| locale.split(['-', '_', '.']).next() == Some(language.code()))
        };
        locales.into_iter().find_map(spoken).unwrap_or_default()
    }

    pub fn source(self) -> String {
        assets::list(&format!("text/{}", self.code()), ".ftl")
            .iter()
            .map(|(_, text)| String::from_utf8_lossy(text) + "\n")
            .collect()
    }
}

pub struct Words {
    pub language: Language,
    /// What each seat is called in the game under way.
    pub seats: Vec<Phrase>,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub fn new(language: Language) -> Words {
        let mut bundle =
            FluentBundle::new_concurrent(vec![language.code().parse().expect("our codes are well formed")]);
        // The fonts have no glyphs for the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        for source in [Language::English.source(), language.source()] {
            bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable));
        }
        Words { language, seats: Vec::new(), bundle }
    }

    /// A missing message or argument is added to `faults`, and shows as its name.
    pub fn say(&self, phrase: &Phrase, faults: &mut Vec<String>) -> String {
        match phrase {
            Phrase::Plain(text) => text.clone(),
            Phrase::Number(number) => number.to_string(),
            Phrase::Seat(seat) => self.seats.get(seat.index()).map(|name| self.say(name, faults)).unwrap_or_default(),
            Phrase::List(parts, between) => {
                parts.iter().map(|part| self.say(part, faults)).collect::<Vec<_>>().join(between)
            }
            Phrase::Message(key, arguments) => {
                let Some(pattern) = self.bundle.get_message(key).and_then(|message| message.value()) else {
                    faults.push(format!("there is no message {key}"));
                    return key.to_string();
                };
                let mut value = |phrase: &Phrase| match phrase {
                    Phrase::Number(number) => FluentValue::from(*number),
                    other => FluentValue::from(self.say(other, faults)),
                };
                let arguments: FluentArgs<'_> = arguments.iter().map(|(name, phrase)| (*name, value(phrase))).collect();
                let mut errors = Vec::new();
                let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
                faults.extend(errors.iter().map(|error| format!("{key}: {error}")));
                text
            }
        }
    }
}
