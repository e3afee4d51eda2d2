//! A bot as the command line names it: `legend`, or `legend:greedy`.

use std::{fmt, str::FromStr};

use tabletop::{Bot, GameName, Temper, UnknownName};

#[derive(Clone, Copy)]
pub struct Entrant {
    pub bot: Bot,
    pub temper: Temper,
}

impl Entrant {
    /// A temper that would be ignored is refused, so that nobody counts its games as that temper's.
    pub fn check(self, game: GameName) -> Result<(), String> {
        let heeded = self.temper == Temper::Cool || game == GameName::Colt && Bot::LEVELS.contains(&self.bot);
        heeded
            .then_some(())
            .ok_or_else(|| format!("{self}: only the four levels have tempers, and only in Colt Express"))
    }
}

impl FromStr for Entrant {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Entrant, UnknownName> {
        let (bot, temper) = name.split_once(':').unwrap_or((name, Temper::Cool.name()));
        Ok(Entrant { bot: bot.parse()?, temper: temper.parse()? })
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.temper == Temper::Cool { self.bot.fmt(f) } else { f.pad(&format!("{}:{}", self.bot, self.temper)) }
    }
}
