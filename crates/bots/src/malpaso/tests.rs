use std::collections::HashMap;

use malpaso_rules::{Choice, Malpaso, Setup, Side};
use tabletop::{Bot, Game, Seat, Silence, Viewer, dice};

use crate::{Judged, chances, choose};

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
