//! What a plate says of a seat, checked against the whole truth all through random games.

use colt_rules::{Bandit::*, *};
use rand::seq::IndexedRandom;
use tabletop::{Game, Seat, Viewer};

use crate::play::*;

/// Every position at which somebody is asked, in games of each size and kind of deck.
fn positions() -> Vec<Colt> {
    let tables = [(2, Decks::Gangs), (3, Decks::Gangs), (3, Decks::Expert), (4, Decks::Standard), (6, Decks::Expert)];
    let mut positions = Vec::new();
    for (seed, (seats, decks)) in (0..40).zip(tables.into_iter().cycle()) {
        let setup = Setup { options: Options { decks, ..Options::usual(seats) }, ..Setup::usual(seats) };
        let (mut game, mut dice) = (begin(&setup, seed).0, tabletop::dice(seed, 1));
        while let Some(&choice) = choices(&game).choose(&mut dice) {
            positions.push(game.clone());
            play(&mut game, &[choice]);
        }
    }
    positions
}

fn worths(game: &Colt, viewer: Viewer) -> Vec<Worth> {
    game.view(viewer).worths(Colt::content())
}

#[test]
fn a_range_holds_the_true_sum_and_is_exact_for_whoever_knows_the_purses() {
    let mut ranges = 0;
    for game in positions().iter().step_by(3) {
        let truth = game.view(Viewer::Everyone);
        for viewer in Viewer::all(game.seats()) {
            for (seat, worth) in Seat::all(game.seats()).zip(worths(game, viewer)) {
                let sum = truth.known_money(seat).0 + worth.prize;
                assert!((worth.least..=worth.most).contains(&sum), "{worth:?} leaves out {sum}");
                assert!((worth.least..=worth.most).contains(&worth.likely));
                if viewer == Viewer::Seat(seat) || viewer == Viewer::Everyone {
                    assert_eq!((worth.least, worth.most), (sum, sum));
                }
                ranges += usize::from(worth.least < worth.most);
            }
        }
    }
    assert!(ranges > 1_000, "only {ranges} sums were secret");
}

#[test]
fn everyone_starts_level_on_a_purse_that_all_know() {
    let game = holding(&scripted(&[Tuco, Doc, Belle], Decks::Standard, &["S"]), &[]);
    for worth in worths(&game, Viewer::Table) {
        assert_eq!((worth.least, worth.most, worth.prize, worth.place), (250, 250, 0, 1));
    }
}

#[test]
fn the_first_shot_takes_the_lead_from_a_richer_thief() {
    let setup = scripted(&[Tuco, Doc], Decks::Standard, &["S", "S"]);
    let mut game = holding(&setup, &[(A, Card::Rob), (B, Card::Fire)]);
    play(&mut game, &[Choice::Play(Card::Rob), Choice::Play(Card::Fire)]);
    while game.round() == 1 {
        let first = choices(&game)[0];
        play(&mut game, &[first]);
    }
    let [thief, shooter] = worths(&game, Viewer::Table)[..] else { panic!("there are two seats") };
    assert_eq!((thief.least, thief.most, thief.prize, thief.place), (500, 750, 0, 2));
    assert_eq!((shooter.least, shooter.most, shooter.prize, shooter.place), (1250, 1250, 1000, 1));
}

#[test]
fn a_seat_knows_what_is_in_its_deck_and_nobody_else_does() {
    for game in positions() {
        for seat in Seat::all(game.seats()) {
            assert_eq!(game.view(Viewer::Seat(seat)).deck(seat), Some(game.player(seat).deck));
            assert_eq!(game.view(Viewer::Seat(seat.after(1, game.seats()))).deck(seat), None);
        }
    }
}

#[test]
fn a_view_tells_which_plays_earn_covering_fire() {
    let mut covers = 0;
    for game in positions() {
        let (view, seat) = (game.view(Viewer::Table), game.asked().unwrap());
        for choice in choices(&game).into_iter().filter(|_| game.player(seat).hand.len() > 1) {
            let mut next = game.clone();
            play(&mut next, &[choice]);
            let offered = next.ask().is_some_and(|ask| matches!(ask.question, Question::Cover { .. }));
            assert_eq!(view.earns_cover(choice), offered, "{choice:?}");
            covers += usize::from(offered);
        }
    }
    assert!(covers > 50);
}
