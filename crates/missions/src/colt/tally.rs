//! What has happened on the train that the position no longer shows.

use colt_rules::{Bandit, Deed, Event, Face, Holder};
use tabletop::{Seat, Sink};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub(crate) you: Bandit,
    pub(crate) seat: Seat,
    /// The card being resolved is the player's.
    pub(crate) acting: bool,
    pub(crate) punches: u8,
    pub(crate) misses: u8,
    /// Rivals' cards that did nothing.
    pub(crate) spoiled: u8,
    pub(crate) draws: u8,
    pub(crate) powers: u8,
    pub(crate) loot_lost: u8,
    /// A bit for each action played.
    pub(crate) played: u8,
    /// By bandit: the player's hits on them, the times the player had them caught, and all the bullets they took.
    pub(crate) hits: [u8; 6],
    pub(crate) herded: [u8; 6],
    pub(crate) wounds: [u8; 6],
}

impl Tally {
    pub(crate) fn new(you: Bandit, seat: Seat) -> Tally {
        let (punches, misses, spoiled, draws, powers, loot_lost, played, hits, herded, wounds) = Default::default();
        Tally {
            you,
            seat,
            acting: false,
            punches,
            misses,
            spoiled,
            draws,
            powers,
            loot_lost,
            played,
            hits,
            herded,
            wounds,
        }
    }

    #[inline]
    pub(crate) fn note(&mut self, deed: Deed) {
        deed.wounded().iter().for_each(|bandit| self.wounds[bandit.index()] += 1);
        match deed {
            Deed::Shot { by, target } if by == self.you => self.hits[target.index()] += 1,
            Deed::Punched { by, .. } if by == self.you => self.punches += 1,
            Deed::Caught { bandits } if self.acting => {
                bandits.without(self.you).iter().for_each(|bandit| self.herded[bandit.index()] += 1)
            }
            Deed::Missed { bandit, .. } if bandit == self.you => self.misses += 1,
            Deed::Missed { .. } => self.spoiled += 1,
            Deed::Power(bandit) if bandit == self.you => self.powers += 1,
            Deed::Loot { from: Holder::Bandit(bandit), .. } if bandit == self.you => self.loot_lost += 1,
            _ => {}
        }
    }
}

impl Sink<Event> for Tally {
    #[inline]
    fn emit(&mut self, event: Event) {
        match event {
            Event::Deed(deed) => self.note(deed),
            Event::Revealed { seat, .. } => self.acting = seat == self.seat,
            Event::Struck(_) => self.acting = false,
            Event::Drew { seat, .. } if seat == self.seat => self.draws += 1,
            Event::Played { seat, card: Some(card), face } if seat == self.seat => {
                self.played |= 1 << card.action() as u8;
                self.powers += u8::from(face == Face::Ghost);
            }
            _ => {}
        }
    }
}
