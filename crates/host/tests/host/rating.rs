use host::{GameResult, Rating};
use rand::RngExt;
use serde_json::json;
use tabletop::{Bot, GameName, Sitter};

use crate::support::*;

fn result(started: i64, sitters: &[Sitter], winner: usize, assisted: bool) -> GameResult {
    let seat =
        |(seat, sitter)| json!({ "sitter": sitter, "name": "", "played": [], "score": 0, "won": seat == winner });
    let seats: Vec<_> = sitters.iter().enumerate().map(seat).collect();
    let fields =
        json!({ "format": 1, "game": GameName::Colt, "started": started, "assisted": assisted, "seats": seats });
    serde_json::from_value(fields).unwrap()
}

#[test]
fn only_unassisted_games_alone_against_the_levels_count() {
    let results = [
        result(0, &[HUMAN, OUTLAW], 0, true),
        result(1, &[HUMAN, HUMAN, OUTLAW], 0, false),
        result(2, &[OUTLAW, OUTLAW], 0, false),
        result(3, &[HUMAN, Sitter::Bot(Bot::Random)], 0, false),
    ];
    let rating = Rating::from_results(GameName::Colt, &results);
    assert_eq!((rating.games(), rating.now(), rating.next_level()), (0, 1000, Bot::Greenhorn));
    assert_eq!(Rating::from_results(GameName::Malpaso, [&result(0, &[HUMAN, OUTLAW], 0, false)]).games(), 0);
}

#[test]
fn a_win_counts_for_more_against_more_and_better_rivals() {
    let after =
        |sitters: &[Sitter], winner| Rating::from_results(GameName::Colt, [&result(0, sitters, winner, false)]).now();
    let [greenhorn, legend] = [Bot::Greenhorn, Bot::Legend].map(Sitter::Bot);
    assert_eq!([after(&[HUMAN, greenhorn], 0), after(&[HUMAN, greenhorn], 1)], [1080, 920]);
    assert_eq!(after(&[HUMAN, greenhorn, greenhorn, greenhorn], 0), 1120);
    assert!(after(&[HUMAN, legend], 0) > 1120 && after(&[HUMAN, legend], 1) > 980);
}

#[test]
fn a_player_who_holds_their_own_against_a_level_is_rated_near_it_and_sent_to_it() {
    for bot in Bot::LEVELS {
        let (table, mut dice) = ([HUMAN, Sitter::Bot(bot), Sitter::Bot(bot), Sitter::Bot(bot)], tabletop::dice(1, 0));
        let mut results: Vec<_> = (0..400).map(|game| result(game, &table, game as usize % 4, false)).collect();
        // Files come in any order.
        results.sort_by_cached_key(|_| dice.random::<u32>());
        let rating = Rating::from_results(GameName::Colt, &results);
        assert!(rating.now().abs_diff(Rating::of_level(GameName::Colt, bot).unwrap()) < 40, "{bot}: {}", rating.now());
        assert_eq!(rating.next_level(), bot);
    }
}
