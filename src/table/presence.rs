//! What this screen knows of players who are somewhere else.

use bevy::prelude::*;
use tabletop::Seat;
use wording::{Phrase, t};

use super::seats::Seats;
use crate::party::{Emote, Standing, Status};

const EMOTE_SECONDS: f32 = 4.0;
const MOST_EMOTES: usize = 3;

#[derive(Resource, Default)]
pub struct Presence {
    /// Of this computer, if it is another's guest.
    pub standing: Option<Standing>,
    /// This is the host of the party's game, so visitors can be let in.
    pub is_hosting: bool,
    /// Another computer is listening.
    pub has_hearers: bool,
    pub(super) status: Status,
    /// The person elsewhere whom the picture has caught up with.
    pub(super) awaited: Option<Seat>,
    /// Each with its seconds left.
    emotes: Vec<(Seat, Emote, f32)>,
}

impl Presence {
    pub fn is_absent(&self, seat: Seat) -> bool {
        self.status.absent.contains(&seat)
    }

    pub(super) fn hear(&mut self, seat: Seat, emote: Emote) {
        self.emotes.retain(|&(speaker, ..)| speaker != seat);
        self.emotes.push((seat, emote, EMOTE_SECONDS));
        self.emotes.drain(..self.emotes.len().saturating_sub(MOST_EMOTES));
    }

    pub(super) fn let_pass(&mut self, seconds: f32) {
        self.emotes.iter_mut().for_each(|(.., left)| *left -= seconds);
        self.emotes.retain(|&(.., left)| left > 0.0);
    }

    /// Slips for the screen, each with its icon. The weightiest is last.
    pub(super) fn notes(&self, seats: &Seats) -> Vec<(Phrase, &'static str)> {
        let lent = (self.standing.is_some() && seats.lent().is_some()).then(|| (t!("seat-lent-here"), "bot"));
        let said =
            self.emotes.iter().map(|&(seat, emote, _)| (t!("emote-said", who = seat, words = emote.words()), "speech"));
        let line = match self.standing {
            Some(Standing::Lost) => Some((t!("line-lost"), "telegraph")),
            Some(Standing::HostLeft) => Some((t!("line-host-left"), "telegraph")),
            _ => None,
        };
        let wait = self.dropped_out(seats).filter(|_| line.is_none());
        wait.into_iter().chain(lent).chain(said).chain(line).collect()
    }

    /// Only once the game waits for them.
    fn dropped_out(&self, seats: &Seats) -> Option<(Phrase, &'static str)> {
        let seat = self.awaited.filter(|&seat| self.is_absent(seat))?;
        let words = [t!("dropped-out", who = seat)].into_iter().chain(self.is_hosting.then(|| t!("dropped-out-help")));
        Some((Phrase::list(words, " "), seats.chair(seat).icon()))
    }
}
