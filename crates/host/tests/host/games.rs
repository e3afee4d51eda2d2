//! From the deal to the end, and what can follow.

use colt_rules::{Colt, Decks, Options, Setup};
use host::{Hosted, Opening, Purpose, Refusal, Request};
use malpaso_rules::Malpaso;
use tabletop::{Bot, Game, Notes, Record, Seat, Sitter, Viewer};

use crate::support::*;

fn play_whole<G: Hosted>(setup: G::Setup, sitters: &[Sitter]) {
    let home = home();
    let opening = Opening::<G>::deal(setup, Some(7), Notes::of(sitters.iter().copied())).unwrap();
    let mut table = Table::open(opening, home.path());
    let onlooker = table.invite(None);
    while table.own().outcome.is_none() {
        table.step();
        table.assert_views_are_true();
    }
    let record = table.host.record();
    assert_eq!(table.own().outcome, record.position().outcome());
    assert_eq!(table.screens[onlooker].outcome, record.position().outcome());
    assert_eq!(table.screens[onlooker].views.keys().collect::<Vec<_>>(), [&Viewer::Table]);
    let people = sitters.iter().filter(|&&sitter| sitter == HUMAN).count();
    assert_eq!(table.own().views.len(), 1 + people);
    assert_eq!(files(home.path()), [0, 1, usize::from(people > 0)]);
    assert!(!record.notes.assisted && Record::from_text(&record.to_text()).unwrap() == record);
}

#[test]
fn robberies_are_played_to_the_end_and_every_feed_keeps_up() {
    let greenhorn = Sitter::Bot(Bot::Greenhorn);
    let expert = Setup { options: Options { decks: Decks::Expert, ..Options::usual(6) }, ..Setup::usual(6) };
    play_whole::<Colt>(Setup::usual(2), &[HUMAN, HUMAN]);
    play_whole::<Colt>(Setup::usual(3), &[OUTLAW; 3]);
    play_whole::<Colt>(expert, &[OUTLAW, HUMAN, greenhorn, Sitter::Bot(Bot::Random), HUMAN, OUTLAW]);
}

#[test]
fn duels_are_played_to_the_end_and_every_feed_keeps_up() {
    for sitters in [[HUMAN, OUTLAW], [OUTLAW, HUMAN], [HUMAN, HUMAN]] {
        play_whole::<Malpaso>(malpaso_rules::Setup, &sitters);
    }
}

#[test]
fn a_latecomer_is_brought_up_to_date() {
    let home = home();
    let mut table = under_way(home.path());
    let early = table.invite(None);
    assert_eq!(table.screens[early].question.as_ref().map(|asked| asked.number), Some(table.question().number));
    let record = table.finish();
    let late = table.invite(None);
    assert_eq!(table.screens[late].outcome, record.position().outcome());
    table.assert_views_are_true();
}

#[test]
fn fresh_seeds_use_all_64_bits() {
    let home = home();
    let seed = |opening| Table::<Colt>::open(opening, home.path()).host.record().seed();
    let first = Table::open(deal::<Colt>(&[HUMAN; 3], 1), home.path());
    let dealt = (0..64).map(|_| seed(Opening::deal(Setup::usual(3), None, Notes::of([HUMAN; 3])).unwrap()));
    let rematched = (0..64).map(|_| seed(first.host.rematch()));
    for seeds in [dealt.collect::<Vec<_>>(), rematched.collect()] {
        // A fair bit stays the same throughout once in 2^63 runs.
        assert_eq!(seeds.iter().fold((0, 0), |(set, clear), seed| (set | seed, clear | !seed)), (u64::MAX, u64::MAX));
    }
}

#[test]
fn a_rematch_keeps_the_players_and_starts_clean() {
    let home = home();
    let mut table = under_way(home.path());
    table.send(OWNER, Request::TakeBack).unwrap();
    let (first, second) = (table.finish(), Table::open(table.host.rematch(), home.path()).host.record());
    assert_eq!((second.setup(), &second.notes.players), (first.setup(), &first.notes.players));
    assert_eq!((first.notes.assisted, second.notes.assisted, second.steps().len()), (true, false, 0));
}

#[test]
fn a_replay_shows_secrets_only_once_the_game_is_over_and_takes_no_answers() {
    let home = home();
    let mut table = under_way(home.path());
    let choice = table.question().choices[0];
    let mut early = Table::open(table.host.replay(), home.path());
    assert_eq!(early.own().views.keys().collect::<Vec<_>>(), [&Viewer::Table]);
    assert_eq!(early.send(OWNER, Request::Answer { question: 1, choice }), Err(Refusal::Stale));
    assert_eq!(early.send(OWNER, Request::TakeBack), Err(Refusal::Unavailable));
    assert!(table.host.review(A).is_none());

    table.finish();
    let late = Table::open(table.host.replay(), home.path());
    assert!(Viewer::all(3).all(|viewer| late.own().views.contains_key(&viewer)));
    late.assert_views_are_true();
    assert_eq!(files(home.path()), [0, 1, 1]);
}

#[test]
fn playing_on_from_a_replay_gives_the_watched_seat_and_counts_as_help() {
    let home = home();
    let record = under_way(home.path()).finish();
    let events = record.rewound(20).unwrap().events().count();
    let opening =
        Table::open(Opening::replay(record.clone()), home.path()).host.play_on(events, Viewer::Seat(C)).unwrap();
    assert_eq!(opening.purpose(), Purpose::Game);
    let from = Table::open(opening, home.path()).host.record();
    assert_eq!((from.steps(), from.notes.assisted), (&record.steps()[..20], true));
    assert_eq!(from.notes.people, [Seat::new(2)]);
}
