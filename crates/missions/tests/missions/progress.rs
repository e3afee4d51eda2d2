use std::fs;

use colt_rules::Bandit;
use jiff::civil::{Date, date};
use missions::{Level, Origin, PRIZES, PrizeKind, Progress, ProgressFile};
use tabletop::Flaw;
use wording::{Language, Words};

const FIRST: Origin = Origin::Campaign(Bandit::Doc, 1);
const WON: [bool; 3] = [true, false, false];

fn day(number: i8) -> Date {
    date(2027, 1, number)
}

#[test]
fn stars_add_up_over_attempts_and_open_the_next_mission() {
    let (mut progress, second) = (Progress::default(), Origin::Campaign(Bandit::Doc, 2));
    progress.note(FIRST, [false; 3], day(1));
    assert!(progress.is_open(FIRST) && !progress.is_open(second));
    progress.note(FIRST, [true, true, false], day(1));
    assert!(progress.is_open(second) && !progress.has(PRIZES[0]));
    progress.toggle(PRIZES[0]);
    assert_eq!(progress.worn(PrizeKind::Hat), None);
    progress.note(FIRST, [true, false, true], day(1));
    assert_eq!((progress.stars(FIRST), progress.worn(PrizeKind::Hat)), ([true; 3], Some(PRIZES[0])));
    progress.toggle(PRIZES[0]);
    assert_eq!(progress.worn(PrizeKind::Hat), None);
}

#[test]
fn a_streak_counts_only_puzzles_solved_on_their_day() {
    let mut progress = Progress::default();
    [1, 2, 3, 5, 6].into_iter().for_each(|number| progress.note(Origin::Daily(day(number)), WON, day(number)));
    progress.note(Origin::Daily(day(4)), WON, day(6));
    assert_eq!([6, 7, 8].map(|today| progress.streak(day(today))), [2, 2, 0]);
    assert_eq!((progress.best_streak(), progress.tries(day(4)).solved), (3, true));
    progress.note(Origin::Daily(day(6)), [false; 3], day(7));
    assert_eq!(progress.streak(day(7)), 2, "playing it again takes nothing away");
    [6, 7].into_iter().for_each(|today| progress.note(Origin::Daily(day(7)), WON, day(today)));
    assert_eq!(progress.streak(day(7)), 3, "nor does a look at tomorrow's");
}

#[test]
fn the_line_to_copy_tells_the_tries_and_the_streak() {
    let mut progress = Progress::default();
    for (number, stars) in [(4, WON), (5, [false; 3]), (5, [false; 3]), (5, WON)] {
        progress.note(Origin::Daily(day(number)), stars, day(number));
    }
    let line = Words::new(Language::English).say(&progress.share_line(day(5), day(5)), &mut Vec::new());
    assert_eq!(line, "Colt Express 2027-01-05, level 2/7: 💥💥💰 3 tries · Streak: 2 days");
}

#[test]
fn a_damaged_file_falls_back_to_its_backup_and_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let (file, path) = (ProgressFile::in_folder(folder.path()), folder.path().join("progress.ron"));
    let saved = file.change(|progress| progress.note(FIRST, WON, day(1))).unwrap();
    let text = fs::read_to_string(&path).unwrap();
    for (number, damaged) in (1..).zip(["", &text[..text.len() / 2], &text.replace("true", "yes")]) {
        fs::write(&path, damaged).unwrap();
        let (loaded, damage) = file.load().unwrap();
        assert_eq!((&loaded, damage.len()), (&saved, 1));
        assert_eq!(file.change(|_| {}).unwrap(), saved);
        assert_eq!(fs::read_to_string(folder.path().join(format!("progress.ron.damaged-{number}"))).unwrap(), damaged);
    }
    fs::remove_file(&path).unwrap();
    assert_eq!(file.load().unwrap().0, saved);
}

#[test]
fn a_change_that_is_saved_counts_as_saved_though_its_backup_cannot_be_written() {
    let folder = tempfile::tempdir().unwrap();
    let file = ProgressFile::in_folder(folder.path());
    file.change(|_| {}).unwrap();
    let backup = folder.path().join("progress.ron.bak");
    fs::remove_file(&backup).and_then(|()| fs::create_dir(&backup)).unwrap();
    assert_eq!(file.change(|progress| progress.note(FIRST, WON, day(1))).unwrap(), file.load().unwrap().0);
}

#[test]
fn a_newer_releases_file_is_never_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let (file, path) = (ProgressFile::in_folder(folder.path()), folder.path().join("progress.ron"));
    fs::write(&path, "(format: 2, medals: 3)").unwrap();
    assert!(matches!(file.change(|_| {}).unwrap_err().flaw, Flaw::Newer));
    assert_eq!(fs::read_to_string(path).unwrap(), "(format: 2, medals: 3)");
}

#[test]
fn a_file_of_format_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("progress.ron"), include_str!("../../../../tests/fixtures/missions/progress.ron"))
        .unwrap();
    let (progress, damage) = ProgressFile::in_folder(folder.path()).load().unwrap();
    assert!(damage.is_empty());
    assert_eq!((progress.stars(FIRST), progress.stars(Origin::Duel(3))), ([true; 3], WON));
    assert_eq!((progress.tries(day(5)).failed, progress.streak(day(5))), (2, 1));
    assert_eq!((progress.practised(Level::of(day(5))), progress.worn(PrizeKind::Hat)), (4, Some(PRIZES[0])));
}
