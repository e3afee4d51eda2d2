use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::UnknownName;

/// A bot's character: what it prefers among choices that are nearly as good as each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Temper {
    #[default]
    Cool,
    TriggerHappy,
    Greedy,
    Vengeful,
    Cautious,
}

impl Temper {
    pub const ALL: &[Temper] =
        &[Temper::Cool, Temper::TriggerHappy, Temper::Greedy, Temper::Vengeful, Temper::Cautious];

    pub const fn name(self) -> &'static str {
        ["cool", "trigger-happy", "greedy", "vengeful", "cautious"][self as usize]
    }
}

impl FromStr for Temper {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Temper, UnknownName> {
        let mut all = Temper::ALL.iter().copied();
        let expected = || Temper::ALL.iter().map(|temper| temper.name()).collect::<Vec<_>>().join(", ");
        all.find(|temper| temper.name().eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| UnknownName { found: name.to_owned(), expected: expected() })
    }
}

impl fmt::Display for Temper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
