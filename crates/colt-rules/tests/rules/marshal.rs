use colt_rules::{Bandit::*, *};

use crate::scene::*;

fn walk(car: u8) -> Aim {
    Aim::Marshal(Car::new(car))
}

#[test]
fn he_walks_exactly_one_car_and_ignores_the_roofs() {
    let mut board = scene(&[(Doc, roof(1))]).board();
    assert_eq!(board.aims(Doc, Action::Marshal)[..], [walk(1)]);
    assert_eq!(act(&mut board, Doc, walk(1)), [Deed::MarshalMoved { to: Car::new(1) }]);
    assert_eq!(board.aims(Doc, Action::Marshal)[..], [walk(0), walk(2)]);
    assert_eq!(Scene { marshal: 4, ..scene(&[(Doc, roof(1))]) }.board().aims(Doc, Action::Marshal)[..], [walk(3)]);
}

#[test]
fn everyone_he_walks_in_on_flees_with_a_bullet_and_all_their_loot() {
    let mut board = scene(&[(Doc, inside(1)), (Belle, inside(1)), (Tuco, inside(2))]).holding(Doc, JEWEL).board();
    let deeds = act(&mut board, Doc, walk(1));
    assert_eq!(deeds, [vec![Deed::MarshalMoved { to: Car::new(1) }], meeting(&[Doc, Belle], 1)].concat());
    assert_eq!(board.rider(Doc), Rider { space: roof(1), ammo: 6, wounds: 1, loot: JEWEL });
    assert_eq!(board.neutral_bullets(), 11);
}

#[test]
fn walking_climbing_or_being_punched_in_on_him_ends_the_same_way() {
    let mut board = scene(&[(Doc, inside(1)), (Ghost, inside(1))]).board();
    let then_meeting = |deeds: &[Deed], bandit| [deeds, &meeting(&[bandit], 0)].concat();
    let punched = [Deed::Punched { by: Doc, target: Ghost }, moved(Ghost, inside(0), Way::Punched)];
    assert_eq!(act(&mut board, Doc, punch(Ghost, None, 0)), then_meeting(&punched, Ghost));
    assert_eq!(act(&mut board, Doc, Aim::Move(Car::new(0))), then_meeting(&[moved(Doc, inside(0), Way::Ran)], Doc));
    assert_eq!(act(&mut board, Doc, Aim::Climb), then_meeting(&[moved(Doc, inside(0), Way::Climbed)], Doc));
}

#[test]
fn the_last_neutral_bullets_are_handed_out_if_they_go_round() {
    let mut board = Scene { neutral_bullets: 2, ..scene(&[(Doc, inside(1)), (Ghost, inside(1))]) }.board();
    assert_eq!(act(&mut board, Doc, walk(1))[1..], meeting(&[Ghost, Doc], 1));
    assert_eq!(board.neutral_bullets(), 0);
}

#[test]
fn with_too_few_nobody_gets_one_and_the_rest_leave_but_bandits_still_flee() {
    let mut board = Scene { neutral_bullets: 1, ..scene(&[(Doc, inside(1)), (Ghost, inside(1))]) }.board();
    let bandits = set(&[Ghost, Doc]);
    assert_eq!(
        act(&mut board, Doc, walk(1))[1..],
        [
            Deed::Caught { bandits },
            Deed::Spared { bandits, by: Shooter::Marshal },
            moved(Ghost, roof(1), Way::Fled),
            moved(Doc, roof(1), Way::Fled),
        ]
    );
    assert_eq!((board.neutral_bullets(), board.rider(Doc).wounds, board.rider(Ghost).wounds), (0, 0, 0));
}
