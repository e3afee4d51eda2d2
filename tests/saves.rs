use std::{
    fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command as Process, Stdio},
    time::Duration,
};

use bevy::prelude::*;
use colt_express::{
    frame::Speed,
    harness::Harness,
    menus::Menus,
    settings::Control,
    table::{Asking, Call, Shown, TableRequest},
};
use colt_rules::{Colt, Setup};
use host::{GameFolders, GameResult, Host, SavedGame, delete_game, files_in};
use missions::Origin;
use rand::RngExt;
use tabletop::{Record, Seat};

use crate::{assert_shows, fresh, launch, load, support::*};

fn saves(home: &Path) -> Vec<PathBuf> {
    files_in(&GameFolders::under(home).saves())
}

fn record(game: &Harness) -> Record<Colt> {
    game.record()
}

fn play_a_little(game: &mut Harness, seed: u64, devices: usize) -> Record<Colt> {
    start(game, Setup::usual(4), seed, &vec![KEYS; devices], false);
    assert!((0..6).all(|_| answer(game)));
    wait(game);
    record(game)
}

#[test]
fn continuing_at_every_decision_gives_the_same_ending() {
    let (mut game, _home) = fresh();
    start(&mut game, Setup::usual(3), 5, &[KEYS], false);
    finish(&mut game);
    let unbroken = record(&game);

    let (mut game, home) = fresh();
    start(&mut game, Setup::usual(3), 5, &[KEYS], false);
    while answer(&mut game) && record(&game).position().ask().is_some() {
        let before = record(&game);
        leave(&mut game);
        game.choose(KEYS, "continue");
        assert_eq!(record(&game).steps()[..before.steps().len()], *before.steps());
    }
    finish(&mut game);
    assert_eq!(record(&game).steps(), unbroken.steps());
    let folders = GameFolders::under(home.path());
    assert_eq!(
        [folders.saves(), folders.replays(), folders.results()].map(|folder| files_in(&folder).len()),
        [0, 1, 1]
    );
}

#[test]
fn continuing_with_two_humans_has_the_seats_claimed_and_the_hands_hidden() {
    let (mut game, home) = fresh();
    let before = play_a_little(&mut game, 1, 2);
    drop(game);
    let mut game = launch(&home);
    let pad = game.plug(SONY);
    game.choose(pad, "continue");
    assert_shows(&game, "Who plays");
    game.press(pad, Control::Confirm);
    game.frames(2);
    game.press(KEYS, Control::Confirm);
    assert_eq!([0, 1].map(|seat| game.seats().chair(Seat::new(seat)).device), [Some(pad), Some(KEYS)]);
    assert!(matches!(wait(&mut game), Call::Curtain(_)));
    assert_eq!(record(&game).position(), before.position());
}

#[test]
fn a_new_game_leaves_the_old_one_and_the_list_can_delete_it() {
    let (mut game, home) = fresh();
    play_a_little(&mut game, 1, 1);
    play_a_little(&mut game, 2, 1);
    leave(&mut game);
    let listed = saves(home.path());
    assert_eq!(listed.iter().map(|path| Record::<Colt>::load(path).unwrap().seed()).collect::<Vec<_>>(), [2, 1]);
    game.choose(KEYS, "saved-games");
    game.frames(2);
    assert_shows(&game, "Colt Express · Round");
    game.choose(KEYS, ("delete", &listed[1]));
    assert_eq!(saves(home.path()), listed, "it asks first");
    game.press(KEYS, Control::Confirm);
    assert_eq!(saves(home.path()), listed[..1]);
}

#[test]
fn lessons_and_bot_games_are_neither_saved_nor_counted() {
    let (mut game, home) = fresh();
    attempt(&mut game, Origin::Tutorial);
    finish(&mut game);
    start(&mut game, Setup::usual(3), 1, &[], false);
    game.frames(30);
    assert_eq!(saves(home.path()), [] as [PathBuf; 0]);
    finish(&mut game);
    let folders = GameFolders::under(home.path());
    assert_eq!(
        [folders.saves(), folders.results(), folders.replays()].map(|folder| files_in(&folder).len()),
        [0, 0, 1]
    );
}

#[test]
fn a_damaged_save_falls_back_to_the_one_before_and_is_left_alone() {
    let (mut game, home) = fresh();
    let before = play_a_little(&mut game, 1, 4);
    leave(&mut game);
    let path = saves(home.path()).remove(0);
    let cut = fs::read_to_string(&path).unwrap()[..900].to_owned();
    fs::write(&path, &cut).unwrap();
    game.choose(KEYS, "continue");
    (0..4).for_each(|_| game.press(KEYS, Control::Confirm));
    assert_shows(&game, "cut short");
    assert_eq!(record(&game).steps(), &before.steps()[..before.steps().len() - 1]);
    game.press(KEYS, Control::Confirm);
    finish(&mut game);
    assert_eq!(fs::read_to_string(&path).unwrap(), cut);
}

#[test]
fn two_copies_continuing_one_game_keep_their_own_files() {
    let (mut first, home) = fresh();
    play_a_little(&mut first, 1, 1);
    let path = saves(home.path()).remove(0);
    let mut second = launch(&home);
    second.choose(KEYS, "continue");
    assert!((0..3).all(|_| answer(&mut second)));
    wait(&mut second);
    assert_eq!(saves(home.path()).len(), 2);
    assert_eq!(Record::load(&path).unwrap(), record(&first));
    assert!(delete_game(&path).is_err(), "the first copy is still playing it");
}

#[test]
fn a_loaded_file_from_elsewhere_is_never_written_to() {
    let (mut game, home) = fresh();
    let path = home.path().join("from-a-friend.ron");
    play_a_little(&mut game, 1, 1).save(&path).unwrap();
    let text = fs::read_to_string(&path).unwrap();
    load(&mut game, &path, &home);
    finish(&mut game);
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
}

#[test]
fn a_disk_that_takes_nothing_is_reported_once_and_play_goes_on() {
    let (mut game, home) = fresh();
    // Permissions would not stop root, but nobody can make a folder where a file is.
    ["saves", "replays"].iter().for_each(|name| fs::write(home.path().join(name), "").unwrap());
    start(&mut game, Setup::usual(3), 1, &[KEYS], false);
    let mut notices = 0;
    while game.call() != Call::Over {
        notices += usize::from(game.get::<Menus>().depth() > 0 && game.text().contains("could not be written"));
        game.press(KEYS, Control::Confirm);
    }
    assert_eq!(notices, 1);
}

#[test]
fn a_player_who_stepped_out_is_remembered_across_a_save() {
    let (mut game, home) = fresh();
    play_a_little(&mut game, 1, 2);
    game.send(TableRequest::SeatBot(Seat::new(1), tabletop::Bot::Legend));
    game.frames(3);
    leave(&mut game);
    game.choose(KEYS, "continue");
    game.press(KEYS, Control::Confirm);
    assert_eq!(
        game.shown(|shown: Shown<Colt>| shown.viewer()),
        tabletop::Viewer::Table,
        "they may come back, so the other's hand stays hidden"
    );
    game.send(TableRequest::SeatBot(Seat::new(1), tabletop::Bot::Outlaw));
    finish(&mut game);
    let result = GameResult::load(&files_in(&GameFolders::under(home.path()).results())[0]).unwrap();
    assert_eq!((result.assisted, result.humans().count()), (true, 2));
}

#[test]
fn continue_passes_over_a_save_that_will_not_open() {
    let (mut game, home) = fresh();
    let before = play_a_little(&mut game, 1, 1);
    fs::write(home.path().join("saves/newer.ron"), "(format:1,").unwrap();
    leave(&mut game);
    game.choose(KEYS, "continue");
    assert_eq!(record(&game).steps(), before.steps());
}

const VICTIM: &str = "COLT_TEST_VICTIM_HOME";

#[test]
fn being_killed_while_saving_loses_at_most_the_last_decision() {
    if let Some(home) = std::env::var_os(VICTIM) {
        return play_until_killed(Path::new(&home));
    }
    let mut dice = tabletop::dice(6, 0);
    for kill in 0..100 {
        let home = tempfile::tempdir().unwrap();
        let arguments = ["--exact", "saves::being_killed_while_saving_loses_at_most_the_last_decision", "--nocapture"];
        let mut victim = Process::new(std::env::current_exe().unwrap())
            .args(arguments)
            .env(VICTIM, home.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(victim.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut decisions = lines.filter_map(|line| line.rsplit_once("decisions ")?.1.parse::<usize>().ok());
        let goal = dice.random_range(2..12);
        let reached = decisions.find(|&made| made >= goal).expect("the victim plays");
        std::thread::sleep(Duration::from_micros(dice.random_range(0..6_000)));
        victim.kill().unwrap();
        victim.wait().unwrap();
        let made = decisions.last().unwrap_or(reached);
        let found = SavedGame::read(&saves(home.path())[0]).unwrap();
        let damaged = found.damage().is_some();
        let saved = Host::<Colt>::start(found.replay().of().unwrap(), &GameFolders::under(home.path())).0.record();
        assert!(!damaged && saved.steps().len() + 1 >= made, "kill {kill}: {made} made, {} saved", saved.steps().len());
    }
}

fn play_until_killed(home: &Path) {
    let mut game = Harness::blind(home, UVec2::new(1280, 720));
    set_speed(&mut game, Speed::Instant);
    start(&mut game, Setup::usual(6), 1, &[KEYS], false);
    game.app.add_systems(Last, |asking: Res<Asking<Colt>>| println!("decisions {}", asking.step()));
    // Not through the harness, which would wait for the disk after each frame.
    for frame in 0..100_000 {
        game.hold(KEYS, Control::Confirm, frame % 2 == 0);
        game.app.update();
    }
}
