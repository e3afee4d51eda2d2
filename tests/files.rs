//! A game is never lost in silence, and a file is never refused without a cause.

use std::{fs, path::PathBuf, time::SystemTime};

use bevy::{prelude::*, window::WindowCloseRequested};
use colt_express::{
    harness::Harness,
    malpaso,
    settings::FileTrouble,
    table::{Call, Coach},
};
use colt_rules::{Colt, Setup};
use host::{GameFolders, SavedGame, files_in};
use tabletop::{Game, Record};
use tempfile::TempDir;
use wording::{Language, Phrase, Words};

use crate::{fresh, launch, support::*};

fn saves(home: &TempDir) -> Vec<PathBuf> {
    files_in(&GameFolders::under(home.path()).saves())
}

fn has_quit(game: &Harness) -> bool {
    game.app.should_exit().is_some()
}

fn close_window(game: &mut Harness) {
    game.window_event(WindowCloseRequested { window: Entity::PLACEHOLDER });
    game.frames(1);
}

#[cfg(target_os = "linux")]
mod full_disk {
    use std::process::Command;

    use colt_express::{
        frame::Screen,
        menus::{Menu, Menus},
        settings::Control,
    };

    use super::*;
    use crate::{assert_no_faults, assert_shows};

    const DISK: &str = "COLT_TEST_DISK";
    const TEST: &str = "files::full_disk::an_unsaved_game_is_marked_tried_again_and_not_left_without_asking";

    fn run(command: &mut Command) -> bool {
        command.status().is_ok_and(|status| status.success())
    }

    /// Runs this test again in a process with a small disk of its own, or failing that one whose files may not grow.
    fn run_on_a_small_disk() {
        let folder = tempfile::tempdir().unwrap();
        let mounted = |then: &str| {
            let mut command = Command::new("unshare");
            command.args(["-rm", "sh", "-c", &format!("mount -t tmpfs -o size=1m disk \"$TMPDIR\" && {then}")]);
            command.env("TMPDIR", folder.path()).env(DISK, "mounted");
            command
        };
        let mut command = mounted("exec \"$0\" \"$@\"");
        if !run(&mut mounted("true")) {
            command = Command::new("sh");
            command.args(["-c", "trap '' XFSZ; exec \"$0\" \"$@\""]).env(DISK, "limited");
        }
        let output = command.arg(std::env::current_exe().unwrap()).args(["--exact", TEST]).output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && report.contains("1 passed"), "{report}");
    }

    fn set_full(home: &TempDir, full: bool) {
        let ballast = home.path().join("ballast");
        if std::env::var(DISK).unwrap() == "limited" {
            let limit = if full { "--fsize=100:" } else { "--fsize=unlimited:" };
            assert!(run(Command::new("prlimit").args([limit, "--pid", &std::process::id().to_string()])));
        } else if full {
            assert_eq!(fs::write(ballast, vec![1; 2 << 20]).unwrap_err().kind(), std::io::ErrorKind::StorageFull);
        } else {
            fs::remove_file(ballast).unwrap();
        }
    }

    /// Until the save has failed, and the notice of that has been read.
    fn play_on_a_full_disk(game: &mut Harness, home: &TempDir) {
        // Each save frees the room of the one before last, which the ballast must take too.
        while game.get::<Menus>().depth() == 0 {
            set_full(home, true);
            game.press(KEYS, Control::Confirm);
            game.frames(8);
        }
        assert_shows(game, "no room left on the disk");
        game.press(KEYS, Control::Back);
        set_full(home, true);
    }

    fn save_and_leave(game: &mut Harness) {
        game.press(KEYS, Control::Pause);
        game.choose(KEYS, "save-and-leave");
        game.frames(2);
    }

    #[test]
    fn an_unsaved_game_is_marked_tried_again_and_not_left_without_asking() {
        if std::env::var_os(DISK).is_none() {
            return run_on_a_small_disk();
        }
        let (mut game, home) = fresh();
        let on_disk = || Record::<Colt>::load(&saves(&home)[0]).unwrap();
        let is_asking = |game: &Harness| matches!(game.get::<Menus>().top(), Some(Menu::Unsaved(..)));
        start(&mut game, Setup::usual(3), 1, &[KEYS], false);
        answer(&mut game);
        wait(&mut game);
        play_on_a_full_disk(&mut game, &home);
        while playback::<Colt>(&game).table_view().rounds.len() < 2 {
            assert_shows(&game, "Not saved");
            answer(&mut game);
        }
        wait(&mut game);
        let played = game.record::<Colt>();

        save_and_leave(&mut game);
        assert!(is_asking(&game));
        game.choose(KEYS, "unsaved-retry");
        assert!(is_asking(&game));
        game.press(KEYS, Control::Confirm);
        assert_eq!(game.get::<Menus>().depth(), 0, "the focus starts on staying");
        close_window(&mut game);
        assert!(!has_quit(&game));
        game.frames(2);
        assert!(is_asking(&game));
        game.press(KEYS, Control::Back);

        set_full(&home, false);
        save_and_leave(&mut game);
        assert!(on_disk() == played);
        game.choose(KEYS, "continue");
        assert!(game.record::<Colt>() == played);

        play_on_a_full_disk(&mut game, &home);
        set_full(&home, false);
        while game.text().contains("Not saved") {
            std::thread::sleep(std::time::Duration::from_millis(20));
            game.frames(1);
        }
        assert!(on_disk() == game.record(), "it is tried again unasked");

        play_on_a_full_disk(&mut game, &home);
        save_and_leave(&mut game);
        game.choose(KEYS, "unsaved-go-on");
        game.frames(2);
        assert_eq!(*game.get::<State<Screen>>(), Screen::Title);
        assert_shows(&game, "Continue");
        assert_no_faults(&game);
    }
}

#[test]
fn closing_the_window_quits_from_the_title_and_from_a_saved_game() {
    for playing in [false, true] {
        let (mut game, _home) = fresh();
        if playing {
            start(&mut game, Setup::usual(3), 1, &[KEYS], false);
            answer(&mut game);
        }
        close_window(&mut game);
        assert!(has_quit(&game));
    }
}

#[test]
fn continue_goes_by_the_last_move_whatever_the_files_dates() {
    let (mut game, home) = fresh();
    for seed in [1, 2] {
        start(&mut game, Setup::usual(3), seed, &[KEYS], false);
        assert!((0..2).all(|_| answer(&mut game)));
    }
    drop(game);
    // As a copy leaves them: the older game's files were written last.
    for path in fs::read_dir(GameFolders::under(home.path()).saves()).unwrap().map(|entry| entry.unwrap().path()) {
        let older = Record::<Colt>::load(&path).unwrap().seed() == 1;
        let date = if older { SystemTime::now() } else { SystemTime::UNIX_EPOCH };
        fs::File::options().append(true).open(path).unwrap().set_modified(date).unwrap();
    }
    let mut game = launch(&home);
    game.choose(KEYS, "continue");
    assert_eq!(game.record::<Colt>().seed(), 2);
    assert!(fs::read_to_string(&saves(&home)[0]).unwrap().replace(' ', "").starts_with("(\nformat:1,"));
}

#[test]
fn continue_keeps_the_first_games_guide_and_repeats_no_page() {
    let pages = |break_off: bool, guided: bool| {
        let (mut game, _home) = fresh();
        let opening = deal_duel(3, &[KEYS]);
        sit_down(&mut game, if guided { opening.guided(malpaso::first_turn) } else { opening }, &[KEYS]);
        let mut read = Vec::new();
        for _ in 0..16 {
            let choosing = matches!(wait(&mut game), Call::Choice(_));
            read.extend(game.get::<Coach>().page.clone());
            answer(&mut game);
            if break_off && choosing {
                leave(&mut game);
                game.choose(KEYS, "continue");
            }
        }
        read
    };
    let unbroken = pages(false, true);
    assert!(unbroken.len() >= 7, "{unbroken:?}");
    assert_eq!((pages(true, true), pages(true, false)), (unbroken, Vec::new()));
}

#[test]
fn the_cause_of_a_refused_file_is_in_the_players_language() {
    let (home, text) = (tempfile::tempdir().unwrap(), random_game::<Colt>(&Setup::usual(3), 7, |_| false).to_text());
    let (rules, newer) = (format!("rules:{}", Colt::RULES_VERSION), Colt::RULES_VERSION + 1);
    let cases = [
        (text.replacen("format:1", "format:7", 1), "Ihr Format ist 7, diese Version liest bis 2".to_owned()),
        (text.replacen(&rules, &format!("rules:{newer}"), 1), format!("Version {newer}, diese hier {}", newer - 1)),
        (text.replacen("game:Colt", "game:Poker", 1), "in Zeile 3 defekt: „Poker“ ergibt dort keinen Sinn".to_owned()),
        (text.replacen("seed:7,", "", 1), "„seed“ fehlt".to_owned()),
        (text.replacen("seed:7,", "seed:7,seed:7,", 1), "„seed“ steht doppelt da".to_owned()),
        (text.replacen("seed:7", "seed:seven", 1), "ist nicht lesbar".to_owned()),
        (text.replacen("seed:7", "seed:8", 1), "passen nicht zusammen".to_owned()),
        (text.replacen("choice:Draw", "choice:Pass", 1), "kann nicht so verlaufen sein".to_owned()),
        (include_str!("fixtures/v1/result.ron").to_owned(), "Sie enthält keine Partie".to_owned()),
    ];
    let cause = |name: &str| {
        let error = SavedGame::read(&home.path().join(name)).err().expect("it is refused");
        let said = Words::new(Language::German).say(&FileTrouble::new(Phrase::default(), &error).0, &mut Vec::new());
        said.lines().last().unwrap().to_owned()
    };
    for (text, expected) in cases {
        fs::write(home.path().join("game.ron"), text).unwrap();
        let said = cause("game.ron");
        assert!(said.contains(&expected) && !said.contains(['`', '(']), "{said}");
    }
    assert_eq!([cause("gone.ron"), cause(".")], ["Diese Datei gibt es nicht.", "Das ist ein Ordner, keine Datei."]);
}

#[test]
fn a_setting_that_could_not_be_written_goes_with_the_next() {
    let (mut game, home) = fresh();
    game.frames(3);
    let path = home.path().join("settings.ron");
    fs::rename(&path, home.path().join("aside")).and_then(|()| fs::create_dir(&path)).unwrap();
    game.settings().music = 2;
    game.frames(3);
    fs::remove_dir(&path).and_then(|()| fs::rename(home.path().join("aside"), &path)).unwrap();
    game.settings().effects = 3;
    game.frames(3);
    let mut again = launch(&home);
    assert_eq!((again.settings().music, again.settings().effects), (2, 3));
}
