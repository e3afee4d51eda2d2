use colt_rules::{Bandit::*, Token::*, *};

use crate::scene::*;

fn moves(cars: &[u8]) -> Vec<Aim> {
    cars.iter().map(|&car| Aim::Move(Car::new(car))).collect()
}

#[test]
fn inside_a_move_is_exactly_one_car() {
    let mut board = scene(&[(Doc, inside(2)), (Ghost, inside(3)), (Tuco, inside(4))]).board();
    assert_eq!(board.aims(Doc, Action::Move)[..], moves(&[1, 3]));
    assert_eq!(board.aims(Tuco, Action::Move)[..], moves(&[3]));
    assert_eq!(act(&mut board, Doc, Aim::Move(Car::new(3))), [moved(Doc, inside(3), Way::Ran)]);
}

#[test]
fn on_the_roof_a_move_is_up_to_three_cars_past_anybody() {
    let mut board = Scene { caboose: 6, ..scene(&[(Doc, roof(2)), (Ghost, roof(1))]) }.board();
    assert_eq!(board.aims(Doc, Action::Move)[..], moves(&[0, 1, 3, 4, 5]));
    assert_eq!(act(&mut board, Doc, Aim::Move(Car::new(0))), [moved(Doc, roof(0), Way::Ran)]);
}

#[test]
fn climbing_swaps_the_inside_and_the_roof() {
    let mut board = scene(&[(Doc, inside(2))]).board();
    assert_eq!(board.aims(Doc, Action::Climb)[..], [Aim::Climb]);
    assert_eq!(act(&mut board, Doc, Aim::Climb), [moved(Doc, roof(2), Way::Climbed)]);
    assert_eq!(act(&mut board, Doc, Aim::Climb), [moved(Doc, inside(2), Way::Climbed)]);
}

#[test]
fn a_robber_chooses_one_token_from_their_own_space() {
    let scene = scene(&[(Doc, roof(2)), (Ghost, roof(3))]);
    let mut board = scene.lying(roof(2), Loot::new(2, 1, 1)).lying(inside(3), PURSE).board();
    assert_eq!(board.aims(Doc, Action::Rob)[..], Token::ALL.map(Aim::Rob));
    assert_eq!(act(&mut board, Doc, Aim::Rob(Purse)), [handed(Purse, Holder::Floor(roof(2)), Holder::Bandit(Doc))]);
    assert_eq!((board.rider(Doc).loot, board.floor(roof(2))), (PURSE, Loot::new(1, 1, 1)));
    assert_misses(board, Ghost, Action::Rob, Miss::NothingToRob);
}

#[test]
fn from_inside_only_the_neighbouring_insides_are_in_sight() {
    let others = [(Ghost, inside(1)), (Tuco, inside(3)), (Django, inside(2)), (Cheyenne, inside(4)), (Belle, roof(3))];
    let mut board = Scene { powers: false, ..scene(&[&others[..], &[(Doc, inside(2))]].concat()) }.board();
    assert_targets(board, Doc, &[Ghost, Tuco]);
    assert_eq!(act(&mut board, Doc, Aim::Fire(Ghost)), [Deed::Shot { by: Doc, target: Ghost }]);
    assert_eq!((board.rider(Doc).ammo, board.rider(Ghost).wounds, board.neutral_bullets()), (5, 1, 13));
}

#[test]
fn on_the_roof_the_nearest_bandits_each_way_hide_the_rest() {
    let others = [(Ghost, roof(0)), (Tuco, roof(5)), (Django, roof(5)), (Cheyenne, roof(6)), (Belle, roof(4))];
    let board = Scene { caboose: 6, powers: false, ..scene(&[&others[..], &[(Doc, roof(4))]].concat()) }.board();
    assert_targets(board, Doc, &[Ghost, Tuco, Django]);
}

#[test]
fn a_shot_without_a_target_or_a_bullet_spends_nothing() {
    let beside_the_marshal = scene(&[(Doc, inside(1)), (Ghost, inside(1)), (Tuco, roof(1))]).board();
    assert_misses(beside_the_marshal, Doc, Action::Fire, Miss::NobodyInSight);
    let mut empty = scene(&[(Doc, inside(1)), (Ghost, inside(2))]);
    empty.rider(Doc).ammo = 0;
    assert_misses(empty.board(), Doc, Action::Fire, Miss::EmptyGun);
}

#[test]
fn a_punch_knocks_a_chosen_token_loose_and_pushes_a_chosen_way() {
    let mut board = scene(&[(Doc, roof(2)), (Ghost, roof(2))]).holding(Ghost, Loot::new(2, 1, 0)).board();
    let aims = [Purse, Jewel].map(|token| [1, 3].map(|car| punch(Ghost, Some(token), car)));
    assert_eq!(board.aims(Doc, Action::Punch)[..], aims.concat());
    assert_eq!(
        act(&mut board, Doc, punch(Ghost, Some(Jewel), 3)),
        [
            Deed::Punched { by: Doc, target: Ghost },
            handed(Jewel, Holder::Bandit(Ghost), Holder::Floor(roof(2))),
            moved(Ghost, roof(3), Way::Punched),
        ]
    );
    assert_misses(board, Doc, Action::Punch, Miss::NobodyToPunch);
}

#[test]
fn a_bandit_without_loot_is_still_pushed_but_never_off_the_train() {
    let mut board = scene(&[(Doc, inside(4)), (Ghost, inside(4)), (Tuco, roof(4))]).board();
    assert_eq!(board.aims(Doc, Action::Punch)[..], [punch(Ghost, None, 3)]);
    let deeds = act(&mut board, Doc, punch(Ghost, None, 3));
    assert_eq!(deeds, [Deed::Punched { by: Doc, target: Ghost }, moved(Ghost, inside(3), Way::Punched)]);
}

#[test]
fn a_board_that_could_not_stand_on_a_table_is_refused() {
    let mut overloaded = scene(&[(Doc, roof(1))]);
    overloaded.rider(Doc).ammo = 7;
    for (scene, fault) in [
        (scene(&[(Doc, roof(1)), (Doc, roof(2))]), "doc is on the train twice"),
        (scene(&[(Doc, roof(5))]), "doc is off the train"),
        (scene(&[(Doc, inside(0))]), "doc is inside with the Marshal"),
        (overloaded, "doc has more than six bullets"),
        (scene(&[]).lying(inside(5), PURSE), "some loot is off the train"),
        (scene(&[]).lying(inside(1), Loot::new(0, 0, 3)), "there are only two strongboxes"),
        (Scene { marshal: 5, ..scene(&[]) }, "the Marshal is off the train"),
        (Scene { caboose: 0, ..scene(&[]) }, "a train has at least one wagon"),
    ] {
        assert_eq!(scene.try_board(), Err(fault.to_owned()));
    }
}
