use colt_rules::{Bandit::*, Token::*, *};

use crate::{play::*, scene::*};

fn strike(scene: Scene, event: RoundEvent) -> Vec<Deed> {
    let mut deeds = Vec::new();
    scene.board().strike(event, &mut |deed| deeds.push(deed));
    deeds
}

fn shot_by_marshal(bandits: &[Bandit]) -> Deed {
    Deed::Wounded { bandits: set(bandits), by: Shooter::Marshal }
}

#[test]
fn the_angry_marshal_shoots_through_his_roof_then_walks_back() {
    let scene = scene(&[(Doc, roof(0)), (Belle, roof(0)), (Ghost, inside(1)), (Tuco, roof(1))]);
    let first = vec![shot_by_marshal(&[Doc, Belle]), Deed::MarshalMoved { to: Car::new(1) }];
    assert_eq!(strike(scene, RoundEvent::AngryMarshal), [first, meeting(&[Ghost], 1)].concat());
}

#[test]
fn the_angry_marshal_stays_in_the_caboose() {
    let scene = Scene { marshal: 4, ..scene(&[(Doc, roof(4)), (Ghost, inside(3))]) };
    assert_eq!(strike(scene, RoundEvent::AngryMarshal), [shot_by_marshal(&[Doc])]);
}

#[test]
fn the_angry_marshals_two_hand_outs_are_counted_apart() {
    let scene = Scene { neutral_bullets: 1, ..scene(&[(Doc, roof(0)), (Ghost, inside(1))]) };
    assert_eq!(
        strike(scene, RoundEvent::AngryMarshal),
        [
            shot_by_marshal(&[Doc]),
            Deed::MarshalMoved { to: Car::new(1) },
            Deed::Caught { bandits: set(&[Ghost]) },
            Deed::Spared { bandits: set(&[Ghost]), by: Shooter::Marshal },
            moved(Ghost, roof(1), Way::Fled),
        ]
    );
}

fn along_the_roofs() -> Scene {
    scene(&[(Ghost, roof(0)), (Doc, roof(2)), (Belle, roof(4)), (Tuco, inside(2))]).lying(roof(2), JEWEL)
}

#[test]
fn the_swivel_arm_sweeps_bandits_but_no_loot_to_the_caboose_roof() {
    let swept = [Ghost, Doc].map(|bandit| moved(bandit, roof(4), Way::Swept));
    assert_eq!(strike(along_the_roofs(), RoundEvent::SwivelArm), swept);
}

#[test]
fn braking_throws_bandits_but_no_loot_one_roof_forward() {
    let thrown = [moved(Doc, roof(1), Way::Braked), moved(Belle, roof(3), Way::Braked)];
    assert_eq!(strike(along_the_roofs(), RoundEvent::Braking), thrown);
}

#[test]
fn take_it_all_puts_the_second_strongbox_by_the_marshal() {
    let with = |strongboxes| Scene { marshal: 2, ..scene(&[]) }.lying(inside(0), Loot::new(0, 0, strongboxes));
    assert_eq!(strike(with(1), RoundEvent::TakeItAll), [handed(Strongbox, Holder::Away, Holder::Floor(inside(2)))]);
    assert_eq!(strike(with(2), RoundEvent::TakeItAll), []);
}

#[test]
fn the_passengers_shoot_everyone_inside_or_nobody() {
    let scene = scene(&[(Doc, inside(1)), (Belle, inside(4)), (Ghost, roof(1))]);
    let (bandits, by) = (set(&[Doc, Belle]), Shooter::Passengers);
    assert_eq!(strike(scene.clone(), RoundEvent::PassengersRebellion), [Deed::Wounded { bandits, by }]);
    let short = Scene { neutral_bullets: 1, ..scene };
    assert_eq!(strike(short, RoundEvent::PassengersRebellion), [Deed::Spared { bandits, by }]);
}

#[test]
fn pickpockets_take_one_purse_if_they_are_alone() {
    let scene = scene(&[(Doc, roof(1)), (Ghost, inside(1)), (Belle, inside(2)), (Tuco, inside(2))]);
    let scene = scene.lying(roof(1), Loot::new(2, 0, 0)).lying(inside(1), JEWEL).lying(inside(2), PURSE);
    assert_eq!(strike(scene, RoundEvent::Pickpocketing), [handed(Purse, Holder::Floor(roof(1)), Holder::Bandit(Doc))]);
}

/// The event's deeds in a whole game, where purses have values. Only Doc holds any.
fn at_the_station(scene: Scene, event: RoundEvent, purses: &[Money]) -> Vec<Deed> {
    let game = holding(&scripted(&[Doc, Ghost, Tuco], Decks::Standard, &["S"]), &[]);
    let mut game = rigged(&game, |view| {
        view.table.board = Scene { caboose: 3, ..scene }.holding(Doc, Loot::new(purses.len() as u8, 0, 0)).board();
        view.rounds[0].event = Some(event);
        secrets(view, A).purses = purses.iter().map(|&value| (Doc, value)).collect();
        [B, C].into_iter().for_each(|seat| secrets(view, seat).purses.clear());
    });
    let events = play(&mut game, &[Choice::Draw; 3]);
    assert_eq!(events[1..3], [Event::PlanningEnded, Event::Struck(event)]);
    events[3..].iter().map_while(|event| if let Event::Deed(deed) = event { Some(*deed) } else { None }).collect()
}

#[test]
fn the_marshals_revenge_takes_the_cheapest_purse_and_nothing_else() {
    let over = scene(&[(Doc, roof(0)), (Ghost, roof(0)), (Tuco, roof(1))]).holding(Ghost, JEWEL);
    let taken = Deed::Loot { token: Purse, from: Holder::Bandit(Doc), to: Holder::Away, value: Some(300) };
    assert_eq!(at_the_station(over, RoundEvent::MarshalsRevenge, &[450, 300, 500]), [taken]);
    assert_eq!(strike(scene(&[(Doc, roof(1))]).holding(Doc, PURSE), RoundEvent::MarshalsRevenge), []);
}

#[test]
fn hostage_takers_in_or_on_the_locomotive_get_a_new_purse() {
    let scene = Scene { marshal: 2, ..scene(&[(Doc, roof(0)), (Ghost, inside(0)), (Tuco, roof(1))]) };
    let ransom = |to| Deed::Loot { token: Purse, from: Holder::Away, to: Holder::Bandit(to), value: Some(250) };
    assert_eq!(at_the_station(scene, RoundEvent::HostageTaking, &[]), [Ghost, Doc].map(ransom));
}
