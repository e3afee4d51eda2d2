use std::time::Duration;

use colt_rules::Colt;
use host::{Hosted, Opening};
use malpaso_rules::Malpaso;
use tabletop::{Seat, Temper};

use crate::support::*;

fn assert_analysed<G: Hosted>() {
    let home = home();
    let mut table = Table::open(deal::<G>(&[HUMAN, OUTLAW], 2), home.path());
    assert!(table.host.analysis().is_none(), "the odds would tell the secrets of a game under way");
    let record = table.finish();
    let (analysis, step) = (table.host.analysis().unwrap(), record.steps().len() / 2);
    while analysis.verdict(step).is_none() || analysis.is_working() {
        std::thread::sleep(Duration::from_millis(2));
    }
    assert_eq!(analysis.starts().last(), Some(&record.events().count()));
    let (chances, outcome) = (analysis.chances(), record.position().outcome().unwrap());
    assert_eq!(chances.len(), record.steps().len() + 1);
    assert!((f64::from(chances[record.steps().len()][0]) - outcome.share(A)).abs() < 1e-4);

    let (verdict, made) = (analysis.verdict(step).unwrap(), &record.steps()[step]);
    let choices = choices(record.rewound(step).unwrap().position());
    assert_eq!((verdict.seat, verdict.candidates.len()), (made.seat, choices.len()));
    assert!(verdict.candidates.iter().all(|candidate| candidate.chosen == (choices[candidate.index] == made.choice)));
    assert!(verdict.candidates.is_sorted_by(|a, b| a.chance >= b.chance));
}

#[test]
fn a_finished_game_has_odds_throughout_and_a_verdict_on_any_choice() {
    assert_analysed::<Colt>();
    assert_analysed::<Malpaso>();
}

#[test]
fn another_line_is_the_choosers_alone_and_leaves_no_file_when_it_is_abandoned() {
    let home = home();
    let mut table = Table::open(deal::<Colt>(&[HUMAN, OUTLAW, OUTLAW], 1), home.path());
    let record = table.finish();
    let step = (10..).find(|&step| record.steps()[step].seat == B).unwrap();
    let choices = choices(record.rewound(step).unwrap().position());
    let other = choices.iter().position(|&choice| choice != record.steps()[step].choice).unwrap();
    assert!(
        table.host.try_line(step, choices.len()).is_none() && table.host.try_line(record.steps().len(), 0).is_none()
    );

    let mut line = Table::open(table.host.try_line(step, other).unwrap(), home.path());
    let tried = line.host.record();
    assert_eq!((&tried.steps()[..step], tried.steps()[step].choice), (&record.steps()[..step], choices[other]));
    let sitters: Vec<_> = tried.notes.players.iter().map(|player| player.sitter).collect();
    assert_eq!((sitters, tried.notes.assisted), (vec![OUTLAW, HUMAN, OUTLAW], true));
    line.play_until(|question| question.step > step + 6);
    line.host.abandon();
    drop((line, table));
    assert_eq!(files(home.path()), [0, 1, 1]);
}

#[test]
fn tempers_last_through_a_save_and_a_rematch() {
    let (home, tempers) = (home(), [Temper::Cool, Temper::Greedy, Temper::Vengeful]);
    let mut table = Table::open(deal::<Colt>(&[HUMAN, OUTLAW, OUTLAW], 1).with_tempers(tempers), home.path());
    table.play_until(|question| question.step > 5);
    let rematch = table.host.rematch();
    drop(table);
    for opening in [Opening::resume(latest_save::<Colt>(home.path())), rematch] {
        let table = Table::open(opening, home.path());
        assert_eq!(table.own().seating.tempers, tempers);
        assert_eq!(table.host.record().temper(Seat::new(1)), Temper::Greedy);
    }
}
