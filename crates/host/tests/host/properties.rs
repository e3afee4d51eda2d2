//! Whatever its screens send, and in whatever order, the host stays whole.

use colt_rules::Colt;
use host::{Hosted, Request};
use malpaso_rules::Malpaso;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use tabletop::{Record, Seat, Viewer};

use crate::support::*;

#[derive(Clone, Debug)]
enum Doing {
    /// This many proper choices.
    Play(usize),
    /// From any screen, any choice that has been on offer, for a question this many numbers back.
    Answer {
        screen: Index,
        choice: Index,
        behind: u64,
    },
    TakeBack {
        screen: Index,
    },
    Reseat {
        screen: Index,
        seat: usize,
        person: bool,
    },
    Join(Option<usize>),
}

fn doings() -> impl Strategy<Value = Vec<Doing>> {
    let doing = prop_oneof![
        3 => (1..12usize).prop_map(Doing::Play),
        4 => (any::<(Index, Index)>(), 0..2u64).prop_map(|((screen, choice), behind)| Doing::Answer { screen, choice, behind }),
        2 => any::<Index>().prop_map(|screen| Doing::TakeBack { screen }),
        1 => (any::<(Index, bool)>(), 0..4usize).prop_map(|((screen, person), seat)| Doing::Reseat { screen, seat, person }),
        1 => prop::option::of(0..4usize).prop_map(Doing::Join),
    ];
    prop::collection::vec(doing, 1..30)
}

fn stays_whole<G: Hosted>(seats: usize, seed: u64, doings: &[Doing]) {
    let home = home();
    let mut table = Table::open(deal::<G>(&[HUMAN, OUTLAW, OUTLAW][..seats], seed), home.path());
    // The seat that each screen has asked for.
    let (mut offered, mut asked_for) = (Vec::new(), vec![None]);
    for doing in doings {
        let (before, Some(open)) = (table.host.record(), table.own().question.clone()) else { break };
        offered.extend(choices(before.position()));
        let screens = table.screens.len();
        let granted = match *doing {
            Doing::Play(count) => {
                (0..count).for_each(|_| table.own().question.clone().into_iter().for_each(|_| table.step()));
                true
            }
            Doing::Answer { screen, choice, behind } => {
                let (screen, choice) = (screen.index(screens), *choice.get(&offered));
                let proper =
                    behind == 0 && table.answerer() == Some(screen) && choices(before.position()).contains(&choice);
                assert_eq!(
                    table.send(screen, Request::Answer { question: open.number - behind, choice }).is_ok(),
                    proper
                );
                proper
            }
            Doing::TakeBack { screen } => {
                let screen = screen.index(screens);
                let promised = table.screens[screen].question.as_ref().unwrap().can_take_back;
                assert_eq!(table.send(screen, Request::TakeBack).is_ok(), promised);
                promised
            }
            Doing::Reseat { screen, seat, person } => {
                let sitter = if person { HUMAN } else { OUTLAW };
                table.send(screen.index(screens), Request::Reseat { seat: Seat::new(seat), sitter }).is_ok()
            }
            Doing::Join(seat) => {
                if seat.is_none_or(|seat| before.notes.players.get(seat).is_some_and(|player| player.sitter == HUMAN)) {
                    table.invite(seat.map(Seat::new));
                    asked_for.push(seat.map(Seat::new));
                }
                false
            }
        };
        let after = table.host.record();
        assert!(granted || after == before, "{doing:?} changed the game");
        assert!(table.own().question.as_ref().is_none_or(|now| now.number > open.number || *now == open));
        assert_feeds_are_rightful(&table, &after, &asked_for);
    }
    let record = table.host.record();
    assert!(Record::from_text(&record.to_text()).unwrap() == record);
    drop(table);
    assert!(record.steps().is_empty() || record.position().outcome().is_some() || latest_save(home.path()) == record);
}

/// Everyone has the table's view, and each person's view is kept up for the one screen that holds their seat.
fn assert_feeds_are_rightful<G: Hosted>(table: &Table<G>, record: &Record<G>, asked_for: &[Option<Seat>]) {
    for (index, screen) in table.screens.iter().enumerate() {
        assert_eq!(screen.views[&Viewer::Table], record.position().view(Viewer::Table));
        let may_have = |viewer: &Viewer| match *viewer {
            Viewer::Seat(seat) => {
                asked_for[index] == Some(seat) || index == OWNER && record.notes.people.contains(&seat)
            }
            other => other == Viewer::Table,
        };
        assert!(screen.views.keys().all(may_have));
    }
    for &seat in &record.notes.people {
        let holder = asked_for.iter().rposition(|&wanted| wanted == Some(seat)).unwrap_or(OWNER);
        assert_eq!(table.screens[holder].views[&Viewer::Seat(seat)], record.position().view(Viewer::Seat(seat)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_robbery_stays_whole(seats in 2..=3usize, seed: u64, doings in doings()) {
        stays_whole::<Colt>(seats, seed, &doings);
    }

    #[test]
    fn a_duel_stays_whole(seed: u64, doings in doings()) {
        stays_whole::<Malpaso>(2, seed, &doings);
    }
}
