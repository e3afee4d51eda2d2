use super::*;

/// Its effect shows that a card discarded for its icons does nothing else.
fn with_icons(scene: &mut Scene, side: Side, icons: u8) -> Card {
    scene.hold(side, OneShot, |card| (card.icons, card.effect) = (icons, Some(Effect::Draw(1))))
}

#[test]
fn the_bridge_is_blown_once_and_clears_only_mapaches_side() {
    let mut scene = Scene::turn_of(Guardians).at(Marker::BRIDGE, 0);
    let card = with_icons(&mut scene, Guardians, 2);
    scene.give(card);
    scene.refuses(Dynamite, Refusal::NoBandits);
    let kept = [scene.field(Guardians, Firepower(1)), scene.field(Mapache, Blocker)];
    let bandit = scene.field(Mapache, Firepower(1));
    let tough = scene.put(Placed { grit: true, ..bandit });
    assert_eq!(scene.choose(Dynamite), [asked(Guardians, Question::Kegs { left: 2 })]);
    assert_eq!(
        scene.choose(Hand(card)),
        [
            Discarded { card, why: Outlay::Kegs },
            Blasted(Blast::Bridge),
            Removed { placed: bandit, why: Removal::Blasted },
            Removed { placed: tough, why: Removal::Blasted },
            turn(Guardians),
        ]
    );
    assert_eq!(scene.table().front().slots[..], kept);
    scene.put(bandit);
    scene.refuses(Dynamite, Refusal::BridgeDown);
}

#[test]
fn the_tunnels_collapse_as_often_as_two_kegs_are_paid() {
    let mut scene = Scene::turn_of(Guardians).at(Marker::MINE, 0);
    for _ in 0..2 {
        let card = with_icons(&mut scene, Guardians, 1);
        let placed = scene.field(Mapache, Firepower(1));
        scene.refuses(Dynamite, Refusal::NoKegs);
        scene.give(card);
        scene.choose(Dynamite);
        let paid = Discarded { card, why: Outlay::Kegs };
        assert_eq!(scene.choose(Hand(card)), [paid, asked(Guardians, Question::Kegs { left: 1 })]);
        scene.refuses(Hand(filler(Guardians)), Refusal::NoKegs);
        let buried = Removed { placed, why: Removal::Blasted };
        assert_eq!(scene.choose(Hand(card)), [paid, Blasted(Blast::Tunnels), buried, turn(Guardians)]);
    }
}

#[test]
fn each_set_piece_has_its_place_and_its_side() {
    Scene::turn_of(Guardians).at(4, 0).refuses(Dynamite, Refusal::WrongPlace);
    Scene::turn_of(Mapache).at(Marker::BRIDGE, 0).refuses(Gatling, Refusal::WrongPlace);
    Scene::turn_of(Mapache).at(Marker::MINE, 0).refuses(Dynamite, Refusal::NotAsked);
    Scene::turn_of(Guardians).at(Marker::MINE, 0).refuses(Gatling, Refusal::NotAsked);
}

#[test]
fn everyone_knows_which_set_piece_the_asked_side_has() {
    let along_the_row = |side| -> Vec<_> {
        (0..=Marker::MINE).map(|field| Scene::turn_of(side).at(field, 0).game.view(Viewer::Table).set_piece()).collect()
    };
    assert_eq!(along_the_row(Guardians), [None, None, None, Some(Dynamite), None, Some(Dynamite)]);
    assert_eq!(along_the_row(Mapache), [None, None, None, None, None, Some(Gatling)]);
}

#[test]
fn the_gatling_gun_kills_once_a_bullet_up_to_the_bandits_each_turn() {
    let mut scene = Scene::turn_of(Mapache).at(Marker::MINE, 0);
    scene.refuses(Gatling, Refusal::NoBandits);
    let bandit = scene.field(Mapache, Firepower(1));
    scene.refuses(Gatling, Refusal::NoBullets);
    scene.put(bandit);
    scene.put(bandit);
    scene.field(Guardians, Firepower(3));
    let card = with_icons(&mut scene, Mapache, 2);
    scene.give(card);
    scene.give(card);
    let (fed, hit) = (Discarded { card, why: Outlay::Bullets }, |index| killed(index, Cause::Gatling));
    assert_eq!(scene.choose(Gatling), [asked(Mapache, Question::Bullets)]);
    assert_eq!(scene.choose(Hand(card)), [fed, GatlingFired { kills: 2 }, hit(0), hit(1), turn(Mapache)]);
    scene.choose(Gatling);
    assert_eq!(scene.choose(Hand(card)), [fed, GatlingFired { kills: 1 }, hit(2), turn(Mapache)]);
    scene.refuses(Gatling, Refusal::GatlingSpent);
    assert_eq!(scene.choose(EndTurn)[..2], [attacked(3, 3, Attack::Repelled), GUARDIANS_TURN]);
    scene.choose(EndTurn);
    assert_eq!(scene.view().why_not(Gatling), None);
}
