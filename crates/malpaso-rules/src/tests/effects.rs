use super::*;

/// Plays a one-shot that asks nothing, and gives the events between its `Triggered` and its `Spent`.
#[track_caller]
fn resolve(scene: &mut Scene, effect: Effect) -> Vec<Event> {
    let side = scene.table().active;
    let card = scene.one_shot(side, effect);
    let events = scene.choose(Hand(card));
    let rest = events.strip_prefix(&[Played { card }, Triggered { source: Source::Card(card), effect }]);
    rest.and_then(|rest| rest.strip_suffix(&[Spent { card }, turn(side)])).expect("a one-shot's frame").to_vec()
}

fn shot(placed: Placed) -> Event {
    Removed { placed, why: Removal::Shot }
}

#[test]
fn draw() {
    assert_eq!(resolve(&mut Scene::turn_of(Mapache), Effect::Draw(2)), [drew(Mapache); 2]);
}

#[test]
fn raid_takes_no_more_than_is_held() {
    let events = resolve(&mut Scene::turn_of(Mapache), Effect::Raid(2));
    assert_eq!(events, [Discarded { card: filler(Guardians), why: Outlay::Raided }]);
}

#[test]
fn recover_takes_only_a_firepower_card() {
    let mut scene = Scene::turn_of(Mapache);
    let [weak, strong, blocker] = [Firepower(1), Firepower(3), Blocker].map(|role| scene.print(Mapache, role, |_| ()));
    for card in [weak, strong, weak, blocker] {
        scene.pull(card);
        scene.table().camps.mapache.discards.push(card);
    }
    let card = scene.one_shot(Mapache, Effect::Recover);
    assert_eq!(scene.choose(Hand(card))[2..], [asked(Mapache, Question::Recover)]);
    assert_eq!(scene.view().choices(), [Discards(weak), Discards(strong)]);
    assert_eq!(scene.choose(Discards(strong)), [Recovered { card: strong }, Spent { card }, turn(Mapache)]);
}

#[test]
fn tokens_stay_and_a_surge_lasts_one_attack() {
    let mut scene = Scene::turn_of(Mapache);
    assert_eq!(resolve(&mut scene, Effect::Tokens(2)), [TokensAdded { side: Mapache, tokens: 2 }]);
    assert_eq!(resolve(&mut scene, Effect::Surge(3)), [Surged { side: Mapache, firepower: 3 }]);
    assert_eq!(scene.choose(EndTurn)[0], attacked(0, 5, Attack::Kills));
    assert_eq!(scene.view().firepower().mapache, 2);
}

#[test]
fn a_gang_is_three() {
    let mut scene = Scene::turn_of(Mapache);
    let card = scene.hold(Mapache, Firepower(1), |card| card.effect = Some(Effect::Gang(2)));
    scene.field(Mapache, Firepower(1));
    scene.field(Mapache, Blocker);
    assert_eq!(scene.choose(Hand(card)), [Played { card }, Deployed { placed: plain(card) }, turn(Mapache)]);
    assert_eq!(scene.view().firepower().mapache, 2);
    scene.field(Mapache, Firepower(1));
    assert_eq!(scene.choose(EndTurn)[0], attacked(0, 5, Attack::Kills));
}

#[test]
fn outnumbered_takes_strictly_more() {
    let mut scene = Scene::turn_of(Mapache);
    let card = scene.print(Guardians, Firepower(1), |card| card.effect = Some(Effect::Outnumbered(2)));
    scene.put(plain(card));
    scene.field(Mapache, Firepower(1));
    assert_eq!(scene.view().firepower().guardians, 1);
    scene.field(Mapache, Firepower(1));
    assert_eq!(scene.choose(EndTurn)[0], attacked(3, 2, Attack::Repelled));
}

#[test]
fn a_tough_bandit_takes_two_shots() {
    let mut scene = Scene::turn_of(Mapache);
    let card = scene.hold(Mapache, Firepower(1), |card| card.effect = Some(Effect::Tough));
    assert_eq!(scene.choose(Hand(card))[1], Deployed { placed: Placed { card, grit: true } });
    scene.choose(EndTurn);
    assert_eq!(resolve(&mut scene, Effect::Shoot(1)), [BanditSpared { card }]);
    assert_eq!(resolve(&mut scene, Effect::Shoot(1)), [shot(plain(card))]);
}

#[test]
fn true_grit_goes_to_a_guardian_without_it() {
    let mut scene = Scene::turn_of(Guardians);
    scene.table().guardians[0].grit = true;
    let card = scene.one_shot(Guardians, Effect::TrueGrit);
    assert_eq!(scene.choose(Hand(card))[2..], [asked(Guardians, Question::TrueGrit)]);
    scene.refuses(Choice::Guardian(guardian(0)), Refusal::NotATarget);
    let events = scene.choose(Choice::Guardian(guardian(6)));
    assert_eq!(events, [GritGained { guardian: guardian(6) }, Spent { card }, turn(Guardians)]);
}

#[test]
fn a_kill_by_card_keeps_the_army_away() {
    let mut scene = Scene::turn_of(Mapache);
    assert_eq!(resolve(&mut scene, Effect::Kill(2)), [killed(0, Cause::Card), killed(1, Cause::Card)]);
    assert_eq!(scene.choose(EndTurn)[..2], [attacked(0, 0, Attack::Repelled), GUARDIANS_TURN]);
}

#[test]
fn shoot_reaches_firepower_cards_up_to_its_number() {
    let mut scene = Scene::turn_of(Guardians);
    let [one, two, ..] = [Firepower(1), Firepower(2), Firepower(3), Blocker].map(|role| scene.field(Mapache, role));
    scene.put(one);
    let card = scene.one_shot(Guardians, Effect::Shoot(2));
    assert_eq!(scene.choose(Hand(card))[2..], [asked(Guardians, Question::Shoot { up_to: 2 })]);
    assert_eq!(scene.view().choices(), [Choice::Table(one), Choice::Table(two)]);
    assert_eq!(scene.choose(Choice::Table(two)), [shot(two), Spent { card }, turn(Guardians)]);
}

#[test]
fn scatter_takes_the_weakest() {
    let mut scene = Scene::turn_of(Guardians);
    let [two, _, one] = [2, 3, 1].map(|firepower| scene.field(Mapache, Firepower(firepower)));
    assert_eq!(resolve(&mut scene, Effect::Scatter(2)), [shot(one), shot(two)]);
}

#[test]
fn unblock_returns_a_blocker_to_mapaches_discards() {
    let mut scene = Scene::turn_of(Guardians);
    let placed = scene.field(Mapache, Blocker);
    assert_eq!(resolve(&mut scene, Effect::Unblock), [Removed { placed, why: Removal::Unblocked }]);
    assert_eq!(scene.table().camps.mapache.discards[..], [placed.card]);
}

#[test]
fn regroup_brings_the_strongest_if_there_is_a_slot() {
    let mut scene = Scene::turn_of(Guardians);
    let [_, placed] = [1, 3].map(|firepower| scene.field(Guardians, Firepower(firepower)));
    let mut scene = scene.at(1, 0);
    assert_eq!(resolve(&mut scene, Effect::Regroup), [Regrouped { placed }]);
    assert_eq!(scene.view().firepower().guardians, 3);
    scene.put(placed);
    scene.put(placed);
    let card = scene.one_shot(Guardians, Effect::Regroup);
    scene.refuses(Hand(card), Refusal::NoEffect);
}

#[test]
fn recruit() {
    assert_eq!(resolve(&mut Scene::turn_of(Guardians), Effect::Recruit(1)), [Recruited { guardian: guardian(7) }]);
}

#[test]
fn the_army_is_delayed_and_hastened_and_may_arrive_at_once() {
    let mut scene = Scene::turn_of(Guardians);
    assert_eq!(resolve(&mut scene, Effect::DelayArmy(1)), [ArmyDelayed { tokens: 1 }]);
    assert_eq!(resolve(&mut scene, Effect::HastenArmy(9)), [ArmyNeared { tokens: 9 }]);
    let card = scene.one_shot(Guardians, Effect::HastenArmy(9));
    assert_eq!(scene.choose(Hand(card))[2..], [ArmyNeared { tokens: 4 }, Ended(Ending::ArmyArrived)]);
}

#[test]
fn a_truce_calls_off_one_attack() {
    let mut scene = Scene::turn_of(Guardians);
    scene.field(Mapache, Firepower(2));
    assert_eq!(resolve(&mut scene, Effect::Truce), [TruceCalled]);
    scene.choose(EndTurn);
    assert_eq!(scene.choose(EndTurn)[..2], [attacked(0, 2, Attack::CalledOff), ARMY_STEP]);
    assert_eq!(scene.view().forecast(), Attack::Kills);
}

#[test]
fn linger_holds_the_marker_once_but_cannot_stop_the_escape() {
    let mut scene = Scene::turn_of(Mapache);
    assert_eq!(resolve(&mut scene, Effect::Linger), [MarkerHeld]);
    assert_eq!(scene.choose(EndTurn)[2..5], [GUARDIANS_TURN, Lingered, drew(Guardians)]);
    scene.choose(EndTurn);
    assert_eq!(scene.choose(EndTurn)[3], advanced(0, 1));

    let mut scene = Scene::turn_of(Mapache).at(Marker::MINE, 3);
    let card = scene.one_shot(Mapache, Effect::Linger);
    scene.refuses(Hand(card), Refusal::NoEffect);
}

#[test]
fn hurry_brings_recruits_and_never_leaves_the_battlefield() {
    let mut scene = Scene::turn_of(Guardians).at(0, 2);
    scene.reprint(|all| all.battlefields.towns.guardians[0].spaces[3] = Space::Optional(1));
    assert_eq!(resolve(&mut scene, Effect::Hurry), [advanced(0, 3), Recruited { guardian: guardian(7) }]);
    let card = scene.one_shot(Guardians, Effect::Hurry);
    scene.refuses(Hand(card), Refusal::NoEffect);
}
