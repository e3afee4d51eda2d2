//! Ways of playing through the harness, shared by the tests and the studio.

pub mod attempts;
pub mod beats;
pub mod company;
pub mod duels;
pub mod phone;
pub mod tour;

use std::time::{Duration, Instant};

use colt_express::{
    frame::Speed,
    harness::Harness,
    input::Device,
    settings::Control,
    table::{Asking, Call, Playback, SitDown, Staged, TableRequest},
    ui::Canvas,
};
use colt_rules::{Bandit, Colt, Setup};
use host::{AnyOpening, Opening};
use malpaso_rules::Malpaso;
use missions::Origin;
use rand::seq::IndexedRandom;
use tabletop::{Bot, Game, Notes, Record, Sitter};

pub const KEYS: Device = Device::Keyboard;
pub const XBOX: u16 = 0x045e;
pub const SONY: u16 = 0x054c;
pub const NINTENDO: u16 = 0x057e;

/// A human for each device, then quick bots.
fn players(devices: &[Device], seats: usize) -> Notes {
    Notes::of((0..seats).map(|seat| if seat < devices.len() { Sitter::Human } else { Sitter::Bot(Bot::Outlaw) }))
}

pub fn cast(bandits: &[Bandit]) -> Setup {
    Setup { bandits: bandits.iter().map(|&bandit| [Some(bandit), None]).collect(), ..Setup::usual(bandits.len()) }
}

/// The devices go to the first seats.
pub fn sit_down(game: &mut Harness, opening: impl Into<AnyOpening>, devices: &[Device]) {
    game.send(SitDown::new(opening, devices.iter().copied().map(Some).collect()));
}

pub fn attempt(game: &mut Harness, origin: Origin) {
    sit_down(game, AnyOpening::attempt(origin.mission(1).unwrap(), Some(1)), &[]);
}

pub fn start(game: &mut Harness, setup: Setup, seed: u64, devices: &[Device], open_table: bool) {
    let notes = Notes { open_table, ..players(devices, setup.bandits.len()) };
    sit_down(game, Opening::<Colt>::deal(setup, Some(seed), notes).unwrap(), devices);
}

pub fn deal_duel(seed: u64, devices: &[Device]) -> Opening<Malpaso> {
    Opening::deal(malpaso_rules::Setup, Some(seed), players(devices, 2)).unwrap()
}

/// Sits down at a game that has been played up to here.
pub fn resume<G: Staged>(game: &mut Harness, mut record: Record<G>, devices: &[Device]) {
    (record.notes.players, record.notes.people) = (players(devices, record.position().seats()).players, Vec::new());
    sit_down(game, Opening::resume(record), devices);
}

/// For the title screen, which has then found the game to continue.
pub fn leave(game: &mut Harness) {
    game.send(TableRequest::Leave);
    game.frames(2);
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

pub fn playback<G: Staged>(game: &Harness) -> &Playback<G> {
    game.get()
}

pub fn asking<G: Staged>(game: &Harness) -> &Asking<G> {
    game.get()
}

pub fn set_speed(game: &mut Harness, speed: Speed) {
    game.settings().speed = speed;
}

/// For what crosses a socket, and so takes real time. The limit only ends a test that is stuck.
#[track_caller]
pub fn await_that(mut done: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(90);
    while !done() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// Waits until the screen wants something of somebody.
pub fn wait(game: &mut Harness) -> Call {
    game.until(|game| game.call() != Call::Nobody);
    game.frames(2);
    game.call()
}

/// Whoever is called takes the first thing on offer. Returns `false` once the game is over.
pub fn answer(game: &mut Harness) -> bool {
    let Some(seat) = wait(game).seat() else { return false };
    let device = game.seats().chair(seat).device.unwrap();
    if game.seats().is_open() && game.get::<Canvas>().spots().next().is_none() {
        // No cursor shows, so this is a secret choice at an open table. Left is always a way to board, and Draw always legal.
        let boarding = playback::<Colt>(game).table_view().rounds.is_empty();
        game.press(device, if boarding { Control::Left } else { Control::Speed });
    }
    game.press(device, Control::Confirm);
    true
}

pub fn finish(game: &mut Harness) {
    assert!((0..3_000).any(|_| !answer(game)), "the game does not end");
}
