//! The people at the table, and what is being asked of them. Nothing here depends on which game it is.

use std::collections::HashSet;

use bevy::prelude::Resource;
use tabletop::{Bot, GameName, Outcome, Player, Seat, Sitter, Viewer};

use super::Character;
use crate::{input::Device, t, text::Phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct Chair {
    pub player: Player,
    /// `None` until a human seat has been claimed.
    pub device: Option<Device>,
    /// Games won in this run of rematches.
    pub wins: u32,
}

impl Chair {
    pub fn new(player: Player, device: Option<Device>) -> Chair {
        Chair { player, device, wins: 0 }
    }

    pub fn is_human(&self) -> bool {
        self.player.sitter == Sitter::Human
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Game,
    Lesson,
    Replay,
}

/// What the screen is waiting for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Call {
    /// The playback, a bot or the disk.
    #[default]
    Nobody,
    /// For a page of coaching to be read.
    Page(Seat, &'static str),
    Curtain(Seat),
    Choice(Seat),
    Over,
}

/// What a menu wants of the game, whichever it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Hint,
    TakeBack,
    Rematch,
    Review(Seat),
    /// Open the replay before this choice, as this viewer.
    Watch(usize, Viewer),
    /// From a replay, start a new game at the point shown.
    PlayOn,
    /// Leave a replay, for the final scores if it was opened from them.
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Heading,
    /// Memory rules leave these out of the log.
    Planning,
    Plain,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub text: Phrase,
    pub tone: Tone,
}

#[derive(Resource)]
pub struct Session {
    pub game: GameName,
    pub kind: Kind,
    pub chairs: Vec<Chair>,
    pub characters: Vec<Character>,
    pub open_table: bool,
    pub memory_rules: bool,
    /// Games finished in this run of rematches.
    pub games: u32,
    pub call: Call,
    pub outcome: Option<Outcome>,
    pub requests: Vec<Request>,
    /// What the coach asks for now.
    pub task: Option<&'static str>,
    pub can_take_back: bool,
    /// The focus is on things that explain themselves.
    pub looking: bool,
    /// A passing remark, and its seconds left.
    pub remark: Option<(Phrase, f32)>,
    /// Where the game has left room for remarks.
    pub notes_top: f32,
    /// Whose knowledge a replay shows.
    pub watching: Viewer,
    /// Whose curtain is up.
    pub lifted: Option<Seat>,
    /// The asked player wants the curtain for a choice that does not need it.
    pub peeking: bool,
    pub(super) pages_read: HashSet<&'static str>,
    /// The seats that a person has played. One who steps out stays on it, since they may come back.
    pub(super) people: Vec<Seat>,
    /// The last choice has been made, though the picture may not have caught up.
    pub decided: bool,
    /// The next question is a secret one at an open table, where some shortcuts' buttons mean cards.
    pub(super) secret_next: bool,
    pub(super) hurrying: bool,
    pub(super) skipping: bool,
    /// By [`viewer_index`]: every line so far, and where the current beat's begin.
    pub(super) logs: Vec<(Vec<Line>, usize)>,
}

/// A viewer's place in [`Viewer::all`].
pub(super) fn viewer_index(viewer: Viewer) -> usize {
    match viewer {
        Viewer::Table => 0,
        Viewer::Everyone => 1,
        Viewer::Seat(seat) => 2 + seat.index(),
    }
}

impl Session {
    pub(super) fn new(game: GameName, kind: Kind, chairs: Vec<Chair>, characters: Vec<Character>) -> Session {
        Session {
            game,
            kind,
            chairs,
            characters,
            open_table: false,
            memory_rules: false,
            games: 0,
            call: Call::Nobody,
            outcome: None,
            requests: Vec::new(),
            task: None,
            can_take_back: false,
            looking: false,
            remark: None,
            notes_top: 0.0,
            watching: Viewer::Everyone,
            lifted: None,
            peeking: false,
            pages_read: HashSet::new(),
            people: Vec::new(),
            decided: false,
            secret_next: false,
            hurrying: false,
            skipping: false,
            logs: Vec::new(),
        }
    }

    pub fn chair(&self, seat: Seat) -> &Chair {
        &self.chairs[seat.index()]
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.chairs.len())
    }

    pub fn humans(&self) -> impl Iterator<Item = Seat> + Clone {
        self.seats().filter(|&seat| self.chair(seat).is_human())
    }

    /// Several people have played at this screen.
    pub fn is_shared(&self) -> bool {
        self.people.len() > 1
    }

    /// The one person who has played, whose secrets the screen may show.
    pub fn lone(&self) -> Option<Seat> {
        self.people.first().copied().filter(|_| !self.is_shared())
    }

    /// Hands are shown to all, by the house variant.
    pub fn is_open(&self) -> bool {
        self.is_shared() && self.open_table && self.kind != Kind::Replay
    }

    pub fn seat_human(&mut self, seat: Seat, device: Device) {
        let chair = &mut self.chairs[seat.index()];
        (chair.player.sitter, chair.device) = (Sitter::Human, Some(device));
        self.count_people(&[]);
    }

    pub fn seat_bot(&mut self, seat: Seat, bot: Bot) {
        let chair = &mut self.chairs[seat.index()];
        (chair.player.sitter, chair.device) = (Sitter::Bot(bot), None);
    }

    pub(super) fn count_people(&mut self, earlier: &[Seat]) {
        self.people = self
            .seats()
            .filter(|seat| earlier.contains(seat) || self.people.contains(seat) || self.chair(*seat).is_human())
            .collect();
    }

    /// Whose knowledge the log and the sounds draw on.
    fn audience(&self) -> Viewer {
        match self.lone() {
            _ if self.kind == Kind::Replay => self.watching,
            Some(seat) => Viewer::Seat(seat),
            _ => Viewer::Table,
        }
    }

    /// Whose knowledge the screen draws on.
    pub fn viewer(&self) -> Viewer {
        self.lifted.map_or(self.audience(), Viewer::Seat)
    }

    /// The seat whose choice is open, if any is.
    pub fn choosing(&self) -> Option<Seat> {
        if let Call::Choice(seat) = self.call { Some(seat) } else { None }
    }

    /// The only device that may answer for a seat. A lone player may pick up any.
    pub fn device_of(&self, seat: Seat) -> Option<Device> {
        self.chair(seat).device.filter(|_| self.is_shared())
    }

    /// The player's name, or else their character's.
    pub fn name(&self, seat: Seat) -> Phrase {
        match &self.chair(seat).player.name {
            name if name.is_empty() => self.characters[seat.index()].title(),
            name => name.clone().into(),
        }
    }

    pub fn log(&self) -> impl Iterator<Item = &Line> {
        let forgotten = self.memory_rules && self.kind != Kind::Replay && self.outcome.is_none();
        self.logs[viewer_index(self.audience())]
            .0
            .iter()
            .filter(move |line| !(forgotten && line.tone == Tone::Planning))
    }

    /// The lines of the beat on screen, or of the last one that had any.
    pub fn caption(&self) -> &[Line] {
        let (lines, from) = &self.logs[viewer_index(self.audience())];
        &lines[*from..]
    }

    pub fn remark(&mut self, phrase: Phrase) {
        self.remark = Some((phrase, 5.0));
    }
}

impl Character {
    pub fn title(&self) -> Phrase {
        match self.ids[..] {
            [first, second] => t!("gang", first = t!(first), second = t!(second)),
            _ => t!(self.ids[0]),
        }
    }
}
