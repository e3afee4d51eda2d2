//! A game that is ready to be hosted. The record inside stays out of the screens' reach.

use std::{any::Any, sync::Arc};

use missions::{AnyMission, Mission, with_mission};
use tabletop::{Bookmark, Bot, Flaw, GameName, Notes, Player, Record, Seat, Sitter, Temper, Viewer};

use crate::{
    files::{GameFolders, slot::Slot},
    guide::Guide,
    hosted::Hosted,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    Game,
    /// Played for its own goal, and neither saved nor counted in the statistics.
    Mission,
    /// Only watched.
    Replay,
}

pub struct Opening<G: Hosted> {
    pub(crate) record: Record<G>,
    pub(crate) purpose: Purpose,
    pub(crate) guide: Option<Guide<G>>,
    pub(crate) mission: Option<Arc<Mission<G>>>,
    /// Where it was saved, if it is being continued.
    pub(crate) slot: Option<Slot>,
    pub(crate) resumed: bool,
    pub(crate) guest_list: Option<String>,
}

impl<G: Hosted> Opening<G> {
    /// A new game by the standard content. With no seed it takes one of all 64 bits, which nobody can search through.
    pub fn deal(setup: G::Setup, seed: Option<u64>, notes: Notes) -> Result<Opening<G>, G::SetupError> {
        Record::start(setup, G::content().clone(), seed.unwrap_or_else(rand::random), notes).map(Opening::fresh)
    }

    /// Seats that the record's notes leave out go to bots.
    pub fn resume(mut record: Record<G>) -> Opening<G> {
        let seats = record.position().seats();
        let Notes { players, people, .. } = &mut record.notes;
        players.resize(seats, Sitter::Bot(Bot::Outlaw).into());
        *people = Seat::all(seats).filter(|seat| people.contains(seat) || is_human(&players[seat.index()])).collect();
        Opening {
            record,
            purpose: Purpose::Game,
            guide: None,
            mission: None,
            slot: None,
            resumed: true,
            guest_list: None,
        }
    }

    /// A finished game from [`crate::Host::to_send`], checked as any file is. Hosting it files it among the replays.
    pub fn received(text: &str, folders: &GameFolders) -> Result<Opening<G>, Flaw> {
        let record = Record::<G>::from_text(text)?;
        // Of older rules, its events would not have been played again.
        if record.position().outcome().is_none() || record.positions().is_none() {
            return Err(Flaw::NotARecord);
        }
        let slot = Slot::for_copy(&folders.saves(), record.notes.started, record.seed());
        Ok(Opening { slot: Some(slot), ..Opening::resume(record) })
    }

    /// What [`crate::Host::keep_guest_list`] kept beside this save.
    pub fn guest_list(&self) -> Option<&str> {
        self.guest_list.as_deref()
    }

    pub fn replay(record: Record<G>) -> Opening<G> {
        Opening { purpose: Purpose::Replay, resumed: false, ..Opening::resume(record) }
    }

    /// By seat, for the bots.
    #[must_use]
    pub fn with_tempers(mut self, tempers: impl IntoIterator<Item = Temper>) -> Opening<G> {
        self.record.set_tempers(tempers);
        self
    }

    #[must_use]
    pub fn guided(mut self, guide: Guide<G>) -> Opening<G> {
        self.record.bookmark.guided = true;
        Opening { guide: Some(guide), ..self }
    }

    /// Gives a game that was begun with a guide this one, since a file cannot hold it.
    #[must_use]
    pub fn still_guided(self, guide: Guide<G>) -> Opening<G> {
        Opening { guide: self.guide.or(self.record.bookmark.guided.then_some(guide)), ..self }
    }

    pub fn attempt(mission: Arc<Mission<G>>, seed: Option<u64>) -> Opening<G> {
        let dealt = Opening::fresh(mission.deal(seed.unwrap_or_else(rand::random)));
        Opening { purpose: Purpose::Mission, mission: Some(mission), ..dealt }
    }

    pub fn mission(&self) -> Option<&Arc<Mission<G>>> {
        self.mission.as_ref()
    }

    pub fn purpose(&self) -> Purpose {
        self.purpose
    }

    /// Whether to cut to the present, rather than show what has happened so far.
    pub fn is_resumed(&self) -> bool {
        self.resumed
    }

    /// Counts as a game of its own, begun now.
    fn fresh(mut record: Record<G>) -> Opening<G> {
        record.notes.people.clear();
        record.bookmark = Bookmark::default();
        record.notes.started = jiff::Timestamp::now().as_second();
        Opening { resumed: false, ..Opening::resume(record) }
    }

    pub(crate) fn rematch(record: &Record<G>) -> Opening<G> {
        let notes = Notes { assisted: false, ..record.notes.clone() };
        let again = Record::start(record.setup().clone(), record.content().clone(), rand::random(), notes);
        // A set-up of older rules may be refused by ours, and then the usual one must do.
        let usual = || Opening::deal(G::usual_setup(record.position().seats())?, None, record.notes.clone());
        let again = again.map(Opening::fresh).or_else(|_| usual());
        let tempers = Seat::all(record.position().seats()).map(|seat| record.temper(seat));
        again.expect("a checked record has a number of players that can play").with_tempers(tempers)
    }

    pub(crate) fn try_line(record: &Record<G>, step: usize, index: usize) -> Option<Opening<G>> {
        let (mut record, mut choices) = (record.rewound(step)?, Vec::new());
        let seat = record.position().asked()?;
        record.position().choices(&mut choices);
        record.play(seat, *choices.get(index)?).ok()?;
        record.notes.assisted = true;
        leave_alone(&mut record.notes.players, seat);
        Some(Opening { resumed: true, ..Opening::fresh(record) })
    }

    /// A new game from the last choice whose events are among the first `events`.
    pub(crate) fn play_on(record: &Record<G>, events: usize, watching: Viewer) -> Option<Opening<G>> {
        let ends = record.steps().iter().scan(record.prologue().len(), |end, step| {
            *end += step.events.len();
            Some(*end)
        });
        let unfinished = record.steps().len().saturating_sub(usize::from(record.position().asked().is_none()));
        let mut record = record.rewound(ends.take_while(|&end| end <= events).count().min(unfinished))?;
        // The player has seen what is coming.
        record.notes.assisted = true;
        let yours = match watching {
            Viewer::Seat(seat) => Some(seat),
            _ => record.position().asked().filter(|_| !record.notes.players.iter().any(is_human)),
        };
        let players = &mut record.notes.players;
        if let Some(seat) = yours.filter(|seat| players.get(seat.index()).is_some_and(|player| !is_human(player))) {
            leave_alone(players, seat);
        }
        Some(Opening { resumed: true, ..Opening::fresh(record) })
    }
}

/// Makes this seat a person's, and hands every other person's to a bot.
fn leave_alone(players: &mut [Player], seat: Seat) {
    let people = players.iter_mut().filter(|player| is_human(player));
    people.for_each(|player| player.sitter = Sitter::Bot(Bot::Outlaw));
    players[seat.index()].sitter = Sitter::Human;
}

fn is_human(player: &Player) -> bool {
    player.sitter == Sitter::Human
}

/// An [`Opening`] of whichever game.
pub struct AnyOpening(GameName, Box<dyn Any + Send + Sync>);

impl AnyOpening {
    pub fn attempt(mission: AnyMission, seed: Option<u64>) -> AnyOpening {
        with_mission!(mission, |mission| Opening::attempt(mission, seed).into())
    }

    pub fn game(&self) -> GameName {
        self.0
    }

    /// `None` if it is of another game.
    pub fn of<G: Hosted>(self) -> Option<Opening<G>> {
        self.1.downcast().ok().map(|opening| *opening)
    }
}

impl<G: Hosted> From<Opening<G>> for AnyOpening {
    fn from(opening: Opening<G>) -> AnyOpening {
        AnyOpening(G::NAME, Box::new(opening))
    }
}
