//! What the commands need to know of each game.

use bots::Judged;
use colt_rules::{Colt, Decks, Options, Setup};
use tabletop::{Game, Outcome, Record, Seat};

use crate::{
    Fallible,
    cli::{DecksFlag, OnOff, RuleFlags},
    habits::{self, Habits},
};

pub trait Simulated: Judged {
    /// Whether the arena moves the bots round the table from game to game.
    const ROTATES: bool;
    const USUAL_PLAYERS: usize;

    fn setup(seats: usize, rules: &RuleFlags) -> Fallible<Self::Setup>;

    /// What the arena should note about a finished game, besides which bot won.
    fn measures(record: &Record<Self>, outcome: &Outcome) -> Vec<Measure>;

    fn habits(_record: &Record<Self>, _seat: Seat) -> Habits {
        Habits::new()
    }
}

/// A share from 0 to 1, which the arena averages over the games that report it.
pub struct Measure {
    pub group: &'static str,
    pub name: String,
    pub share: f64,
}

impl Simulated for Colt {
    const ROTATES: bool = true;
    const USUAL_PLAYERS: usize = 4;

    fn setup(seats: usize, rules: &RuleFlags) -> Fallible<Setup> {
        let (usual, asked) = (Colt::usual_setup(seats)?, &rules.colt);
        let on = |switch: Option<OnOff>, usually| switch.map_or(usually, |switch| switch == OnOff::On);
        let options = Options {
            powers: on(asked.powers, usual.options.powers),
            events: on(asked.events, usual.options.events),
            gunslinger: on(asked.gunslinger, usual.options.gunslinger),
            decks: match asked.decks {
                None => usual.options.decks,
                Some(DecksFlag::Standard) => Decks::Standard,
                Some(DecksFlag::Gangs) => Decks::Gangs,
                Some(DecksFlag::Expert) => Decks::Expert,
            },
        };
        Ok(Setup { options, ..usual })
    }

    fn habits(record: &Record<Colt>, seat: Seat) -> Habits {
        habits::of_colt(record, seat)
    }

    fn measures(record: &Record<Colt>, outcome: &Outcome) -> Vec<Measure> {
        let table = record.position().table();
        let of_seat = |seat| {
            let share = outcome.share(seat);
            table.crew(seat).iter().map(move |bandit| Measure { group: "bandits", name: bandit.name().into(), share })
        };
        Seat::all(table.seats()).flat_map(of_seat).collect()
    }
}
