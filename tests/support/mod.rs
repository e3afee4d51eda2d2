//! Ways of playing through the harness, shared by the tests and the studio.

pub mod tour;

use colt_express::{
    harness::Harness,
    input::{Command, Device},
    storage::Speed,
    table::{self, Call, Chair, Opening, Play, Tabled},
};
use colt_rules::{Bandit, Colt, Setup};
use rand::seq::IndexedRandom;
use tabletop::{Bot, Game, Notes, Record, Sitter};

pub const KEYS: Device = Device::Keyboard;
pub const XBOX: u16 = 0x045e;
pub const SONY: u16 = 0x054c;
pub const NINTENDO: u16 = 0x057e;

/// A human for each device, then quick bots.
pub fn chairs(devices: &[Device], seats: usize) -> Vec<Chair> {
    let chair =
        |device: Option<Device>| Chair::new(device.map_or(Sitter::Bot(Bot::Outlaw), |_| Sitter::Human).into(), device);
    (0..seats).map(|seat| chair(devices.get(seat).copied())).collect()
}

pub fn cast(bandits: &[Bandit]) -> Setup {
    Setup { bandits: bandits.iter().map(|&bandit| [Some(bandit), None]).collect(), ..Setup::usual(bandits.len()) }
}

pub fn start(game: &mut Harness, setup: Setup, seed: u64, devices: &[Device], open_table: bool) {
    let chairs = chairs(devices, setup.bandits.len());
    game.apply(table::start::<Colt>(setup, Some(seed), chairs, Notes { open_table, ..Notes::default() }).unwrap());
}

/// Sits down at a game that has been played up to here.
pub fn resume<G: Tabled>(game: &mut Harness, record: Record<G>, devices: &[Device]) {
    let chairs = chairs(devices, record.position().seats());
    game.apply(Opening { from_start: false, ..Opening::new_game(record, chairs) });
}

/// A game of random choices, up to the first position that `stop` likes, or to its end.
pub fn random_game<G: Game>(setup: &G::Setup, seed: u64, stop: impl Fn(&G) -> bool) -> Record<G> {
    biased_game(setup, seed, stop, |_| false)
}

/// The same, but always taking a choice that is `liked`.
pub fn biased_game<G: Game>(
    setup: &G::Setup,
    seed: u64,
    stop: impl Fn(&G) -> bool,
    liked: impl Fn(G::Choice) -> bool,
) -> Record<G> {
    let mut record = Record::<G>::start(setup.clone(), G::content().clone(), seed, Notes::default()).unwrap();
    record.notes = Notes::of(vec![Sitter::Bot(Bot::Random); record.position().seats()]);
    let (mut dice, mut choices) = (tabletop::dice(seed, 99), Vec::new());
    while let Some(seat) = record.position().asked().filter(|_| !stop(record.position())) {
        record.position().choices(&mut choices);
        let choice = choices.iter().find(|&&choice| liked(choice)).or(choices.choose(&mut dice));
        record.play(seat, *choice.unwrap()).unwrap();
    }
    record
}

/// The first random game that comes to a position that `stop` likes.
pub fn game_where<G: Game>(setup: &G::Setup, stop: impl Fn(&G) -> bool) -> Record<G> {
    (0..20_000)
        .map(|seed| random_game(setup, seed, &stop))
        .find(|record| stop(record.position()))
        .expect("some game gets there")
}

pub fn play<G: Tabled>(game: &Harness) -> &Play<G> {
    game.get()
}

pub fn set_speed(game: &mut Harness, speed: Speed) {
    game.settings().speed = speed;
}

/// Waits until the screen wants something of somebody.
pub fn wait(game: &mut Harness) -> Call {
    game.until(|game| game.session().call != Call::Nobody);
    game.frames(2);
    game.session().call
}

/// Whoever is called takes the first thing on offer. Returns `false` once the game is over.
pub fn answer(game: &mut Harness) -> bool {
    let (Call::Page(seat, _) | Call::Curtain(seat) | Call::Choice(seat)) = wait(game) else { return false };
    let device = game.session().chair(seat).device.unwrap();
    if game.session().is_open() && game.get::<colt_express::overlay::Canvas>().spots().next().is_none() {
        // No cursor shows, so this is a secret choice at an open table. Left is always a way to board, and Draw always legal.
        let boarding = play::<Colt>(game).table_view().rounds.is_empty();
        game.press(device, if boarding { Command::Left } else { Command::Speed });
    }
    game.press(device, Command::Confirm);
    true
}

pub fn finish(game: &mut Harness) {
    assert!((0..3_000).any(|_| !answer(game)), "the game does not end");
}
