//! The bots at Colt Express, through the interface that the programs use.

mod character;
mod counsel;

use bots::Judged;
use colt_rules::{Board, Colt, Decks, Event, Forecast, Options, Setup};
use tabletop::{Bot, Game, Notes, Record, Seat, Viewer, dice};

/// Every size of table with every kind of deck, and each switch both ways.
fn setups() -> impl Iterator<Item = (u64, Setup)> {
    let tables = (2..=6).flat_map(|seats| [Decks::Standard, Decks::Expert, Decks::Gangs].map(|decks| (seats, decks)));
    (0..).zip(tables.filter(|&(seats, decks)| decks != Decks::Gangs || seats <= 3)).map(|(seed, (seats, decks))| {
        let options = Options { powers: seed % 4 != 1, events: seed % 5 != 3, gunslinger: seed % 3 != 0, decks };
        (seed, Setup { options, ..Setup::usual(seats) })
    })
}

fn play(setup: Setup, seed: u64, bot_of: impl Fn(Seat) -> Bot) -> Record<Colt> {
    let mut record = Record::<Colt>::start(setup, Colt::content().clone(), seed, Notes::default()).unwrap();
    while let Some(seat) = record.position().asked() {
        let view = record.position().view(Viewer::Seat(seat));
        let choice = bots::choose::<Colt>(bot_of(seat), &view, Colt::content(), &mut record.bot_dice());
        record.play(seat, choice).unwrap();
    }
    record
}

/// Every `stride`th question of a game of each set-up, with the seat that it is put to.
fn questions(stride: usize) -> Vec<(Colt, Seat)> {
    let of_game = |(seed, setup)| {
        let record = play(setup, seed, |seat| [Bot::Greenhorn, Bot::Random][seat.index() % 2]);
        record.positions().unwrap().map(|(game, step)| (game, step.seat)).collect::<Vec<_>>()
    };
    setups().flat_map(of_game).step_by(stride).collect()
}

fn choices(game: &Colt) -> Vec<colt_rules::Choice> {
    let mut choices = Vec::new();
    game.choices(&mut choices);
    choices
}

/// With four players and seats rotated, so that equal strength is 0.25.
fn win_share(bot: Bot, rivals: Bot, games: u64) -> f64 {
    let share = |seed| {
        let own = Seat::new(seed as usize % 4);
        let record = play(Setup::usual(4), seed, |seat| if seat == own { bot } else { rivals });
        record.position().outcome().unwrap().share(own)
    };
    (0..games).map(share).sum::<f64>() / games as f64
}

#[test]
fn every_bot_plays_every_size_and_option() {
    let bots = [Bot::Legend, Bot::Reference, Bot::Gunslinger, Bot::Outlaw, Bot::Greenhorn];
    for (seed, setup) in setups() {
        let seats = setup.bandits.len();
        for table in bots.chunks(seats) {
            let record = play(setup.clone(), seed, |seat| table.get(seat.index()).copied().unwrap_or(Bot::Random));
            assert!(record.position().outcome().is_some());
        }
    }
}

#[test]
fn worlds_sampled_from_a_view_give_that_view_back() {
    for (seed, (game, seat)) in (0..).zip(questions(5)) {
        for viewer in [Viewer::Seat(seat), Viewer::Table] {
            let (view, mut luck) = (game.view(viewer), dice(seed, 1));
            let mut worlds = Colt::worlds(&view, Colt::content(), dice(seed, 2));
            for world in (0..4).map(|_| worlds(&mut luck)) {
                assert_eq!(world.view(viewer), view);
                world.audit(Colt::content()).unwrap();
            }
        }
    }
}

/// Otherwise a search would expect its rivals, and its own later self, to see through the backs of cards.
#[test]
fn the_players_in_a_rollout_keep_to_what_they_know() {
    for (seed, (game, seat)) in (0..).zip(questions(1)) {
        let other = Colt::imagine(&game.view(Viewer::Seat(seat)), Colt::content(), &mut dice(seed, 1));
        assert_eq!(game.leanings(&choices(&game)), other.leanings(&choices(&game)), "{:?}", game.ask());
    }
}

#[test]
fn guessing_finds_face_down_cards_more_often_than_chance() {
    let (mut guessed, mut blind, mut luck) = (0, 0, dice(0, 0));
    for seed in 0..10 {
        for (game, _) in play(Setup::usual(4), seed, |_| Bot::Outlaw).positions().unwrap().step_by(7) {
            let view = game.view(Viewer::Table);
            let hidden = || (0..view.pile.len()).filter(|&index| view.pile[index].card.is_none());
            let hits = |world: Colt| hidden().filter(|&index| world.pile()[index] == game.pile()[index]).count();
            let mut worlds = Colt::worlds(&view, Colt::content(), dice(seed, 1));
            for _ in 0..10 {
                guessed += hits(worlds(&mut luck));
                blind += hits(Colt::imagine(&view, Colt::content(), &mut luck));
            }
        }
    }
    assert!(2 * guessed > 3 * blind, "{guessed} against {blind}");
}

#[test]
fn advice_ranks_every_choice() {
    for (seed, (game, seat)) in (0..).zip(questions(97)) {
        let advice = bots::advise::<Colt>(&game.view(Viewer::Seat(seat)), Colt::content(), &mut dice(seed, 1));
        assert_eq!(advice.len(), choices(&game).len());
        assert!(choices(&game).iter().all(|&choice| advice.iter().any(|line| line.choice == choice)));
        assert!(advice.is_sorted_by(|a, b| a.chance >= b.chance));
        assert!(advice.iter().all(|line| (0.0..=1.0).contains(&line.chance)));
    }
}

#[test]
fn chances_sum_to_one_for_any_viewer() {
    for (seed, (game, seat)) in (0..).zip(questions(41)) {
        for viewer in [Viewer::Table, Viewer::Everyone, Viewer::Seat(seat.after(1, game.seats()))] {
            let chances = bots::chances::<Colt>(&game.view(viewer), Colt::content(), &mut dice(seed, 1));
            assert_eq!(chances.len(), game.seats());
            assert!((chances.iter().sum::<f32>() - 1.0).abs() < 1e-4, "{chances:?}");
        }
    }
}

#[test]
fn at_the_end_the_chances_are_the_result_and_there_is_no_advice() {
    for (seed, setup) in setups() {
        let game = play(setup, seed, |_| Bot::Greenhorn).position().clone();
        let (view, outcome) = (game.view(Viewer::Table), game.outcome().unwrap());
        let chances = bots::chances::<Colt>(&view, Colt::content(), &mut dice(seed, 1));
        assert!(
            Seat::all(game.seats()).all(|seat| (f64::from(chances[seat.index()]) - outcome.share(seat)).abs() < 1e-4)
        );
        assert!(bots::advise::<Colt>(&view, Colt::content(), &mut dice(seed, 1)).is_empty());
    }
}

/// The rungs that are cheap to measure; docs/bots.md has the commands for the rest.
#[test]
fn each_level_beats_the_one_below() {
    assert!(win_share(Bot::Greenhorn, Bot::Random, 200) >= 0.75);
    assert!(win_share(Bot::Outlaw, Bot::Random, 400) >= 0.95);
    assert!(win_share(Bot::Outlaw, Bot::Greenhorn, 400) >= 0.35);
    assert!(win_share(Bot::Gunslinger, Bot::Outlaw, 60) >= 0.35);
}

/// Each planning question's seat and position, with the board once the pile as it then stood had acted.
fn plans_and_outcomes(seats: usize, seed: u64) -> Vec<(Seat, Colt, Board)> {
    let record = play(Setup::usual(seats), seed, |_| Bot::Outlaw);
    let (mut view, mut boards, mut round) = (record.opening().view(Viewer::Everyone), Vec::new(), 0);
    for event in record.events() {
        round += usize::from(matches!(event, Event::RoundBegan { .. }));
        if let Event::Revealed { .. } = event {
            boards.push((round, view.revealed, view.table.board));
        }
        Colt::follow(&mut view, event).unwrap();
    }
    let planning = record.positions().unwrap().filter(|(game, _)| game.view(Viewer::Table).turn().is_some());
    let with_outcome = |(game, step): (Colt, &tabletop::Step<Colt>)| {
        let after = boards.iter().find(|&&(round, acted, _)| (round, acted) == (game.round(), game.pile().len()))?;
        Some((step.seat, game, after.2))
    };
    planning.filter_map(with_outcome).collect()
}

#[test]
fn whereabouts_are_places_that_the_rules_allow_and_a_rivals_add_up_to_one() {
    for (seat, game, _) in plans_and_outcomes(4, 1).into_iter().step_by(3) {
        let view = game.view(Viewer::Seat(seat));
        let (all, forecast) = (bots::whereabouts(&view, seat), Forecast::new(&view, seat));
        for bandit in view.table.board.aboard().iter() {
            let places = || all.iter().filter(|place| place.bandit == bandit);
            let start = view.table.board.rider(bandit).space;
            assert!(places().all(|place| *place.path.last().unwrap_or(&start) == place.space));
            if view.table.owner(bandit) == Some(seat) {
                assert!(places().all(|place| forecast.places(bandit).iter().any(|&(space, _)| space == place.space)));
            } else {
                assert!((places().map(|place| place.chance).sum::<f32>() - 1.0).abs() < 1e-3);
            }
        }
    }
}

#[test]
fn with_six_players_a_rivals_likeliest_place_is_mostly_the_true_one() {
    // Each is how often that guess was right, and how often it was made.
    let (mut likeliest, mut staying, mut probable_move) = ((0, 0), (0, 0), (0, 0));
    let count = |tally: &mut (usize, usize), right: bool| *tally = (tally.0 + usize::from(right), tally.1 + 1);
    let plans = (0..4).flat_map(|seed| plans_and_outcomes(6, seed)).filter(|(_, game, _)| game.pile().len() >= 8);
    for (seat, game, after) in plans.step_by(2) {
        let view = game.view(Viewer::Seat(seat));
        let all = bots::whereabouts(&view, seat);
        for bandit in after.aboard().iter().filter(|&bandit| view.table.owner(bandit) != Some(seat)) {
            let place = all.iter().find(|place| place.bandit == bandit).unwrap();
            let [start, end] = [view.table.board, after].map(|board| board.rider(bandit).space);
            count(&mut likeliest, place.space == end);
            count(&mut staying, start == end);
            if place.space != start && place.chance >= 0.55 {
                count(&mut probable_move, place.space == end);
            }
        }
    }
    println!("likeliest {likeliest:?}, staying put {staying:?}, probable moves {probable_move:?}");
    assert!(2 * likeliest.0 > likeliest.1 && likeliest.0 > staying.0 + staying.1 / 10);
    assert!(probable_move.1 > 50 && 100 * probable_move.0 >= 55 * probable_move.1);
}
