use serde::Deserialize;
use wording::{Phrase, t};

/// Who tells a line of a story.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum Speaker {
    Narrator,
    Belle,
    Cheyenne,
    Django,
    Doc,
    Ghost,
    Tuco,
    Marshal,
    Esteban,
    Mapache,
}

impl Speaker {
    /// That of the portrait. The narrator has none.
    pub fn id(self) -> Option<String> {
        match self {
            Speaker::Narrator => None,
            Speaker::Esteban => Some("padre-esteban".to_owned()),
            _ => Some(format!("{self:?}").to_lowercase()),
        }
    }

    pub fn is_of_malpaso(self) -> bool {
        matches!(self, Speaker::Esteban | Speaker::Mapache)
    }

    pub fn name(self) -> Option<Phrase> {
        self.id().map(|id| if self == Speaker::Esteban { t!(format!("guardian-{id}")) } else { t!(id) })
    }
}
