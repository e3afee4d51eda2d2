//! The part of a set-up that is remembered for next time.

use colt_rules::{Bandit, Bandits, Decks, Options};
use serde::{Deserialize, Serialize};
use tabletop::{Bot, MAX_SEATS, Sitter, Temper};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatPlan {
    pub sitter: Sitter,
    pub name: String,
    /// A bot's, in Colt Express.
    pub temper: Temper,
    /// The bandit and a gang's partner; `None` is random.
    pub bandits: [Option<Bandit>; 2],
}

impl SeatPlan {
    /// What a plate has room for.
    pub const NAME_LENGTH: usize = 10;

    /// As much of a text as a name can hold.
    pub fn as_name(text: &str) -> String {
        text.chars().filter(|letter| !letter.is_control()).take(SeatPlan::NAME_LENGTH).collect()
    }

    pub fn is_name(text: &str) -> bool {
        SeatPlan::as_name(text) == text
    }
}

impl Default for SeatPlan {
    fn default() -> SeatPlan {
        SeatPlan { sitter: Sitter::Bot(Bot::Outlaw), name: String::new(), temper: Temper::Cool, bandits: [None; 2] }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LastSetup {
    pub colt: Vec<SeatPlan>,
    pub options: Options,
    pub memory_rules: bool,
    pub malpaso: [SeatPlan; 2],
}

impl Default for LastSetup {
    fn default() -> LastSetup {
        let seat = |sitter| SeatPlan { sitter, ..SeatPlan::default() };
        let (you, greenhorn) = (seat(Sitter::Human), seat(Sitter::Bot(Bot::Greenhorn)));
        let colt = vec![you.clone(), greenhorn.clone(), greenhorn.clone(), SeatPlan::default()];
        LastSetup { colt, options: Options::usual(4), memory_rules: false, malpaso: [you, greenhorn] }
    }
}

impl LastSetup {
    /// Two players have defaults of their own.
    pub fn resize(&mut self, seats: usize) {
        if (seats == 2) != (self.colt.len() == 2) {
            let Options { gunslinger, decks, .. } = Options::usual(seats);
            self.options = Options { gunslinger, decks, ..self.options };
        }
        self.colt.resize(seats, SeatPlan::default());
        self.mend();
    }

    /// Gangs need two bandits a player.
    pub fn decks_on_offer(&self) -> &'static [Decks] {
        let all = &[Decks::Standard, Decks::Expert, Decks::Gangs];
        if 2 * self.colt.len() <= Bandit::ALL.len() { all } else { &all[..2] }
    }

    pub fn taken(&self) -> Bandits {
        self.colt.iter().flat_map(|seat| seat.bandits).flatten().collect()
    }

    /// Makes it a set-up that can be played, keeping all that it can.
    pub fn mend(&mut self) {
        self.colt.resize(self.colt.len().clamp(2, MAX_SEATS), SeatPlan::default());
        if !self.decks_on_offer().contains(&self.options.decks) {
            self.options.decks = Decks::Standard;
        }
        let mut taken = Bandits::default();
        for seat in self.colt.iter_mut().chain(&mut self.malpaso) {
            seat.name = SeatPlan::as_name(&seat.name);
            seat.bandits[1].take_if(|_| self.options.decks != Decks::Gangs);
            for choice in &mut seat.bandits {
                choice.take_if(|bandit| taken.contains(*bandit));
                taken = choice.map_or(taken, |bandit| taken.with(bandit));
            }
        }
    }
}
