use std::fs;

use bevy::prelude::KeyCode;
use colt_express::{
    harness::Harness,
    input::Device,
    menus::OpenLobby,
    settings::Control,
    table::{Log, Seats},
};
use colt_rules::{Colt, Setup};
use host::{GameFolders, files_in};
use tabletop::{GameName, Record};

use crate::{assert_shows, fresh, support::*};

#[test]
fn the_log_stops_at_its_first_line_with_a_full_page() {
    let (mut game, _home) = fresh();
    resume(&mut game, game_where::<Colt>(&Setup::usual(4), |game| game.round() == 3), &[KEYS]);
    wait(&mut game);
    game.press(KEYS, Control::Pause);
    game.choose(KEYS, "log");
    let page = |game: &Harness| game.text().rsplit_once("\nLog\n").unwrap().1.to_owned();
    let latest = page(&game);
    (0..game.get::<Log>().lines().count()).for_each(|_| game.press(KEYS, Control::Up));
    let earliest = page(&game);
    assert!(earliest.contains("Round 1: ") && !latest.contains("Round 1: "), "{earliest}");
    assert!(earliest.lines().count() + 1 >= latest.lines().count(), "{earliest}");
    game.press(KEYS, Control::Down);
    assert_ne!(page(&game), earliest, "the presses past the top are not owed back");
}

fn join(game: &mut Harness, guest: Device) {
    game.press(guest, Control::Confirm);
    game.press(guest, Control::Confirm);
}

#[test]
fn the_lobby_says_what_this_table_will_get() {
    let (mut game, _home) = fresh();
    let pads = [XBOX, SONY].map(|vendor| game.plug(vendor));
    game.send(OpenLobby { game: GameName::Colt, host: pads[0], seed: None });
    join(&mut game, pads[1]);
    assert_shows(&game, "nobody has to look away");
    join(&mut game, KEYS);
    assert_shows(&game, "You have pads: choose Open table");
    game.choose(pads[0], "open-table");
    assert_shows(&game, "whoever plays on the keyboard still gets the curtain");
    assert!(!game.text().contains("nobody has to look away"));
    game.choose(pads[0], "start");
    assert!(game.seats().is_open());
}

fn type_name(game: &mut Harness, seat: usize, name: &str) {
    game.choose(KEYS, ("name", seat));
    for (key, text) in [(KeyCode::KeyQ, Some(name)), (KeyCode::Enter, None)] {
        game.key(key, true, text);
        game.key(key, false, None);
        game.frames(3);
    }
}

#[test]
fn nobody_can_take_the_name_of_another_player_or_of_a_bandit() {
    let (mut game, _home) = fresh();
    game.choose(KEYS, "game-colt");
    while !game.text().contains("Private hands") {
        game.choose(KEYS, ("who", 1usize));
    }
    type_name(&mut game, 0, "Ana");
    for taken in ["a NA", "tuco"] {
        type_name(&mut game, 1, taken);
        assert_shows(&game, "already goes by that name");
        game.press(KEYS, Control::Back);
    }
    type_name(&mut game, 1, "Anabel");
    game.choose(KEYS, "start");
    assert_eq!([0, 1].map(|seat| game.seats().chairs[seat].player.name.clone()), ["Ana", "Anabel"]);
}

#[test]
fn the_list_of_saves_reads_a_file_once() {
    let (mut game, home) = fresh();
    start(&mut game, Setup::usual(3), 1, &[KEYS], false);
    assert!(answer(&mut game));
    leave(&mut game);
    game.choose(KEYS, "saved-games");
    game.frames(2);
    let listed = game.text();
    assert!(listed.contains("Colt Express · Round"));
    fs::remove_dir_all(GameFolders::under(home.path()).saves()).unwrap();
    game.frames(5);
    assert_eq!(game.text(), listed);
}

#[test]
fn leaving_a_game_that_is_not_saved_asks_first_and_saves_when_it_can() {
    for frees_the_disk in [false, true] {
        let (mut game, home) = fresh();
        let saves = GameFolders::under(home.path()).saves();
        fs::write(&saves, "").unwrap();
        start(&mut game, Setup::usual(3), 1, &[KEYS], false);
        (0..12).for_each(|_| game.press(KEYS, Control::Confirm));
        wait(&mut game);
        let played = game.record::<Colt>();
        for button in ["unsaved-stay", "unsaved-retry"] {
            game.press(KEYS, Control::Pause);
            game.choose(KEYS, "save-and-leave");
            assert_shows(&game, "This game is not saved");
            game.choose(KEYS, button);
            assert!(game.find::<Seats>().is_some(), "{button}");
        }
        if frees_the_disk {
            fs::remove_file(&saves).unwrap();
        }
        game.choose(KEYS, if frees_the_disk { "unsaved-retry" } else { "unsaved-go-on" });
        assert!(game.find::<Seats>().is_none());
        let kept: Vec<_> = files_in(&saves).iter().map(|path| Record::<Colt>::load(path).unwrap()).collect();
        assert_eq!(kept, Vec::from_iter(frees_the_disk.then_some(played)));
    }
}
