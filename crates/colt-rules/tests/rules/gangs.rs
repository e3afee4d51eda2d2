use colt_rules::{
    Bandit::*,
    Choice::{Draw, Hide, Pass, Pick, Place, Play},
    *,
};
use tabletop::{Game, Seat};

use crate::{play::*, scene::*};

fn gangs(turns: &str) -> Setup {
    scripted(&[Ghost, Tuco, Doc, Cheyenne], Decks::Gangs, &[turns])
}

#[test]
fn gangs_pair_ghost_doc_or_belle_with_one_of_the_others() {
    let leads = set(&[Ghost, Doc, Belle]);
    for (seed, seats) in (0..40).zip([2, 3].into_iter().cycle()) {
        let mut setup = Setup::usual(seats);
        setup.options.decks = Decks::Gangs;
        setup.bandits[1] = [[None; 2], [Some(Tuco), None], [None, Some(Doc)]][seed as usize % 3];
        let table = *deal(&setup, seed).table();
        assert_eq!((table.wagons().len(), table.board.aboard().len()), (seats + 1, 2 * seats));
        for seat in Seat::all(seats) {
            assert_eq!(table.crew(seat).iter().filter(|&bandit| leads.contains(bandit)).count(), 1);
            assert_eq!(table.all_cards(seat), Card::ALL.into_iter().collect());
            assert_eq!((deal(&setup, seed).money(seat), table.tokens(seat, Token::Purse)), (500, 2));
        }
    }
}

#[test]
fn players_may_pair_freely() {
    let game = deal(&scripted(&[Ghost, Doc, Tuco, Django], Decks::Gangs, &["S"]), 0);
    assert_eq!(game.table().crew(A), Crew { lead: Ghost, partner: Some(Doc) });
}

#[test]
fn nobody_boards_until_all_have_chosen_who_takes_the_caboose() {
    let (mut game, events) = begin(&gangs("S"), 0);
    assert_eq!((events, refusal(&game, Place(Doc))), (vec![asked(A, Question::Place)], Refusal::NotInGang));
    let placed = |seat, bandit| Event::Placed { seat, in_caboose: Some(bandit) };
    let boarded = |bandit, car| Event::Deed(moved(bandit, inside(car), Way::Boarded));
    assert_eq!(play(&mut game, &[Place(Tuco)]), [placed(A, Tuco), asked(B, Question::Place)]);
    assert_eq!(game.table(), deal(&gangs("S"), 0).table());
    assert_eq!(
        play(&mut game, &[Place(Doc)]),
        [
            placed(B, Doc),
            boarded(Ghost, 2),
            boarded(Tuco, 3),
            boarded(Doc, 3),
            boarded(Cheyenne, 2),
            Event::RoundBegan { card: round("S"), first: A },
            asked(A, Question::Pick),
        ]
    );
}

#[test]
fn a_gang_picks_one_card_and_then_draws_six_or_with_doc_seven() {
    let mut game = begin(&gangs("S"), 0).0;
    play(&mut game, &[Place(Tuco), Place(Doc)]);
    assert_eq!(choices(&game), Card::ALL.map(Pick));
    let picked = |seat| Event::Picked { seat, card: Some(Card::Marshal) };
    let rest = |game: &Colt, seat, count| Event::Dealt {
        seat,
        count,
        cards: game.player(seat).hand.minus(Cards::of(Card::Marshal)),
    };
    assert_eq!(play(&mut game, &[Pick(Card::Marshal)]), [picked(A), rest(&game, A, 6), asked(B, Question::Pick)]);
    let events = play(&mut game, &[Pick(Card::Marshal)]);
    assert_eq!(events[..3], [picked(B), Event::Deed(Deed::Power(Doc)), rest(&game, B, 7)]);
}

#[test]
fn covering_fire_adds_one_card_of_the_other_bandit() {
    let hand = [Card::Fire, Card::Rob, Card::Marshal, Card::PartnerFire];
    let mut game = holding(&gangs("S"), &hand.map(|card| (A, card)));
    let events = play(&mut game, &[Play(Card::Fire)]);
    assert_eq!(events, [played(A, Card::Fire, Face::Up), asked(A, Question::Cover { turn: 0, slot: 0 })]);
    assert_eq!(refusal(&game, Play(Card::Rob)), Refusal::CannotCover);
    assert_eq!(refusal(&game, Draw), Refusal::WrongQuestion);
    assert_eq!(play(&mut game.clone(), &[Pass]), [Event::Passed { seat: A }, to_plan(B, 0, 1)]);
    let events = play(&mut game, &[Play(Card::PartnerFire)]);
    assert_eq!(events, [played(A, Card::PartnerFire, Face::Cover), to_plan(B, 0, 1)]);
}

#[test]
fn the_marshal_card_covers_nobody() {
    for fire in [Card::Fire, Card::PartnerFire] {
        let mut game = holding(&gangs("S"), &[(A, fire), (A, Card::Marshal)]);
        play(&mut game, &[Play(fire)]);
        assert_eq!(refusal(&game, Play(Card::Marshal)), Refusal::CannotCover);
    }
}

#[test]
fn only_a_face_up_fire_in_a_standard_turn_is_covered() {
    for (turn, choice, next) in [
        ("T", Play(Card::Fire), B),
        ("D", Play(Card::Fire), A),
        ("R", Play(Card::Fire), B),
        ("S", Hide(Card::Fire), B),
        ("S", Play(Card::Rob), B),
    ] {
        let mut game = holding(&gangs(turn), &[(A, Card::Fire), (A, Card::Rob)]);
        assert_eq!(play(&mut game, &[choice])[1..], [to_plan(next, 0, 1)]);
    }
}

#[test]
fn ghost_hides_his_partners_card_too() {
    let mut game = holding(&gangs("S"), &[(A, Card::PartnerClimb)]);
    assert_eq!(play(&mut game, &[Hide(Card::PartnerClimb)])[0], played(A, Card::PartnerClimb, Face::Ghost));
    assert_eq!(
        play(&mut game, &[Draw])[2..4],
        [Event::Revealed { seat: A, card: Card::PartnerClimb }, Event::Deed(moved(Tuco, roof(2), Way::Climbed)),]
    );
}

#[test]
fn friendly_fire_can_be_forced_and_wounds_the_gang_without_counting_as_a_shot() {
    let mut game = holding(&gangs("SS"), &[(A, Card::Fire), (B, Card::PartnerClimb)]);
    let events = play(&mut game, &[Draw, Play(Card::PartnerClimb), Play(Card::Fire), Pass, Draw]);
    assert_eq!(events[5], Event::Deed(Deed::Shot { by: Ghost, target: Tuco }));
    assert_eq!((game.table().shots(A), game.table().wounds(A), game.player(A).deck.bullets()), (0, 1, 1));
    assert_eq!((game.table().board.rider(Ghost).ammo, game.table().board.rider(Tuco).ammo), (5, 6));
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.scores, outcome.winners), (vec![1500, 1500], vec![B]));
}

#[test]
fn both_bandits_shots_at_rivals_count_for_the_gang() {
    let mut game = holding(&gangs("S"), &[(A, Card::Fire), (A, Card::PartnerFire)]);
    let at = |target| Choice::Aim(Aim::Fire(target));
    play(&mut game, &[Play(Card::Fire), Play(Card::PartnerFire), Draw, at(Cheyenne), at(Doc)]);
    assert_eq!((game.table().shots(A), game.table().wounds(B), game.player(B).deck.bullets()), (2, 2, 2));
    assert_eq!(game.outcome().unwrap().scores, [1500, 500]);
}
