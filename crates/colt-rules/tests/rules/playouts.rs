use std::collections::HashSet;

use colt_rules::{Colt, Decks, Deed, Event, Holder, Options, Setup};
use tabletop::{Game, Record, Seat, Viewer, dice, playout};

use crate::play::{begin, choices, play};

fn every_setup() -> impl Iterator<Item = Setup> {
    (2..=6).flat_map(|seats| {
        let decks = [Decks::Standard, Decks::Expert, Decks::Gangs]
            .into_iter()
            .filter(move |&decks| decks != Decks::Gangs || seats <= 3);
        decks.flat_map(move |decks| {
            (0..8).map(move |bits| {
                let options =
                    Options { powers: bits & 1 == 0, events: bits & 2 == 0, gunslinger: bits & 4 == 0, decks };
                Setup { options, ..Setup::usual(seats) }
            })
        })
    })
}

#[test]
fn random_games_of_every_size_and_option_hold_together_and_keep_secrets() {
    for (seed, setup) in (0..).zip(every_setup().chain(every_setup())) {
        assert_secrets_kept(&playout::check::<Colt>(&setup, seed));
    }
}

#[test]
fn an_imagined_worlds_round_cards_all_differ_and_end_at_a_station() {
    let (content, mut dice) = (Colt::content(), dice(0, 1));
    for (seed, setup) in (0..).zip(every_setup()) {
        let mut game = begin(&setup, seed).0;
        while let Some(&last) = choices(&game).last() {
            let world = Colt::imagine(&game.view(Viewer::Table), content, &mut dice);
            let names: Vec<_> = world.rounds().iter().map(|card| card.name).collect();
            assert_eq!(names.iter().collect::<HashSet<_>>().len(), 5, "seed {seed}: {names:?}");
            let stations = names.iter().map(|&name| content.stations().iter().any(|card| card.name == name));
            assert!(stations.eq([false, false, false, false, setup.options.events]), "seed {seed}: {names:?}");
            play(&mut game, &[last]);
        }
    }
}

fn assert_secrets_kept(record: &Record<Colt>) {
    let seats = record.position().seats();
    for viewer in Seat::all(seats).map(Viewer::Seat).chain([Viewer::Table]) {
        let mut view = record.opening().view(viewer);
        for event in record.events() {
            let seen = Colt::witness(&view, event);
            let owners = match seen {
                Event::Placed { seat, in_caboose: Some(_) }
                | Event::Picked { seat, card: Some(_) }
                | Event::Dealt { seat, cards: Some(_), .. }
                | Event::Drew { seat, cards: Some(_), .. } => vec![seat],
                Event::Played { seat, card: Some(_), face } if face.is_down() => vec![seat],
                Event::Deed(Deed::Loot { from, to, value: Some(_), .. }) => {
                    let owner =
                        |holder| if let Holder::Bandit(bandit) = holder { view.table.owner(bandit) } else { None };
                    [from, to].into_iter().filter_map(owner).collect()
                }
                _ => vec![],
            };
            assert!(owners.is_empty() || owners.iter().any(|&seat| viewer.knows(seat)), "{viewer:?} saw {seen:?}");
            Colt::follow(&mut view, &seen).unwrap();
            for seat in Seat::all(seats).filter(|&seat| !viewer.knows(seat)) {
                assert_eq!(view.seat(seat).secrets, None);
                let waiting = view.pile[view.revealed..].iter().filter(|card| card.seat == seat && card.face.is_down());
                assert!(waiting.into_iter().all(|card| card.card.is_none()));
            }
        }
    }
}
