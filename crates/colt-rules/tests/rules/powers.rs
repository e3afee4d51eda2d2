use colt_rules::{Bandit::*, Token::*, *};

use crate::{play::*, scene::*};

#[test]
fn ghost_may_hide_a_card_in_the_first_turn_only() {
    let mut game = holding(&scripted(&[Ghost, Tuco], Decks::Standard, &["SS"]), &[(A, Card::Rob), (A, Card::Move)]);
    assert_eq!(play(&mut game, &[Choice::Hide(Card::Rob)]), [played(A, Card::Rob, Face::Ghost), to_plan(B, 0, 1)]);
    assert_eq!(refusal(&game, Choice::Hide(Card::Move)), Refusal::CannotHide);
    play(&mut game, &[Choice::Draw]);
    assert_eq!(refusal(&game, Choice::Hide(Card::Move)), Refusal::CannotHide);
}

#[test]
fn ghost_forfeits_it_by_drawing_and_need_not_use_it() {
    for (turns, draws) in [("SS", 2), ("D", 1)] {
        let mut game = holding(&scripted(&[Ghost, Tuco], Decks::Standard, &[turns]), &[(A, Card::Rob)]);
        assert_eq!(play(&mut game.clone(), &[Choice::Play(Card::Rob)])[0], played(A, Card::Rob, Face::Up));
        play(&mut game, &vec![Choice::Draw; draws]);
        assert_eq!((game.ask().unwrap().seat, refusal(&game, Choice::Hide(Card::Rob))), (A, Refusal::CannotHide));
    }
}

#[test]
fn doc_starts_a_round_with_seven_cards() {
    let (game, events) = begin(&scripted(&[Tuco, Doc], Decks::Standard, &["S"]), 0);
    assert_eq!(events[1..4], [dealt(&game, A, 6), Event::Deed(Deed::Power(Doc)), dealt(&game, B, 7)]);
}

#[test]
fn tuco_also_fires_through_the_roof_either_way() {
    let mut board = scene(&[(Tuco, inside(2)), (Doc, roof(2)), (Ghost, inside(3)), (Django, roof(3))]).board();
    assert_targets(board, Tuco, &[Doc, Ghost]);
    assert_eq!(act(&mut board, Tuco, Aim::Fire(Doc)), [Deed::Power(Tuco), Deed::Shot { by: Tuco, target: Doc }]);
    assert_eq!(act(&mut board, Tuco, Aim::Fire(Ghost)), [Deed::Shot { by: Tuco, target: Ghost }]);
    assert_targets(scene(&[(Tuco, roof(2)), (Doc, inside(2)), (Ghost, roof(2))]).board(), Tuco, &[Doc]);
}

#[test]
fn djangos_hit_pushes_along_the_line_of_fire_until_the_train_ends() {
    let mut board = scene(&[(Django, roof(2)), (Doc, roof(1)), (Ghost, roof(3))]).board();
    for (target, car) in [(Doc, 0), (Ghost, 4)] {
        let shot = Deed::Shot { by: Django, target };
        let blasted = moved(target, roof(car), Way::Blasted);
        assert_eq!(act(&mut board, Django, Aim::Fire(target)), [Deed::Power(Django), shot, blasted]);
        assert_eq!(act(&mut board, Django, Aim::Fire(target)), [shot]);
    }
}

#[test]
fn whoever_django_pushes_in_on_the_marshal_takes_both_bullets() {
    let mut board = scene(&[(Django, inside(2)), (Doc, inside(1))]).board();
    let hit = vec![Deed::Power(Django), Deed::Shot { by: Django, target: Doc }, moved(Doc, inside(0), Way::Blasted)];
    assert_eq!(act(&mut board, Django, Aim::Fire(Doc)), [hit, meeting(&[Doc], 0)].concat());
    assert_eq!(board.rider(Doc).wounds, 2);
}

#[test]
fn cheyenne_keeps_a_purse_that_she_punches_loose_but_nothing_else() {
    let board = scene(&[(Cheyenne, roof(2)), (Doc, roof(2))]).holding(Doc, Loot::new(1, 1, 1)).board();
    let (punched, pushed) = (Deed::Punched { by: Cheyenne, target: Doc }, moved(Doc, roof(1), Way::Punched));
    let kept = handed(Purse, Holder::Bandit(Doc), Holder::Bandit(Cheyenne));
    assert_eq!(
        act(&mut { board }, Cheyenne, punch(Doc, Some(Purse), 1)),
        [Deed::Power(Cheyenne), punched, kept, pushed]
    );
    for token in [Jewel, Strongbox] {
        let fell = handed(token, Holder::Bandit(Doc), Holder::Floor(roof(2)));
        assert_eq!(act(&mut { board }, Cheyenne, punch(Doc, Some(token), 1)), [punched, fell, pushed]);
    }
}

#[test]
fn belle_is_shot_at_only_when_nobody_else_can_be() {
    let mut board = scene(&[(Doc, inside(2)), (Belle, inside(1)), (Ghost, inside(3))]).board();
    assert_targets(board, Doc, &[Ghost]);
    assert_eq!(act(&mut board, Doc, Aim::Fire(Ghost)), [Deed::Power(Belle), Deed::Shot { by: Doc, target: Ghost }]);
    assert_targets(scene(&[(Tuco, inside(2)), (Belle, inside(1)), (Ghost, roof(2))]).board(), Tuco, &[Ghost]);
}

#[test]
fn belle_still_hides_those_behind_her() {
    let mut board = scene(&[(Doc, roof(0)), (Belle, roof(2)), (Ghost, roof(3))]).board();
    assert_targets(board, Doc, &[Belle]);
    assert_eq!(act(&mut board, Doc, Aim::Fire(Belle)), [Deed::Shot { by: Doc, target: Belle }]);
}

#[test]
fn belle_is_punched_only_when_nobody_else_can_be() {
    let mut board = scene(&[(Doc, inside(4)), (Belle, inside(4)), (Ghost, inside(4))]).board();
    assert_eq!(board.aims(Doc, Action::Punch)[..], [punch(Ghost, None, 3)]);
    assert_eq!(
        act(&mut board, Doc, punch(Ghost, None, 3)),
        [Deed::Power(Belle), Deed::Punched { by: Doc, target: Ghost }, moved(Ghost, inside(3), Way::Punched),]
    );
    assert_eq!(board.aims(Doc, Action::Punch)[..], [punch(Belle, None, 3)]);
}

#[test]
fn without_powers_the_board_treats_every_bandit_alike() {
    let riders = [(Tuco, inside(3)), (Doc, roof(3)), (Belle, inside(2)), (Cheyenne, inside(2)), (Django, inside(3))];
    let mut board = Scene { powers: false, ..scene(&riders) }.holding(Belle, PURSE).board();
    assert_targets(board, Tuco, &[Belle, Cheyenne]);
    assert_eq!(act(&mut board, Django, Aim::Fire(Belle)), [Deed::Shot { by: Django, target: Belle }]);
    let deeds = act(&mut board, Cheyenne, punch(Belle, Some(Purse), 1));
    assert_eq!(deeds[1], handed(Purse, Holder::Bandit(Belle), Holder::Floor(inside(2))));
}

#[test]
fn without_powers_ghost_hides_nothing_and_doc_draws_six() {
    let mut setup = scripted(&[Ghost, Doc], Decks::Standard, &["S"]);
    setup.options.powers = false;
    let (game, events) = begin(&setup, 0);
    assert_eq!(events[1..3], [dealt(&game, A, 6), dealt(&game, B, 6)]);
    assert_eq!((refusal(&game, Choice::Hide(Card::Move)), game.table().board.powers()), (Refusal::CannotHide, false));
}
