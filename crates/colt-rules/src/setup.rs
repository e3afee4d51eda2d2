use serde::{Deserialize, Serialize};
use tabletop::{MAX_SEATS, Seat};

use crate::{Bandit, Bandits, RoundCard, RoundEvent, Wagon, round::ROUNDS};

/// Gangs and expert decks exclude each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Decks {
    #[default]
    Standard,
    Gangs,
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Options {
    pub powers: bool,
    pub events: bool,
    pub gunslinger: bool,
    pub decks: Decks,
}

impl Options {
    pub const fn usual(seats: usize) -> Options {
        let decks = if seats == 2 { Decks::Gangs } else { Decks::Standard };
        Options { powers: true, events: true, gunslinger: seats != 2, decks }
    }
}

/// Fixes what is otherwise left to chance, for lessons and tests.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Script {
    /// From the front.
    pub wagons: Vec<Wagon>,
    pub rounds: Vec<RoundCard>,
    pub first: Seat,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// By seat: the bandit, and the partner in a gang. `None` is dealt at random.
    pub bandits: Vec<[Option<Bandit>; 2]>,
    pub options: Options,
    pub script: Option<Script>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("Colt Express is for 2 to 6 players, not {0}")]
    Players(usize),
    #[error("gangs are for 2 or 3 players")]
    TooManyGangs,
    #[error("only a gang has a second bandit")]
    PartnerWithoutGang,
    #[error("{} is chosen twice", .0.name())]
    ChosenTwice(Bandit),
    #[error("the script does not fit the table")]
    Script,
}

impl Setup {
    /// Random bandits and the usual options.
    pub fn usual(seats: usize) -> Setup {
        Setup { bandits: vec![[None; 2]; seats], options: Options::usual(seats), script: None }
    }

    pub(crate) fn wagons(&self) -> usize {
        self.bandits.len() + usize::from(self.options.decks == Decks::Gangs)
    }

    /// The bandits that are spoken for, if the set-up can be played.
    pub(crate) fn check(&self) -> Result<Bandits, SetupError> {
        let seats = self.bandits.len();
        let gangs = self.options.decks == Decks::Gangs;
        if !(2..=MAX_SEATS).contains(&seats) {
            return Err(SetupError::Players(seats));
        }
        if gangs && seats > 3 {
            return Err(SetupError::TooManyGangs);
        }
        if !gangs && self.bandits.iter().any(|[_, partner]| partner.is_some()) {
            return Err(SetupError::PartnerWithoutGang);
        }
        if self.script.as_ref().is_some_and(|script| !script.fits(seats, self.wagons())) {
            return Err(SetupError::Script);
        }
        self.bandits.iter().flatten().flatten().try_fold(Bandits::default(), |taken, &bandit| {
            if taken.contains(bandit) { Err(SetupError::ChosenTwice(bandit)) } else { Ok(taken.with(bandit)) }
        })
    }
}

impl Script {
    fn fits(&self, seats: usize, wagons: usize) -> bool {
        let different = Wagon::ALL.iter().filter(|wagon| self.wagons.contains(wagon)).count();
        let early_hostages = self.rounds.iter().rev().skip(1).any(|card| card.event == Some(RoundEvent::HostageTaking));
        self.wagons.len() == wagons
            && different == wagons
            && (1..=ROUNDS).contains(&self.rounds.len())
            && self.rounds.iter().all(|card| !card.turns.is_empty())
            && !early_hostages
            && self.first.index() < seats
    }
}
