//! The people at the table, and their devices. Nothing here depends on which game it is.

use bevy::prelude::Resource;
use host::{Purpose, Seating};
use tabletop::{GameName, Player, Seat, Sitter, Temper, Viewer};
use wording::{Phrase, names};

use crate::{
    input::{Device, Input},
    party::Away,
    ui::{Canvas, Character},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Chair {
    pub player: Player,
    pub character: Character,
    /// `None` for a bot, and until a person has claimed the seat.
    pub device: Option<Device>,
    /// A seat that is played from elsewhere stays its player's while a bot has it.
    pub away: Option<Away>,
}

impl Chair {
    pub fn is_human(&self) -> bool {
        self.player.sitter == Sitter::Human
    }

    pub fn icon(&self) -> &'static str {
        self.away.filter(|_| self.is_human()).map(Away::icon).or(self.device.map(Device::icon)).unwrap_or("bot")
    }
}

#[derive(Resource)]
pub struct Seats {
    pub game: GameName,
    pub purpose: Purpose,
    pub chairs: Vec<Chair>,
    /// The game branched from a replay, which can be gone back to.
    pub is_sideline: bool,
    /// Whose knowledge a replay shows.
    pub(super) watching: Viewer,
    pub(super) seating: Seating,
}

impl Seats {
    pub fn chair(&self, seat: Seat) -> &Chair {
        &self.chairs[seat.index()]
    }

    /// `None` for a person, and for a bot that only plays to win.
    pub fn temper(&self, seat: Seat) -> Option<Temper> {
        self.seating
            .tempers
            .get(seat.index())
            .copied()
            .filter(|&temper| temper != Temper::Cool && !self.chair(seat).is_human())
    }

    pub fn all(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.chairs.len())
    }

    pub fn humans(&self) -> impl Iterator<Item = Seat> + Clone {
        self.all().filter(|&seat| self.chair(seat).is_human())
    }

    /// Those who play at this computer's own devices.
    pub fn locals(&self) -> impl Iterator<Item = Seat> + Clone {
        self.humans().filter(|&seat| self.chair(seat).away.is_none())
    }

    /// Each seat that one of them has played.
    fn people_here(&self) -> impl Iterator<Item = Seat> {
        self.seating.people.iter().copied().filter(|&seat| self.chair(seat).away.is_none())
    }

    /// At another computer's table: a seat of this one's that a bot has now.
    pub fn lent(&self) -> Option<Seat> {
        self.all().find(|&seat| self.chair(seat).away.is_none() && !self.chair(seat).is_human())
    }

    /// Whose review opens first.
    pub fn reviewed(&self) -> Option<Seat> {
        self.people_here().chain(self.humans()).next()
    }

    /// In whose name this screen speaks to other computers.
    pub fn speaker(&self) -> Option<Seat> {
        self.people_here().next()
    }

    /// A person's seat that nobody has claimed, or whose pad has dropped out.
    pub fn lacks_device(&self, seat: Seat, input: &Input) -> bool {
        self.locals().any(|local| local == seat)
            && self.chair(seat).device.is_none_or(|device| !input.is_connected(device))
    }

    pub fn is_replay(&self) -> bool {
        self.purpose == Purpose::Replay
    }

    /// Several people have played at this screen, or look up at it from their phones.
    pub fn is_shared(&self) -> bool {
        self.people_here().count() + self.chairs.iter().filter(|chair| chair.away == Some(Away::Phone)).count() > 1
    }

    /// The one person who has played, whose secrets the screen may show.
    pub fn lone(&self) -> Option<Seat> {
        self.people_here().next().filter(|_| !self.is_shared())
    }

    /// Hands are shown to all, by the house variant.
    pub fn is_open(&self) -> bool {
        self.is_shared() && self.seating.open_table && !self.is_replay()
    }

    /// The screen remembers no more than a real table does.
    pub fn by_memory(&self) -> bool {
        self.seating.memory_rules && !self.is_replay()
    }

    /// Whose knowledge the log draws on, and the screen while no curtain is lifted.
    pub fn audience(&self) -> Viewer {
        if self.is_replay() { self.watching } else { self.lone().map_or(Viewer::Table, Viewer::Seat) }
    }

    /// The only device that may answer for a seat. A lone player may pick up any.
    pub fn device_of(&self, seat: Seat) -> Option<Device> {
        self.chair(seat).device.filter(|_| self.is_shared())
    }

    /// The device whose glyphs a player should see.
    pub fn glyphs_of(&self, seat: Seat, ui: &Canvas) -> Device {
        self.device_of(seat).unwrap_or(ui.latest)
    }

    /// The player's name, or else their character's.
    pub fn name(&self, seat: Seat) -> Phrase {
        names::player(&self.chair(seat).player, &self.chair(seat).character.ids)
    }

    pub(super) fn devices(&self) -> Vec<Option<Device>> {
        self.chairs.iter().map(|chair| chair.device).collect()
    }

    pub(super) fn whereabouts(&self) -> Vec<Option<Away>> {
        self.chairs.iter().map(|chair| chair.away).collect()
    }

    pub(super) fn place(&mut self, away: impl Fn(Seat) -> Option<Away>) {
        for (seat, chair) in self.all().zip(&mut self.chairs) {
            chair.away = away(seat);
            chair.device.take_if(|_| chair.away.is_some());
        }
    }

    pub(super) fn follow(&mut self, seating: Seating) {
        for (chair, player) in self.chairs.iter_mut().zip(&seating.players) {
            chair.player = player.clone();
        }
        self.seating = seating;
    }
}
