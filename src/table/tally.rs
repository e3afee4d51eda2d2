use bevy::prelude::Resource;
use tabletop::{MAX_SEATS, Outcome, Seat};

/// A run of rematches.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Tally {
    pub games: u32,
    /// Of the game at the table, once it has been shown and counted.
    pub outcome: Option<Outcome>,
    wins: [u32; MAX_SEATS],
}

impl Tally {
    pub fn wins(&self, seat: Seat) -> u32 {
        self.wins[seat.index()]
    }

    pub(super) fn count(&mut self, outcome: &Outcome) {
        self.games += 1;
        outcome.winners.iter().for_each(|winner| self.wins[winner.index()] += 1);
        self.outcome = Some(outcome.clone());
    }

    pub(super) fn for_rematch(&self) -> Tally {
        Tally { outcome: None, ..self.clone() }
    }
}
