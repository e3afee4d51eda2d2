use serde::{Deserialize, Serialize};

use crate::Effect;

pub(crate) const GUARDIANS: usize = 19;
pub(crate) const STARTERS: usize = 7;

/// One of the 19. [`crate::Content::guardian`] tells who.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Guardian(u8);

impl Guardian {
    pub fn all() -> impl Iterator<Item = Guardian> {
        (0..GUARDIANS as u8).map(Guardian)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl TryFrom<u8> for Guardian {
    type Error = String;

    fn try_from(index: u8) -> Result<Guardian, String> {
        Guardian::all().nth(index.into()).ok_or_else(|| format!("there is no guardian {index}"))
    }
}

impl From<Guardian> for u8 {
    fn from(guardian: Guardian) -> u8 {
        guardian.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GuardianSpec {
    pub id: String,
    /// The lowest dies first.
    pub rank: u8,
    /// In play from the start, rather than a recruit.
    #[serde(default)]
    pub starts: bool,
    #[serde(default)]
    pub arrival: Option<Effect>,
    #[serde(default)]
    pub death: Option<Effect>,
}

/// A guardian in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub guardian: Guardian,
    /// Has a True Grit token.
    pub grit: bool,
}
