use super::*;

#[test]
fn a_firepower_card_stays_and_its_copies_are_one_choice() {
    let mut scene = Scene::turn_of(Mapache);
    let card = scene.hold(Mapache, Firepower(2), |_| ());
    scene.give(card);
    assert_eq!(scene.view().choices(), [Hand(card), Hand(filler(Mapache)), EndTurn]);
    assert_eq!(scene.choose(Hand(card)), [Played { card }, Deployed { placed: plain(card) }, turn(Mapache)]);
    assert_eq!(scene.view().firepower(), BySide { guardians: 0, mapache: 2 });
}

#[test]
fn a_chosen_cost_is_paid_a_card_at_a_time() {
    let mut scene = Scene::turn_of(Guardians);
    let card = scene.hold(Guardians, Firepower(3), |card| card.cost = Cost::Chosen(2));
    scene.refuses(Hand(card), Refusal::CannotPay);
    let spare = scene.hold(Guardians, Firepower(1), |_| ());
    scene.give(spare);
    let paid = Discarded { card: spare, why: Outlay::ChosenCost };
    assert_eq!(scene.choose(Hand(card)), [Played { card }, asked(Guardians, Question::Pay { left: 2 })]);
    scene.refuses(Hand(card), Refusal::NotInHand);
    assert_eq!(scene.choose(Hand(spare)), [paid, asked(Guardians, Question::Pay { left: 1 })]);
    assert_eq!(scene.choose(Hand(spare)), [paid, Deployed { placed: plain(card) }, turn(Guardians)]);
}

#[test]
fn a_cost_that_takes_the_whole_hand_pays_itself() {
    let mut scene = Scene::turn_of(Guardians);
    let card = scene.hold(Guardians, Firepower(3), |card| card.cost = Cost::Chosen(1));
    let paid = Discarded { card: filler(Guardians), why: Outlay::ChosenCost };
    assert_eq!(scene.choose(Hand(card))[..3], [Played { card }, paid, Deployed { placed: plain(card) }]);
}

#[test]
fn a_random_cost_asks_nothing() {
    let mut scene = Scene::turn_of(Mapache);
    let card = scene.hold(Mapache, Firepower(3), |card| card.cost = Cost::Random(1));
    scene.give(filler(Mapache));
    let paid = Discarded { card: filler(Mapache), why: Outlay::RandomCost };
    assert_eq!(scene.choose(Hand(card)), [Played { card }, paid, Deployed { placed: plain(card) }, turn(Mapache)]);
}

#[test]
fn the_guardians_make_room_by_discarding_their_own_card() {
    let mut scene = Scene::turn_of(Guardians);
    let [old, other] = [1, 2].map(|firepower| scene.field(Guardians, Firepower(firepower)));
    scene.field(Mapache, Blocker);
    let card = scene.hold(Guardians, Firepower(3), |_| ());
    assert_eq!(scene.choose(Hand(card)), [Played { card }, asked(Guardians, Question::MakeRoom)]);
    assert_eq!(scene.view().choices(), [Choice::Table(old), Choice::Table(other)]);
    assert_eq!(
        scene.choose(Choice::Table(old)),
        [Removed { placed: old, why: Removal::MadeRoom }, Deployed { placed: plain(card) }, turn(Guardians)]
    );
}

#[test]
fn three_blockers_shut_the_guardians_out() {
    let mut scene = Scene::turn_of(Guardians);
    for _ in 0..SLOTS {
        scene.field(Mapache, Blocker);
    }
    scene.refuses(Hand(filler(Guardians)), Refusal::NoSlot);
}

#[test]
fn a_blocker_needs_a_free_slot_and_a_bandit_does_not() {
    let mut scene = Scene::turn_of(Mapache);
    for side in [Guardians, Guardians, Mapache, Mapache, Mapache] {
        scene.field(side, Firepower(1));
    }
    let card = scene.hold(Mapache, Blocker, |_| ());
    scene.give(card);
    assert_eq!(scene.choose(Hand(card)), [Played { card }, Deployed { placed: plain(card) }, turn(Mapache)]);
    assert_eq!(scene.table().front().slots[2], plain(card));
    scene.refuses(Hand(card), Refusal::NoSlot);
    scene.choose(Hand(filler(Mapache)));
    assert_eq!(scene.view().firepower(), BySide { guardians: 2, mapache: 4 });
}

#[test]
fn with_no_target_a_one_shot_is_refused_but_a_firepower_card_is_played() {
    let mut scene = Scene::turn_of(Guardians);
    let one_shot = scene.one_shot(Guardians, Effect::Shoot(3));
    let card = scene.hold(Guardians, Firepower(1), |card| card.effect = Some(Effect::Shoot(3)));
    scene.refuses(Hand(one_shot), Refusal::NoEffect);
    assert_eq!(scene.choose(Hand(card)), [Played { card }, Deployed { placed: plain(card) }, turn(Guardians)]);
}
