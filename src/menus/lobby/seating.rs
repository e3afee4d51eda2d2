//! Who has which seat so far.

use bevy::prelude::*;
use colt_rules::Decks;
use tabletop::{Bot, GameName, MAX_SEATS, Sitter};

use crate::{
    input::Device,
    party::{Away, Visitor},
    settings::{LastSetup, SeatPlan, Settings},
};

/// Who has sat down in a seat of the plan.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Claim {
    /// A bot, or a player from last time, who shares the host's device until a pad joins.
    #[default]
    Free,
    Host,
    Guest(Guest),
    /// Kept for a phone or a computer that has yet to come.
    Awaited(Away),
    Far(Far),
}

/// A player on a phone or at another computer. In a guest's mirror of a lobby, every person is one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Far {
    pub away: Away,
    /// Only the host knows.
    pub visitor: Option<Visitor>,
    /// The guest's, whose mirror it is.
    pub is_own: bool,
    /// For how many seconds they have been ready, and been gone.
    pub ready: Option<f32>,
    pub absent: f32,
}

impl Far {
    pub fn new(away: Away) -> Far {
        Far { away, visitor: None, is_own: false, ready: None, absent: 0.0 }
    }
}

/// A player with a device and a cursor of their own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Guest {
    pub device: Device,
    /// For how many seconds they have been ready, if they are.
    pub ready: Option<f32>,
}

#[derive(Resource)]
pub struct Lobby {
    pub seed: Option<u64>,
    pub(super) game: GameName,
    /// The device that opened the lobby. It works the shared cursor.
    pub(super) host: Device,
    pub(super) plan: LastSetup,
    pub(super) claims: [Claim; MAX_SEATS],
    /// `None` until somebody chooses.
    pub(super) open_table: Option<bool>,
    pub(super) guided: bool,
    /// The command line has said who sits where, and the game starts once they do.
    pub(super) is_fixed: bool,
    /// Of another computer's lobby.
    pub(super) is_mirror: bool,
}

impl Lobby {
    pub(super) fn new(game: GameName, host: Device, seed: Option<u64>, settings: &Settings) -> Lobby {
        let (plan, guided) = (settings.last_setup.clone(), !settings.malpaso_introduced);
        let mut lobby = Lobby {
            seed,
            game,
            host,
            plan,
            claims: default(),
            open_table: None,
            guided,
            is_fixed: false,
            is_mirror: false,
        };
        if let Some(first) = lobby.seats().iter().position(|seat| seat.sitter == Sitter::Human) {
            lobby.claims[first] = Claim::Host;
        }
        lobby
    }

    pub(super) fn seats(&self) -> &[SeatPlan] {
        if self.game == GameName::Colt { &self.plan.colt } else { &self.plan.malpaso }
    }

    pub(super) fn seats_mut(&mut self) -> &mut [SeatPlan] {
        if self.game == GameName::Colt { &mut self.plan.colt } else { &mut self.plan.malpaso }
    }

    pub(super) fn has_gangs(&self) -> bool {
        self.game == GameName::Colt && self.plan.options.decks == Decks::Gangs
    }

    pub(super) fn guest(&self, seat: usize) -> Option<Guest> {
        if let Claim::Guest(guest) = self.claims[seat] { Some(guest) } else { None }
    }

    pub(super) fn guests(&self) -> impl Iterator<Item = Guest> {
        (0..MAX_SEATS).filter_map(|seat| self.guest(seat))
    }

    pub(super) fn far(&self, seat: usize) -> Option<Far> {
        if let Claim::Far(far) = self.claims[seat] { Some(far) } else { None }
    }

    /// Where a seat is played from, or will be, if not from here.
    pub(super) fn away(&self, seat: usize) -> Option<Away> {
        if let Claim::Awaited(away) | Claim::Far(Far { away, .. }) = self.claims[seat] { Some(away) } else { None }
    }

    /// For whoever has to say that they are ready: for how many seconds they have been.
    pub(super) fn readiness(&self, seat: usize) -> Option<Option<f32>> {
        match self.claims[seat] {
            Claim::Guest(Guest { ready, .. }) | Claim::Far(Far { ready, .. }) => Some(ready),
            Claim::Awaited(_) => Some(None),
            Claim::Free | Claim::Host => None,
        }
    }

    /// Whether this screen chooses a seat's bandits.
    pub(super) fn picks_for(&self, seat: usize) -> bool {
        self.far(seat).map_or(!self.is_mirror, |far| far.is_own)
    }

    pub(super) fn knows(&self, device: Device) -> bool {
        device == self.host || self.guests().any(|guest| guest.device == device)
    }

    /// `None` for a bot, and for a player elsewhere.
    pub(super) fn device(&self, seat: usize) -> Option<Device> {
        (self.seats()[seat].sitter == Sitter::Human && self.away(seat).is_none())
            .then(|| self.guest(seat).map_or(self.host, |guest| guest.device))
    }

    /// One for each person.
    pub(super) fn devices(&self) -> impl Iterator<Item = Device> + Clone {
        (0..self.seats().len()).filter_map(|seat| self.device(seat))
    }

    pub(super) fn has_people(&self) -> bool {
        self.seats().iter().any(|seat| seat.sitter == Sitter::Human)
    }

    pub(super) fn has_room(&self) -> bool {
        self.seat_to_join().is_some()
    }

    pub(super) fn toggle_ready(&mut self, seat: usize) {
        if let Claim::Guest(Guest { ready, .. }) = &mut self.claims[seat] {
            *ready = ready.is_none().then_some(0.0);
        }
    }

    pub(super) fn resize(&mut self, seats: usize) {
        self.plan.resize(seats);
        self.claims[seats..].fill(Claim::Free);
    }

    /// A waiting player's seat, then a bot's, then a new one.
    fn seat_to_join(&self) -> Option<usize> {
        let seats = self.seats();
        let free = (0..seats.len()).filter(|&seat| self.claims[seat] == Claim::Free);
        let added = (self.game == GameName::Colt && seats.len() < MAX_SEATS).then_some(seats.len());
        free.min_by_key(|&seat| seats[seat].sitter != Sitter::Human).or(added).filter(|_| !self.is_fixed)
    }

    /// Returns whether there was room.
    pub(super) fn join(&mut self, device: Device) -> bool {
        let Some(seat) = self.seat_to_join() else { return false };
        if seat == self.seats().len() {
            self.resize(seat + 1);
        }
        self.seats_mut()[seat].sitter = Sitter::Human;
        self.claims[seat] = Claim::Guest(Guest { device, ready: None });
        true
    }

    pub(super) fn leave(&mut self, seat: usize) {
        if let Some(far) = self.far(seat) {
            self.seats_mut()[seat].name.clear();
            if self.is_fixed {
                self.claims[seat] = Claim::Awaited(far.away);
                return;
            }
        }
        self.seats_mut()[seat].sitter = Sitter::Bot(Bot::Outlaw);
        self.claims[seat] = Claim::Free;
    }
}
