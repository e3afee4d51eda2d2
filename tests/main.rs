//! The real systems, played through keys, pads and the mouse.

mod analysis;
mod assets;
mod campaign;
mod couch;
mod desktop;
mod files;
mod film;
mod finale;
mod formats;
mod friends;
mod help;
mod layers;
mod malpaso;
mod menus;
mod pads;
mod phones;
mod presses;
mod program;
mod replays;
mod saves;
mod settings;
mod support;
mod table;
mod text;
mod twins;
mod whole_game;

use std::path::Path;

use bevy::math::UVec2;
use colt_express::{
    frame::Speed,
    harness::Harness,
    input::Device,
    menus::{Lobby, open_file},
    settings::Folders,
};
use host::Purpose;
use tabletop::MAX_SEATS;
use tempfile::TempDir;

/// The game at instant speed, in a home of its own.
fn fresh() -> (Harness, TempDir) {
    let home = tempfile::tempdir().unwrap();
    (launch(&home), home)
}

fn launch(home: &TempDir) -> Harness {
    let mut game = Harness::blind(home.path(), UVec2::new(1280, 720));
    support::set_speed(&mut game, Speed::Instant);
    game
}

#[track_caller]
fn assert_shows(game: &Harness, words: &str) {
    assert!(game.text().contains(words), "\"{words}\" is not in:\n{}", game.text());
}

#[track_caller]
fn assert_no_faults(game: &Harness) {
    assert!(game.faults.is_empty(), "{:#?}", game.faults);
}

/// Opens a game's lobby from the title screen, and has it deal the same every time.
fn enter_lobby(game: &mut Harness, device: Device, button: &'static str) {
    game.choose(device, button);
    game.world().resource_mut::<Lobby>().seed = Some(1);
}

/// As `--load` does.
fn load(game: &mut Harness, path: &Path, home: &TempDir) {
    let (opening, trouble) = open_file(path, Purpose::Game, &Folders::under(home.path())).unwrap();
    assert!(trouble.is_none());
    support::sit_down(game, opening, &[Device::Keyboard; MAX_SEATS]);
}
