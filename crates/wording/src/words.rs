use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use crate::{language::Language, phrase::Phrase};

#[non_exhaustive]
pub struct Words {
    pub language: Language,
    /// What each seat is called in the game under way.
    pub seats: Vec<Phrase>,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub fn new(language: Language) -> Words {
        let mut bundle = FluentBundle::new_concurrent(vec![language.identifier()]);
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
