use colt_rules::{Bandit::*, *};
use tabletop::{Game, Outcome, Seat, Viewer};

use crate::{play::*, scene::*};

/// Plays out a last round in which nothing happens. Each bandit has a $250 purse, besides what `edit` gives them.
fn count(gunslinger: bool, edit: impl FnOnce(&mut Scene)) -> (Colt, Vec<Event>) {
    let mut scene = scene(&[(Tuco, inside(3)), (Django, inside(2)), (Belle, inside(3))]);
    scene.riders.iter_mut().for_each(|(_, rider)| rider.loot = PURSE);
    edit(&mut scene);
    let mut setup = scripted(&[Tuco, Django, Belle], Decks::Standard, &["S"]);
    setup.options.gunslinger = gunslinger;
    let mut game = rigged(&holding(&setup, &[]), |view| view.table.board = scene.board());
    let events = play(&mut game, &[Choice::Draw; 3]);
    (game, events)
}

fn assert_outcome(game: &Colt, scores: [u32; 3], winners: &[Seat]) {
    assert_eq!(game.outcome(), Some(Outcome { scores: scores.to_vec(), winners: winners.to_vec() }));
    let standings = game.view(Viewer::Table).standings();
    assert!(standings.iter().all(|standing| standing.total == scores[standing.seat.index()]));
    assert_eq!(standings.iter().take_while(|line| line.winner).map(|line| line.seat).collect::<Vec<_>>(), winners);
}

#[test]
fn loot_and_the_gunslinger_prize_are_added_up() {
    let (game, events) = count(true, |scene| {
        scene.rider(Tuco).ammo = 4;
        scene.rider(Django).ammo = 5;
        scene.rider(Django).loot = Loot::new(1, 2, 1);
    });
    let shown = |bandit| Event::PurseShown { bandit, value: 250 };
    let prize = Event::Gunslinger { seat: A };
    assert_eq!(events[2..], [Event::Arrived, shown(Tuco), shown(Django), shown(Belle), prize, Event::Finished]);
    assert_outcome(&game, [1250, 2250, 250], &[B]);
}

#[test]
fn everyone_tied_for_most_shots_gets_the_whole_prize() {
    let (game, events) = count(true, |scene| [Tuco, Belle].into_iter().for_each(|bandit| scene.rider(bandit).ammo = 0));
    assert_eq!(events[6..], [Event::Gunslinger { seat: A }, Event::Gunslinger { seat: C }, Event::Finished]);
    assert_outcome(&game, [1250, 250, 1250], &[A, C]);
}

#[test]
fn if_nobody_fired_all_tie_for_the_prize() {
    assert_outcome(&count(true, |_| {}).0, [1250; 3], &[A, B, C]);
}

#[test]
fn the_prize_can_be_switched_off() {
    let (game, events) = count(false, |scene| scene.rider(Tuco).ammo = 0);
    assert_eq!(events[6..], [Event::Finished]);
    assert_outcome(&game, [250; 3], &[A, B, C]);
}

#[test]
fn a_tie_among_the_richest_goes_to_the_least_wounded() {
    let (game, _) = count(false, |scene| {
        for (bandit, wounds) in [(Tuco, 2), (Belle, 1)] {
            (scene.rider(bandit).loot, scene.rider(bandit).wounds) = (Loot::new(1, 1, 0), wounds);
        }
    });
    assert_outcome(&game, [750, 250, 750], &[C]);
}

#[test]
fn places_go_by_money_then_wounds_and_ties_share_one() {
    let places = |edit: fn(&mut Scene)| {
        let view = count(false, edit).0.view(Viewer::Table);
        [A, B, C].map(|seat| view.place(seat))
    };
    assert_eq!(places(|_| {}), [1, 1, 1]);
    assert_eq!(places(|scene| scene.rider(Tuco).wounds = 1), [3, 1, 1]);
    assert_eq!(places(|scene| scene.rider(Belle).loot = Loot::new(1, 1, 0)), [2, 2, 1]);
    let richest_and_most_wounded = |scene: &mut Scene| {
        (scene.rider(Belle).loot, scene.rider(Belle).wounds) = (Loot::new(1, 1, 0), 2);
        scene.rider(Tuco).wounds = 1;
    };
    assert_eq!(places(richest_and_most_wounded), [3, 2, 1]);
}
