//! All that a game's screen may draw on.

use bevy::{ecs::system::SystemParam, prelude::*};
use host::Privacy;
use tabletop::{Seat, Viewer};

use super::{
    asking::{Asking, GameProgress},
    call::Call,
    curtain::Curtain,
    log::Log,
    playback::{Attention, Playback},
    presence::Presence,
    seats::Seats,
    staged::Staged,
    tally::Tally,
};

#[derive(SystemParam, Deref)]
pub struct Shown<'w, G: Staged> {
    #[deref]
    pub playback: Res<'w, Playback<G>>,
    pub asking: Res<'w, Asking<G>>,
    pub seats: Res<'w, Seats>,
    pub call: Res<'w, Call>,
    pub curtain: Res<'w, Curtain>,
    pub attention: Res<'w, Attention>,
    pub log: Res<'w, Log>,
    pub tally: Res<'w, Tally>,
    pub presence: Res<'w, Presence>,
    progress: Res<'w, GameProgress>,
}

impl<G: Staged> Shown<'_, G> {
    /// The lone player, or whoever has lifted the curtain, or else the table.
    pub fn viewer(&self) -> Viewer {
        self.curtain.lifted.map_or(self.seats.audience(), Viewer::Seat)
    }

    /// What [`Shown::viewer`] knows, as far as the playback has come.
    pub fn view(&self) -> &G::View {
        self.playback.view_of(self.viewer())
    }

    /// The events being shown now, as [`Shown::viewer`] witnessed them.
    pub fn beat_events(&self) -> &[G::Event] {
        self.playback.beat_events_of(self.viewer())
    }

    /// The asked player's own view, for an open table to show what it may of it.
    pub fn open_view(&self) -> Option<&G::View> {
        self.choosing().filter(|_| self.seats.is_open()).map(|seat| self.playback.view_of(Viewer::Seat(seat)))
    }

    pub fn is_puzzle(&self) -> bool {
        self.progress.is_puzzle
    }

    /// The seat whose choice is open, if any is.
    pub fn choosing(&self) -> Option<Seat> {
        self.call.choosing()
    }

    /// The same, or a lone player who is reading what the coach has to say first.
    pub fn pondering(&self) -> Option<Seat> {
        self.choosing().or(self.seats.lone().filter(|&seat| *self.call == Call::Page(seat)))
    }

    /// The open choice is a secret that is made in full view, so nothing on screen may follow it.
    pub fn is_choosing_unseen(&self) -> bool {
        let secret = self.asking.question.as_ref().is_some_and(|question| question.privacy == Privacy::Secret);
        secret && self.open_view().is_some() && self.curtain.lifted.is_none()
    }
}
