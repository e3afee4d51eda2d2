use colt_rules::{
    Bandit::*,
    Choice::{Draw, Pass, Play},
    *,
};
use tabletop::{Game, Seat};

use crate::{play::*, scene::*};

/// Tuco and Cheyenne start in the caboose, car 3, and Django in car 2.
fn three(rounds: &[&str]) -> Setup {
    scripted(&[Tuco, Django, Cheyenne], Decks::Standard, rounds)
}

#[test]
fn a_round_begins_with_its_card_and_six_cards_each() {
    let (game, events) = begin(&three(&["SS"]), 0);
    assert_eq!(
        events,
        [
            Event::RoundBegan { card: round("SS"), first: A },
            dealt(&game, A, 6),
            dealt(&game, B, 6),
            dealt(&game, C, 6),
            Event::TurnBegan { turn: 0 },
            to_plan(A, 0, 0),
        ]
    );
}

#[test]
fn each_kind_of_turn_has_its_order() {
    let mut setup = scripted(&[Tuco, Django, Cheyenne, Belle], Decks::Standard, &["RSTD"]);
    setup.script.as_mut().unwrap().first = B;
    let (mut game, mut order) = (holding(&setup, &[]), vec![vec![]; 4]);
    while let Some(Ask { seat, question: Question::Plan { turn, .. } }) = game.ask() {
        order[usize::from(turn)].push(seat.index());
        play(&mut game, &[Draw]);
    }
    assert_eq!(order, [&[1, 0, 3, 2][..], &[1, 2, 3, 0], &[1, 2, 3, 0], &[1, 1, 2, 2, 3, 3, 0, 0]]);
}

#[test]
fn only_a_tunnel_turns_cards_face_down() {
    for (turn, face, next) in [("S", Face::Up, B), ("T", Face::Tunnel, B), ("D", Face::Up, A), ("R", Face::Up, C)] {
        let mut game = holding(&three(&[turn]), &[(A, Card::Rob)]);
        assert_eq!(play(&mut game, &[Play(Card::Rob)]), [played(A, Card::Rob, face), to_plan(next, 0, 1)]);
    }
}

#[test]
fn drawing_gives_three_cards_or_what_there_is() {
    let mut game = holding(&three(&["SSS"]), &[]);
    for (turn, count) in (0..).zip([3, 1, 0]) {
        let before = game.player(A).hand;
        let events = play(&mut game, &[Draw]);
        let cards = game.player(A).hand.minus(before);
        assert_eq!(events, [Event::Drew { seat: A, count, cards }, to_plan(B, turn, 1)]);
        play(&mut game, &[Draw, Draw]);
    }
}

#[test]
fn a_hand_of_bullets_is_still_asked_and_can_only_draw() {
    let mut game = rigged(&holding(&three(&["S"]), &[]), |view| {
        let mut scene = scene(&[(Tuco, inside(3)), (Django, inside(2)), (Cheyenne, inside(3))]);
        scene.rider(Django).wounds = 6;
        view.table.board = scene.board();
        secrets(view, B).hand = Cards::of_bullets(6);
    });
    assert_eq!(play(&mut game, &[Draw])[1..], [to_plan(B, 0, 1)]);
    assert_eq!((choices(&game), refusal(&game, Play(Card::Move))), (vec![Draw], Refusal::NotHeld));
}

#[test]
fn the_pile_resolves_in_order_and_asks_only_when_there_is_a_choice() {
    let mut game = holding(&three(&["S", "S"]), &[(A, Card::Climb), (B, Card::Move), (C, Card::Punch)]);
    assert_eq!(
        play(&mut game, &[Play(Card::Climb), Play(Card::Move), Play(Card::Punch)])[1..],
        [
            Event::PlanningEnded,
            Event::Revealed { seat: A, card: Card::Climb },
            Event::Deed(moved(Tuco, roof(3), Way::Climbed)),
            Event::Revealed { seat: B, card: Card::Move },
            asked(B, Question::Resolve),
        ]
    );
    assert_eq!(*game.player(A), Player { deck: game.table().all_cards(A), ..Player::default() });
    assert_eq!(refusal(&game, Pass), Refusal::WrongQuestion);
    assert_eq!(refusal(&game, Choice::Aim(Aim::Move(Car::new(2)))), Refusal::OutOfReach);
    assert_eq!(
        play(&mut game, &[Choice::Aim(Aim::Move(Car::new(1)))])[..4],
        [
            Event::Deed(moved(Django, inside(1), Way::Ran)),
            Event::Revealed { seat: C, card: Card::Punch },
            Event::Deed(Deed::Missed { bandit: Cheyenne, why: Miss::NobodyToPunch }),
            Event::RoundBegan { card: round("S"), first: B },
        ]
    );
}

#[test]
fn after_an_empty_pile_the_next_seat_leads_a_fresh_deal() {
    let mut game = holding(&three(&["S", "T"]), &[]);
    let events = play(&mut game, &[Draw; 3]);
    assert_eq!(
        events[1..],
        [
            Event::PlanningEnded,
            Event::RoundBegan { card: round("T"), first: B },
            dealt(&game, B, 6),
            dealt(&game, C, 6),
            dealt(&game, A, 6),
            Event::TurnBegan { turn: 0 },
            to_plan(B, 0, 0),
        ]
    );
}

#[test]
fn a_bullet_stays_in_its_targets_deck_for_good() {
    let mut game = holding(&three(&["S", "S", "SSS"]), &[(A, Card::Fire)]);
    assert_eq!(
        play(&mut game, &[Play(Card::Fire), Draw, Draw])[3],
        Event::Deed(Deed::Shot { by: Tuco, target: Django })
    );
    play(&mut game, &[Draw; 9]);
    assert_eq!((game.player(B).hand.len(), game.player(B).hand.bullets()), (11, 1));
    assert_eq!((game.table().hits(Tuco, Django), game.table().hits(Django, Tuco)), (1, 0));
}

#[test]
fn which_purse_is_taken_is_left_to_chance() {
    let game = rigged(&holding(&three(&["S"]), &[]), |view| {
        let scene = scene(&[(Tuco, inside(4)), (Django, inside(4)), (Cheyenne, roof(1))]);
        view.table.board = scene.holding(Django, Loot::new(2, 0, 0)).board();
        secrets(view, A).hand = Cards::of(Card::Punch);
        secrets(view, B).purses = vec![(Django, 250), (Django, 500)];
        [A, C].into_iter().for_each(|seat| secrets(view, seat).purses.clear());
    });
    let view = game.view(tabletop::Viewer::Everyone);
    let knocked_loose = |seed| {
        let mut game = Colt::imagine(&view, Colt::content(), &mut tabletop::dice(seed, 0));
        play(&mut game, &[Play(Card::Punch), Draw, Draw]);
        750 - game.money(B)
    };
    assert_eq!((0..40).map(knocked_loose).collect::<std::collections::BTreeSet<_>>(), [250, 500].into());
}

#[test]
fn a_game_is_five_rounds_and_then_asks_nothing() {
    let mut game = holding(&Setup::usual(3), &[]);
    let mut firsts = vec![game.table().first];
    while game.asked().is_some() {
        let events = play(&mut game, &[Draw]).into_iter();
        firsts.extend(
            events.filter_map(|event| if let Event::RoundBegan { first, .. } = event { Some(first) } else { None }),
        );
    }
    assert_eq!(firsts, (0..5).map(|round| Seat::new((firsts[0].index() + round) % 3)).collect::<Vec<_>>());
    assert_eq!(refusal(&game, Draw), Refusal::NotAsked);
}
