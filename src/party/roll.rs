//! A lobby as its visitors see it, and what they can ask of it.

use colt_rules::{Bandit, Decks, Options};
use serde::{Deserialize, Serialize};
use tabletop::{GameName, MAX_SEATS, Seat};

use super::guest_list::Away;
use crate::settings::SeatPlan;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roll {
    pub game: GameName,
    pub seats: Vec<RollSeat>,
    pub options: Options,
    pub memory_rules: bool,
    /// How many more could sit down, of phones and of computers' players.
    pub room: [usize; 2],
    /// The seat that the next phone would get.
    pub next: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RollSeat {
    pub plan: SeatPlan,
    pub away: Option<Away>,
    /// `None` for a bot, and for a seat that is still waiting for its player.
    pub ready: Option<bool>,
}

impl Roll {
    pub fn room_for(&self, away: Away) -> usize {
        self.room[away as usize]
    }

    /// How many bandits a player picks.
    pub(super) fn slots(&self) -> usize {
        1 + usize::from(self.options.decks == Decks::Gangs)
    }

    /// Whether it can be drawn, if another computer sent it.
    pub(super) fn is_sound(&self) -> bool {
        let most = if self.game == GameName::Malpaso { 2 } else { MAX_SEATS / self.slots() };
        (2..=most).contains(&self.seats.len()) && self.seats.iter().all(|seat| SeatPlan::is_name(&seat.plan.name))
    }
}

/// `player` counts among the visitor's own seats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wish {
    Sit,
    Stand { player: usize },
    Name { player: usize, name: String },
    Pick { player: usize, slot: usize, bandit: Option<Bandit> },
    Ready(bool),
}
