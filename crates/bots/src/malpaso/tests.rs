use std::collections::HashMap;

use malpaso_rules::{Choice, Malpaso, Question, Setup, Side};
use tabletop::{Bot, Game, Seat, Silence, Viewer, Witnessed, dice};

use crate::{Gist, Judged, chances, choose, counsel, upper_hand};

fn opened(seed: u64) -> Malpaso {
    let mut game = Malpaso::deal(&Setup, Malpaso::content(), seed).unwrap();
    game.begin(&mut Silence);
    game
}

fn answer(bot: Bot, game: &Malpaso, seed: u64) -> Choice {
    choose::<Malpaso>(bot, &game.view(Viewer::Seat(game.asked().unwrap())), Malpaso::content(), &mut dice(seed, 1))
}

fn played_out(bots: [Bot; 2], seed: u64, mut watch: impl FnMut(&Malpaso, Seat)) -> Side {
    let (mut game, mut step) = (opened(seed), 1000 * seed);
    while let Some(seat) = game.asked() {
        watch(&game, seat);
        step += 1;
        game.choose(answer(bots[seat.index()], &game, step), &mut Silence).unwrap();
    }
    game.table().ending.unwrap().winner()
}

#[test]
fn every_level_beats_random_on_either_side() {
    for (seed, bot) in (0..).zip(Bot::LEVELS) {
        assert_eq!(played_out([bot, Bot::Random], seed, |_, _| {}), Side::Guardians, "{bot}");
        assert_eq!(played_out([Bot::Random, bot], seed, |_, _| {}), Side::Mapache, "{bot}");
    }
}

#[test]
fn a_rule_of_thumb_ignores_what_its_seat_cannot_know() {
    let mut choices = Vec::new();
    played_out([Bot::Outlaw; 2], 5, |game, seat| {
        let other = Malpaso::imagine(&game.view(Viewer::Seat(seat)), Malpaso::content(), &mut dice(9, 9));
        game.choices(&mut choices);
        assert_eq!(game.rule_of_thumb(&choices, &mut dice(1, 1)), other.rule_of_thumb(&choices, &mut dice(1, 1)));
    });
}

#[test]
fn mapaches_poker_card_does_not_depend_on_the_one_face_down() {
    let (game, mut choices) = (opened(1), Vec::new());
    game.choices(&mut choices);
    for bot in Bot::ALL {
        let reply = |&laid: &Choice| {
            let mut game = game.clone();
            game.choose(laid, &mut Silence).unwrap();
            answer(bot, &game, 3)
        };
        assert!(choices.iter().all(|laid| reply(laid) == reply(&choices[0])), "{bot}");
    }
}

#[test]
fn no_level_has_a_predictable_poker_opening() {
    let mut game = opened(2);
    for side in Side::BOTH {
        for bot in Bot::LEVELS {
            let mut times = HashMap::<_, u32>::new();
            (0..40).for_each(|seed| *times.entry(answer(bot, &game, seed)).or_default() += 1);
            assert!(times.len() >= 4 && times.values().all(|&times| times <= 22), "{bot} as {side:?}: {times:?}");
        }
        game.choose(answer(Bot::Outlaw, &game, 0), &mut Silence).unwrap();
    }
}

#[test]
fn the_odds_start_near_even() {
    let odds = chances::<Malpaso>(&opened(0).view(Viewer::Table), Malpaso::content(), &mut dice(0, 1));
    assert!(odds.len() == 2 && odds.iter().all(|chance| (0.3..0.7).contains(chance)), "{odds:?}");
}

#[test]
fn greenhorn_never_ends_a_turn_on_an_empty_battlefield_with_a_fighter_to_play() {
    let mut empty = 0;
    for seed in 0..40 {
        played_out([Bot::Greenhorn; 2], seed, |game, seat| {
            let (view, side) = (game.view(Viewer::Seat(seat)), Side::BOTH[seat.index()]);
            let fights =
                |choice| matches!(choice, Choice::Hand(card) if view.table.content.card(card).firepower().is_some());
            let is_turn = view.asked().unwrap().question == Question::Turn;
            if is_turn && view.table.front().fighters(side).next().is_none() && view.choices().into_iter().any(fights) {
                assert!((0..4).all(|luck| answer(Bot::Greenhorn, game, luck) != Choice::EndTurn), "{seed}");
                empty += 1;
            }
        });
    }
    assert!(empty > 300, "{empty}");
}

#[test]
fn the_side_with_the_upper_hand_usually_goes_on_to_win() {
    let (mut turns, mut leads, mut right) = (0, 0, 0);
    for seed in 0..300 {
        let mut chances = Vec::new();
        let winner = played_out([Bot::Outlaw; 2], seed, |game, _| {
            let is_turn = game.table().asked.unwrap().question == Question::Turn;
            chances.extend(is_turn.then(|| upper_hand(game.table())));
        });
        turns += chances.len();
        chances.retain(|chance| (chance - 0.5).abs() > 0.1);
        leads += chances.len();
        right += chances.iter().filter(|&&chance| (chance > 0.5) == (winner == Side::Guardians)).count();
    }
    println!("a side leads at {leads} of {turns} questions, and wins after {right}");
    assert!(leads * 2 > turns && right * 4 > leads * 3);
}

#[test]
fn the_upper_hand_favours_neither_side_whoever_is_to_play() {
    let mut errors = Side::BOTH.map(|_| Vec::new());
    for seed in 0..600 {
        let mut chances = Vec::new();
        let winner = played_out([Bot::Outlaw; 2], 50_000 + seed, |game, seat| {
            chances.extend((game.table().round > 0).then(|| (seat, upper_hand(game.table()))));
        });
        for (seat, chance) in chances {
            errors[seat.index()].push(chance - f32::from(winner == Side::Guardians));
        }
    }
    let biases = errors.map(|errors| errors.iter().sum::<f32>() / errors.len() as f32);
    println!("{biases:?}");
    assert!(biases.iter().all(|bias| bias.abs() < 0.05) && (biases[0] - biases[1]).abs() < 0.02, "{biases:?}");
}

#[test]
fn most_advice_has_a_reason_that_favours_it_and_suits_its_side() {
    let (mut record, mut asked, mut reasons) =
        (tabletop::Record::<Malpaso>::start(Setup, Malpaso::content().clone(), 4, Default::default()).unwrap(), 0, 0);
    while let Some(seat) = record.position().asked() {
        let seen = Witnessed::before_step(&record, Viewer::Seat(seat), record.steps().len());
        let advised = counsel(&seen, Malpaso::content(), None, &mut dice(1, asked));
        asked += u64::from(advised.advice.len() > 1);
        if let Some(reason) = advised.reason {
            let rivals = match Side::BOTH[seat.index()] {
                Side::Guardians => [Gist::DrawsBlood, Gist::TakesLives, Gist::DelaysArmy],
                Side::Mapache => [Gist::HoldsTheLine, Gist::SavesLives, Gist::HastensArmy],
            };
            assert!(reason.chance > reason.otherwise && !rivals.contains(&reason.gist), "{reason:?}");
            reasons += 1;
        }
        record.play(seat, advised.advice[0].choice).unwrap();
    }
    assert!(reasons * 2 > asked, "{reasons} of {asked}");
}
