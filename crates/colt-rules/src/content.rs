//! What is in the box.

use std::{
    collections::HashSet,
    sync::{Arc, LazyLock},
};

use serde::{Deserialize, Serialize};

use crate::{Bandit, MAX_WAGONS, Money, Purses, RoundCard, RoundEvent, Start, round::ROUNDS};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Wagon {
    #[default]
    Baggage,
    SecondClass,
    Dining,
    Saloon,
    Mail,
    FirstClass,
}

impl Wagon {
    pub const ALL: [Wagon; 6] =
        [Wagon::Baggage, Wagon::SecondClass, Wagon::Dining, Wagon::Saloon, Wagon::Mail, Wagon::FirstClass];

    pub const fn name(self) -> &'static str {
        ["baggage", "second-class", "dining", "saloon", "mail", "first-class"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cargo {
    pub wagon: Wagon,
    pub purses: u8,
    pub jewels: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Prices {
    pub starting_purse: Money,
    pub ransom: Money,
    pub jewel: Money,
    pub strongbox: Money,
    pub gunslinger: Money,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Content {
    pub(crate) prices: Prices,
    pub(crate) purses: Vec<Money>,
    pub(crate) jewels: u8,
    pub(crate) neutral_bullets: u8,
    pub(crate) wagons: Vec<Cargo>,
    pub(crate) rounds_for_few: Vec<RoundCard>,
    pub(crate) rounds_for_many: Vec<RoundCard>,
    pub(crate) stations: Vec<RoundCard>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) start: Option<Arc<Start>>,
}

pub(crate) static STANDARD: LazyLock<Content> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/colt/box.ron"))
        .unwrap_or_else(|error| panic!("assets/colt/box.ron: {error}"))
});

impl Content {
    pub fn prices(&self) -> Prices {
        self.prices
    }

    pub fn purses(&self) -> &[Money] {
        &self.purses
    }

    pub fn jewels(&self) -> u8 {
        self.jewels
    }

    pub fn neutral_bullets(&self) -> u8 {
        self.neutral_bullets
    }

    /// The ordinary round cards for this many players.
    pub fn rounds(&self, seats: usize) -> &[RoundCard] {
        if seats <= 4 { &self.rounds_for_few } else { &self.rounds_for_many }
    }

    pub fn stations(&self) -> &[RoundCard] {
        &self.stations
    }

    pub fn start(&self) -> Option<&Start> {
        self.start.as_deref()
    }

    /// The same box, for a game that is dealt by [`Start::setup`].
    pub fn starting(&self, start: Start) -> Result<Content, &'static str> {
        start.check(self).map(|()| Content { start: Some(Arc::new(start)), ..self.clone() })
    }

    fn check(&self) -> Result<(), &'static str> {
        let bandits = Bandit::ALL.len();
        let printed =
            |count: fn(&Cargo) -> u8| self.wagons.iter().map(|cargo| usize::from(count(cargo))).sum::<usize>();
        let wagons: HashSet<Wagon> = self.wagons.iter().map(|cargo| cargo.wagon).collect();
        let named_once = |rounds: &[RoundCard]| {
            let names: HashSet<_> = rounds.iter().chain(&self.stations).map(|card| card.name).collect();
            names.len() == rounds.len() + self.stations.len()
        };
        let decks = [&self.rounds_for_few, &self.rounds_for_many];
        let plain = self.purses.iter().filter(|&&value| value == self.prices.starting_purse).count();
        let rules = [
            (
                self.wagons.len() == usize::from(MAX_WAGONS) && wagons.len() == self.wagons.len(),
                "each of the six wagons must be listed once",
            ),
            (plain >= bandits, "every bandit needs a starting purse"),
            (self.purses.len() >= bandits + printed(|cargo| cargo.purses), "too few purses to fill the wagons"),
            (self.purses.len() + bandits <= Purses::CAPACITY, "too many purses"),
            (usize::from(self.jewels) >= printed(|cargo| cargo.jewels), "too few jewels to fill the wagons"),
            (self.jewels <= 24 && self.neutral_bullets <= 60, "too many jewels or neutral bullets"),
            (decks.iter().all(|rounds| rounds.len() >= ROUNDS) && !self.stations.is_empty(), "too few round cards"),
            (decks.iter().all(|rounds| named_once(rounds)), "a round card is listed twice"),
            (
                decks.into_iter().flatten().all(|card| card.event != Some(RoundEvent::HostageTaking)),
                "hostages are taken only at a station",
            ),
        ];
        rules.into_iter().find(|(holds, _)| !holds).map_or(Ok(()), |(_, fault)| Err(fault))?;
        self.start().map_or(Ok(()), |start| start.check(self))
    }
}

impl Serialize for Content {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Content::serialize(self, serializer)
    }
}

impl<'de> Deserialize<'de> for Content {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Content, D::Error> {
        let content = Content::deserialize(deserializer)?;
        content.check().map_err(serde::de::Error::custom)?;
        Ok(content)
    }
}
