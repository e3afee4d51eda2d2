use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Bot {
    Greenhorn,
    Outlaw,
    Gunslinger,
    Legend,
    Random,
    Reference,
}

impl Bot {
    /// The bots that players meet, weakest first. The other two are yardsticks.
    pub const LEVELS: [Bot; 4] = [Bot::Greenhorn, Bot::Outlaw, Bot::Gunslinger, Bot::Legend];
    pub const ALL: [Bot; 6] = [Bot::Greenhorn, Bot::Outlaw, Bot::Gunslinger, Bot::Legend, Bot::Random, Bot::Reference];

    pub const fn name(self) -> &'static str {
        match self {
            Bot::Greenhorn => "greenhorn",
            Bot::Outlaw => "outlaw",
            Bot::Gunslinger => "gunslinger",
            Bot::Legend => "legend",
            Bot::Random => "random",
            Bot::Reference => "reference",
        }
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{found}' is not one of {expected}")]
pub struct UnknownName {
    pub(crate) found: String,
    pub(crate) expected: String,
}

impl FromStr for Bot {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Bot, UnknownName> {
        Bot::ALL
            .into_iter()
            .find(|bot| bot.name().eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| UnknownName { found: name.to_owned(), expected: Bot::ALL.map(Bot::name).join(", ") })
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Who makes a seat's choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Sitter {
    Human,
    Bot(Bot),
}

impl FromStr for Sitter {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Sitter, UnknownName> {
        if name.trim().eq_ignore_ascii_case("human") {
            return Ok(Sitter::Human);
        }
        name.parse()
            .map(Sitter::Bot)
            .map_err(|error| UnknownName { expected: format!("human, {}", error.expected), ..error })
    }
}
