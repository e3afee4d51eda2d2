use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
use unic_langid::LanguageIdentifier;

static TEXT: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../assets/text");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    #[default]
    English,
    Spanish,
    German,
}

impl Language {
    pub const ALL: &[Language] = &[Language::English, Language::Spanish, Language::German];

    pub fn code(self) -> &'static str {
        ["en", "es", "de"][self as usize]
    }

    /// In itself, so that whoever is lost in another language can find it.
    pub fn own_name(self) -> &'static str {
        ["English", "Español", "Deutsch"][self as usize]
    }

    /// The first of these locales that we speak. A POSIX locale's encoding is ignored.
    pub fn among(locales: impl IntoIterator<Item = String>) -> Language {
        let wanted: Vec<LanguageIdentifier> =
            locales.into_iter().filter_map(|locale| locale.split(['.', '@']).next()?.parse().ok()).collect();
        let spoken: Vec<_> = Language::ALL.iter().map(|language| language.identifier()).collect();
        let best = negotiate_languages(&wanted, &spoken, None, NegotiationStrategy::Filtering);
        let is_best = |language: &Language| best.first() == Some(&&language.identifier());
        Language::ALL.iter().copied().find(is_best).unwrap_or_default()
    }

    /// All of its messages, as Fluent.
    pub fn source(self) -> String {
        let files = TEXT.get_dir(self.code()).into_iter().flat_map(Dir::files);
        files.filter_map(|file| file.contents_utf8()).collect::<Vec<_>>().join("\n")
    }

    pub(crate) fn identifier(self) -> LanguageIdentifier {
        self.code().parse().expect("our codes are well formed")
    }
}
