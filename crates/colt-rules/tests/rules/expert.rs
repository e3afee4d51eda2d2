use colt_rules::{
    Bandit::*,
    Choice::{Discard, Draw, Pass, Play},
    *,
};

use crate::play::*;

fn expert(rounds: &[&str]) -> Setup {
    scripted(&[Tuco, Doc], Decks::Expert, rounds)
}

#[test]
fn players_keep_what_they_like_and_resolved_cards_are_discarded() {
    let mut game = holding(&expert(&["S", "S"]), &[(A, Card::Climb), (A, Card::Rob), (B, Card::Climb)]);
    let events = play(&mut game, &[Play(Card::Climb), Play(Card::Climb)]);
    assert_eq!(events[1..], [Event::PlanningEnded, asked(A, Question::Keep)]);
    let events = play(&mut game, &[Discard(Card::Rob)]);
    assert_eq!(events, [Event::Discarded { seat: A, cards: Cards::of(Card::Rob) }, asked(A, Question::Keep)]);
    assert_eq!(play(&mut game, &[Pass]), [Event::Passed { seat: A }, asked(B, Question::Keep)]);

    let kept = [A, B].map(|seat| game.player(seat).hand);
    let events = play(&mut game, &[Pass]);
    let topped_up = |seat: tabletop::Seat, count| Event::Dealt {
        seat,
        count,
        cards: game.player(seat).hand.minus(kept[seat.index()]),
    };
    assert_eq!(events[6..9], [Event::Deed(Deed::Power(Doc)), topped_up(B, 1), topped_up(A, 2)]);
    assert_eq!(game.player(A).discards, [Card::Climb, Card::Rob].into_iter().collect());
    assert_eq!((game.player(A).hand.len(), game.player(B).hand.len()), (6, 7));
}

#[test]
fn a_large_hand_is_kept_whole_and_draws_nothing() {
    let mut game = holding(&expert(&["S", "S"]), &[]);
    let events = play(&mut game, &[Draw, Draw, Pass, Pass]);
    assert_eq!(events[4], Event::Dealt { seat: A, count: 0, cards: Some(Cards::default()) });
    assert_eq!(game.player(A).hand.len(), 9);
}

#[test]
fn a_bullet_is_drawn_next_and_cannot_be_kept() {
    let mut game = holding(&expert(&["S", "S", "S"]), &[(A, Card::Fire), (B, Card::Rob)]);
    play(&mut game, &[Play(Card::Fire), Play(Card::Rob), Pass]);
    let bullet = Cards::of_bullets(1);
    assert!(play(&mut game, &[Pass]).contains(&Event::Dealt { seat: B, count: 1, cards: Some(bullet) }));
    let events = play(&mut game, &[Draw, Draw]);
    assert_eq!(
        events[1..],
        [Event::PlanningEnded, Event::Discarded { seat: B, cards: bullet }, asked(B, Question::Keep)]
    );
}

#[test]
fn the_discards_are_shuffled_in_only_when_the_deck_runs_out() {
    let mut game = holding(&expert(&["S", "SS"]), &[(A, Card::Climb)]);
    play(&mut game, &[Play(Card::Climb), Draw, Pass, Pass, Draw]);
    let deck = game.player(A).deck;
    assert_eq!(
        play(&mut game, &[Draw])[..2],
        [Event::Drew { seat: A, count: 3, cards: Some(deck) }, Event::TurnBegan { turn: 1 },]
    );
    assert_eq!(
        play(&mut game, &[Draw, Draw])[..2],
        [Event::Reshuffled { seat: A }, Event::Drew { seat: A, count: 1, cards: Some(Cards::of(Card::Climb)) },]
    );
}

#[test]
fn a_draw_that_empties_the_deck_goes_on_into_the_discards() {
    let mut game = holding(&expert(&["S", "SS"]), &[(A, Card::Climb), (A, Card::Marshal)]);
    play(&mut game, &[Play(Card::Climb), Draw, Discard(Card::Marshal), Pass, Pass, Draw]);
    let before = *game.player(A);
    let events = play(&mut game, &[Draw]);
    assert_eq!(
        events[..3],
        [
            Event::Drew { seat: A, count: 2, cards: Some(before.deck) },
            Event::Reshuffled { seat: A },
            Event::Drew { seat: A, count: 1, cards: before.discards.minus(game.player(A).deck) },
        ]
    );
}

#[test]
fn nobody_is_asked_what_to_keep_in_the_last_round() {
    let mut game = holding(&expert(&["S"]), &[]);
    assert_eq!(play(&mut game, &[Draw, Draw])[1..3], [Event::PlanningEnded, Event::Arrived]);
}
