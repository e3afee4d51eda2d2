use std::collections::HashSet;

use colt_rules::{Bandit::*, *};
use tabletop::{Game, Seat};

use crate::{play::*, scene::*};

fn solo(seats: usize) -> Setup {
    Setup { options: Options { decks: Decks::Standard, ..Options::usual(seats) }, ..Setup::usual(seats) }
}

#[test]
fn odd_players_start_in_the_caboose_and_even_ones_ahead_each_with_a_purse() {
    for (seed, seats) in (0..50).zip((2..=6).cycle()) {
        let game = deal(&solo(seats), seed);
        let table = game.table();
        assert_eq!((table.board.aboard().len(), table.board.caboose().index()), (seats, seats));
        for place in 0..seats {
            let seat = table.first.after(place, seats);
            let space = inside((seats - place % 2) as u8);
            assert_eq!(table.board.rider(table.crew(seat).lead), Rider { space, ammo: 6, wounds: 0, loot: PURSE });
            assert_eq!(game.money(seat), 250);
            assert_eq!(Card::ALL.map(|card| game.player(seat).deck.count(card)), [2, 2, 2, 2, 1, 1, 0, 0, 0, 0, 0]);
        }
    }
}

#[test]
fn each_wagon_holds_its_printed_loot_and_the_marshal_guards_one_strongbox() {
    let board = deal(&scripted(&Bandit::ALL, Decks::Standard, &["S"]), 0).table().board;
    let printed = [(0, 0, 1), (1, 0, 0), (3, 0, 0), (3, 1, 0), (4, 1, 0), (1, 1, 0), (0, 3, 0)];
    let expected = printed.map(|(purses, jewels, strongboxes)| [Loot::new(purses, jewels, strongboxes), NOTHING]);
    assert_eq!(board.spaces().map(|space| board.floor(space)).collect::<Vec<_>>(), expected.concat());
    assert_eq!((board.marshal(), board.neutral_bullets()), (Car::LOCOMOTIVE, 13));
}

#[test]
fn the_round_deck_is_four_different_cards_for_the_player_count_and_a_station() {
    for (seed, seats) in (0..50).zip((2..=6).cycle()) {
        let game = deal(&Setup::usual(seats), seed);
        let [ordinary @ .., station] = game.rounds() else { panic!("no round cards") };
        assert!(ordinary.iter().all(|card| Colt::content().rounds(seats).contains(card)));
        assert_eq!((ordinary.len(), ordinary.iter().collect::<HashSet<_>>().len()), (4, 4));
        assert!(Colt::content().stations().contains(station));
    }
}

#[test]
fn without_events_there_are_five_ordinary_cards_and_nothing_strikes() {
    let mut setup = Setup::usual(5);
    setup.options.events = false;
    for seed in 0..20 {
        let rounds: HashSet<_> = deal(&setup, seed).rounds().iter().copied().collect();
        let plain = Colt::content().rounds(5).iter().map(|&card| RoundCard { event: None, ..card }).collect();
        assert!(rounds.len() == 5 && rounds.is_subset(&plain));
    }
}

#[test]
fn chance_decides_the_first_player_the_bandits_the_wagons_and_the_station() {
    let games: Vec<_> = (0..200).map(|seed| deal(&Setup::usual(3), seed)).collect();
    let different = |of: fn(&Colt) -> usize| games.iter().map(of).collect::<HashSet<_>>().len();
    assert_eq!(different(|game| game.table().first.index()), 3);
    assert_eq!(different(|game| game.table().crew(A).lead.index()), 6);
    assert_eq!(different(|game| game.table().wagons()[0] as usize), 6);
    assert_eq!(different(|game| game.rounds()[4].name as usize), 3);
    assert!(games.iter().all(|game| game.table().wagons().iter().collect::<HashSet<_>>().len() == 3));
}

#[test]
fn two_players_have_gangs_and_no_gunslinger_unless_they_ask() {
    assert_eq!(Options::usual(2), Options { powers: true, events: true, gunslinger: false, decks: Decks::Gangs });
    assert_eq!(Options::usual(3), Options { powers: true, events: true, gunslinger: true, decks: Decks::Standard });
}

#[test]
fn a_set_up_that_cannot_be_played_says_why() {
    let edited = |edit: fn(&mut Script)| {
        let mut setup = scripted(&[Doc, Tuco], Decks::Standard, &["S", "S"]);
        edit(setup.script.as_mut().unwrap());
        setup
    };
    for (setup, error) in [
        (Setup::usual(1), SetupError::Players(1)),
        (Setup::usual(7), SetupError::Players(7)),
        (Setup { options: Options::usual(2), ..Setup::usual(4) }, SetupError::TooManyGangs),
        (Setup { bandits: vec![[None, Some(Doc)], [None; 2]], ..solo(2) }, SetupError::PartnerWithoutGang),
        (scripted(&[Doc, Doc], Decks::Standard, &["S"]), SetupError::ChosenTwice(Doc)),
        (edited(|script| script.first = Seat::new(2)), SetupError::Script),
        (edited(|script| script.wagons[0] = script.wagons[1]), SetupError::Script),
        (edited(|script| script.rounds.clear()), SetupError::Script),
        (edited(|script| script.rounds[0] = RoundCard::default()), SetupError::Script),
        (edited(|script| script.rounds[0].event = Some(RoundEvent::HostageTaking)), SetupError::Script),
    ] {
        assert_eq!(Colt::deal(&setup, Colt::content(), 0).err(), Some(error), "{setup:?}");
    }
}
