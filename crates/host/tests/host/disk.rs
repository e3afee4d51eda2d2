//! Saves, old and new.

use std::{fs, path::Path, time::Duration};

use colt_rules::Colt;
use host::{AnyOpening, GameFolders, GameResult, Hosted, SavedGame, files_in};
use malpaso_rules::Malpaso;
use tabletop::{Bot, GameName, Record, Sitter};

use crate::support::*;

#[test]
fn every_choice_is_on_disk_before_the_next() {
    let home = home();
    let mut table = Table::open(deal::<Colt>(&[HUMAN, OUTLAW, OUTLAW], 1), home.path());
    assert_eq!(files(home.path()), [0; 3], "a game that has not begun is not listed");
    for _ in 0..12 {
        table.step();
        assert!(latest_save(home.path()) == table.host.record());
    }
    assert_eq!(files(home.path()), [1, 0, 0]);
}

fn resume_to_the_end<G: Hosted>(path: &Path, opening: AnyOpening, home: &Path) {
    let (old, mut table) = (Record::<G>::load(path).unwrap(), Table::<G>::open(opening.of().unwrap(), home));
    assert!(table.host.record().position() == old.position());
    table.assert_views_are_true();
    // The searching bots would take most of a minute.
    for seat in tabletop::Seat::all(old.notes.players.len()).filter(|_| old.position().asked().is_some()) {
        if matches!(old.notes.players[seat.index()].sitter, Sitter::Bot(bot) if bot != Bot::Outlaw) {
            table.send(OWNER, host::Request::Reseat { seat, sitter: OUTLAW }).unwrap();
        }
    }
    assert!(table.finish().steps().starts_with(old.steps()));
}

#[test]
fn every_version_1_record_resumes_and_is_left_as_it_was() {
    let mut saves = 0;
    for path in files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/v1")) {
        if path.ends_with("settings.ron") || path.ends_with("result.ron") {
            continue;
        }
        let (home, text, saved) = (home(), fs::read(&path).unwrap(), SavedGame::read(&path).unwrap());
        let (summary, opening) = (saved.summary(), saved.resume(&GameFolders::under(home.path())));
        match summary.game {
            GameName::Colt => resume_to_the_end::<Colt>(&path, opening, home.path()),
            GameName::Malpaso => resume_to_the_end::<Malpaso>(&path, opening, home.path()),
        }
        let filed = usize::from(summary.outcome.is_none());
        assert_eq!(files(home.path()), [0, filed, filed], "{}", path.display());
        assert!(fs::read(&path).unwrap() == text);
        saves += filed;
    }
    assert_eq!(saves, 3);
}

#[test]
fn a_failing_disk_is_reported_and_tried_again_unasked() {
    let home = home();
    // Permissions would not stop root, but nobody can make a folder where a file is.
    let obstacle = GameFolders::under(home.path()).saves();
    fs::write(&obstacle, "").unwrap();
    let table = under_way(home.path());
    assert!(table.host.unsaved().is_some_and(|error| error.path.starts_with(&obstacle)) && table.host.save().is_err());

    fs::remove_file(&obstacle).unwrap();
    while table.host.unsaved().is_some() {
        std::thread::sleep(Duration::from_millis(10));
    }
    assert!(latest_save(home.path()) == table.host.record());
}

#[test]
fn the_save_stays_until_the_replay_is_safe() {
    let home = home();
    let folders = GameFolders::under(home.path());
    fs::write(folders.replays(), "").unwrap();
    let mut table = under_way(home.path());
    let record = table.finish();
    assert_eq!((table.host.save().is_err(), files(home.path())), (true, [1, 0, 0]));

    fs::remove_file(folders.replays()).unwrap();
    assert_eq!((table.host.save().is_ok(), files(home.path())), (true, [0, 1, 1]));
    assert!(Record::load(&files_in(&folders.replays())[0]).unwrap() == record);
    let result = GameResult::load(&files_in(&folders.results())[0]).unwrap();
    assert_eq!(
        result.seats.iter().map(|seat| seat.score).collect::<Vec<_>>(),
        table.own().outcome.clone().unwrap().scores
    );
}
