//! Sitting down at a table, and leaving it.

use std::{path::Path, sync::Arc};

use bevy::prelude::*;
use tabletop::{FileError, GameName, Notes, Record, Seat, Viewer};

use super::{Chair, Guide, Kind, Play, Session, Tabled};
use crate::{
    for_game,
    input::Input,
    menus::{Lobby, Menu, Menus, Title},
    storage::{Folders, Slot, load_or_fall_back},
    t,
};

/// A command that replaces whatever is on screen with this game.
pub struct Opening<G: Tabled> {
    pub record: Record<G>,
    pub kind: Kind,
    pub chairs: Vec<Chair>,
    pub guide: Option<Guide<G>>,
    /// Where it was saved, if it is being continued.
    pub slot: Option<Slot>,
    /// Whether to show what has happened so far, rather than cut to the present.
    pub from_start: bool,
    pub games: u32,
}

/// Short enough to read out and type in.
pub fn fresh_seed() -> u64 {
    rand::random_range(0..1_000_000_000)
}

/// A new game, by the standard content. With no seed, any.
pub fn start<G: Tabled>(
    setup: G::Setup,
    seed: Option<u64>,
    chairs: Vec<Chair>,
    notes: Notes,
) -> Result<Opening<G>, G::SetupError> {
    Ok(Opening::new_game(Record::start(setup, G::content().clone(), seed.unwrap_or_else(fresh_seed), notes)?, chairs))
}

impl<G: Tabled> Opening<G> {
    pub fn new_game(mut record: Record<G>, chairs: Vec<Chair>) -> Opening<G> {
        record.notes.people.clear();
        record.notes.started = jiff::Timestamp::now().as_second();
        record.notes.players = chairs.iter().map(|chair| chair.player.clone()).collect();
        Opening { record, kind: Kind::Game, chairs, guide: None, slot: None, from_start: true, games: 0 }
    }

    /// The human seats are claimed afresh.
    pub fn resumed(record: Record<G>) -> Opening<G> {
        let chairs = record.notes.players.iter().map(|player| Chair::new(player.clone(), None)).collect();
        Opening { record, kind: Kind::Game, chairs, guide: None, slot: None, from_start: false, games: 0 }
    }

    pub fn replay(record: Record<G>) -> Opening<G> {
        Opening { kind: Kind::Replay, from_start: true, ..Opening::resumed(record) }
    }
}

impl<G: Tabled> Command for Opening<G> {
    type Out = ();

    fn apply(self, world: &mut World) {
        close(world);
        world.remove_resource::<Title>();
        let Opening { record, kind, chairs, guide, slot, from_start, games } = self;
        let opening = record.opening().view(Viewer::Table);
        let characters = Seat::all(chairs.len()).map(|seat| G::character(&opening, seat)).collect();
        let mut session = Session::new(G::NAME, kind, chairs, characters);
        (session.open_table, session.memory_rules, session.games) =
            (record.notes.open_table, record.notes.memory_rules, games);
        session.count_people(&record.notes.people);
        // Coming back from the replay must not add the game to the tally again.
        session.outcome = record.position().outcome().filter(|_| games > 0 && kind == Kind::Game);
        if let Some(seat) = session.lone().filter(|&seat| session.chair(seat).is_human()) {
            session.chairs[seat.index()].device.get_or_insert(world.resource::<Input>().latest);
        }
        let mut play = Play::new(record, guide);
        // A game that is over already has been filed; one that has not begun is not worth a line in the list.
        play.unsaved = !from_start && play.record.position().asked().is_some();
        play.slot = slot.map(Arc::new);
        play.seek(&mut session, if from_start { 0 } else { play.events.len() });
        world.insert_resource(play);
        world.insert_resource(session);
    }
}

/// Back to the title screen.
pub fn close(world: &mut World) {
    if let Some(session) = world.remove_resource::<Session>() {
        for_game!(session.game, G => drop(world.remove_resource::<Play<G>>()));
    }
    world.remove_resource::<Lobby>();
    world.insert_resource(Title::default());
    world.resource_mut::<Menus>().close_all();
    world.resource_mut::<Input>().flush();
}

/// Which game a file is of, with its text.
pub fn game_in(path: &Path) -> Result<(GameName, String), FileError> {
    let text = tabletop::read_text(path)?;
    Ok((tabletop::game_in(&text).map_err(|flaw| flaw.in_file(path))?, text))
}

/// Reads a record to continue or to watch. The result is the command that opens it.
pub fn open_file(path: &Path, kind: Kind, folders: &Folders) -> Result<impl Command<Out = ()> + use<>, FileError> {
    type Opener = Box<dyn FnOnce(&mut World, Option<Slot>) + Send>;
    let load = |path: &Path| -> Result<Opener, FileError> {
        let (game, text) = game_in(path)?;
        for_game!(game, G => {
            let record = Record::<G>::from_text(&text).map_err(|flaw| flaw.in_file(path))?;
            let mut opening = if kind == Kind::Replay { Opening::replay(record) } else { Opening::resumed(record) };
            Ok(Box::new(move |world, slot| {
                opening.slot = slot;
                opening.apply(world);
            }))
        })
    };
    let (open, damage) = load_or_fall_back(path, load)?;
    let slot = (kind == Kind::Game).then(|| Slot::resume(&folders.saves(), path, damage.is_some()));
    Ok(move |world: &mut World| {
        open(world, slot);
        if let Some(error) = damage {
            world.resource_mut::<Menus>().open(Menu::about_file(t!("fell-back"), &error));
        }
    })
}
