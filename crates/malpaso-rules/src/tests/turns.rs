use super::*;

#[test]
fn mapache_draws_two_after_the_guardians() {
    let events = Scene::turn_of(Guardians).choose(EndTurn);
    assert_eq!(events, [TurnBegan { side: Mapache }, drew(Mapache), drew(Mapache), turn(Mapache)]);
}

#[test]
fn a_tie_holds_and_brings_the_army_nearer() {
    let mut scene = Scene::turn_of(Mapache);
    scene.reprint(|all| all.battlefields.towns.guardians[0].defence = 1);
    scene.field(Guardians, Firepower(2));
    scene.field(Mapache, Firepower(3));
    let (repelled, drew) = (attacked(3, 3, Attack::Repelled), drew(Guardians));
    assert_eq!(
        scene.choose(EndTurn),
        [repelled, ARMY_STEP, GUARDIANS_TURN, advanced(0, 1), drew, drew, turn(Guardians)]
    );
}

#[test]
fn more_firepower_kills_the_lowest_rank_whose_death_effect_applies() {
    let mut scene = Scene::turn_of(Mapache);
    scene.reprint(|all| all.guardians[0].death = Some(Effect::Draw(1)));
    scene.field(Mapache, Firepower(5));
    assert_eq!(scene.view().forecast(), Attack::Kills);
    let last_words = Triggered { source: Source::Death(guardian(0)), effect: Effect::Draw(1) };
    assert_eq!(
        scene.choose(EndTurn)[..5],
        [attacked(0, 5, Attack::Kills), killed(0, Cause::Attack), last_words, drew(Guardians), GUARDIANS_TURN]
    );
}

#[test]
fn the_guardians_choose_among_equals_and_true_grit_still_counts_as_a_kill() {
    let mut scene = Scene::turn_of(Mapache);
    scene.reprint(|all| all.guardians[1].rank = 1);
    scene.table().guardians[1].grit = true;
    scene.field(Mapache, Firepower(1));
    assert_eq!(scene.choose(EndTurn)[1..], [asked(Guardians, Question::Victim { cause: Cause::Attack, left: 1 })]);
    scene.refuses(Choice::Guardian(guardian(2)), Refusal::NotATarget);
    let spared = GuardianSpared { guardian: guardian(1), cause: Cause::Attack };
    assert_eq!(scene.choose(Choice::Guardian(guardian(1)))[..2], [spared, GUARDIANS_TURN]);
    assert_eq!(scene.table().guardians[1], Standing { guardian: guardian(1), grit: false });
}

#[test]
fn cards_stay_behind_and_stop_counting() {
    let mut scene = Scene::turn_of(Mapache).at(0, 3);
    let rifle = scene.field(Guardians, Firepower(2));
    assert_eq!(scene.choose(EndTurn)[3], advanced(1, 0));
    assert_eq!(scene.view().firepower(), BySide::default());
    assert_eq!(scene.table().fronts[0].slots[..], [rifle]);
}

#[test]
fn recruits_arrive_with_their_effects_while_they_last() {
    let mut scene = Scene::turn_of(Mapache);
    scene.reprint(|all| {
        all.battlefields.towns.guardians[0].spaces[1] = Space::Recruits(3);
        all.guardians[7].arrival = Some(Effect::Tough);
    });
    scene.game.table.fallen.extend(scene.game.recruits.drain(..10));
    assert_eq!(
        scene.choose(EndTurn)[3..9],
        [
            advanced(0, 1),
            Recruited { guardian: guardian(7) },
            Triggered { source: Source::Arrival(guardian(7)), effect: Effect::Tough },
            GritGained { guardian: guardian(7) },
            Recruited { guardian: guardian(8) },
            drew(Guardians),
        ]
    );
}

#[test]
fn an_optional_space_is_entered_or_skipped() {
    let recruited = Recruited { guardian: guardian(7) };
    for (choice, expected) in [(Enter, [advanced(0, 3), recruited]), (Skip, [advanced(1, 0), drew(Guardians)])] {
        let mut scene = Scene::turn_of(Mapache).at(0, 2);
        scene.reprint(|all| all.battlefields.towns.guardians[0].spaces[3] = Space::Optional(1));
        assert_eq!(scene.choose(EndTurn)[2..], [GUARDIANS_TURN, asked(Guardians, Question::OptionalSpace)]);
        assert_eq!(scene.choose(choice)[..2], expected);
    }
}

#[test]
fn an_empty_deck_is_refilled_from_its_discards() {
    let mut scene = Scene::turn_of(Guardians);
    let camp = &mut scene.game.table.camps.mapache;
    camp.discards.extend(scene.game.decks.mapache.drain(..60));
    camp.deck = 1;
    let events = scene.choose(EndTurn);
    assert_eq!(events[1..3], [drew(Mapache), Reshuffled { side: Mapache }]);
    assert!(matches!(events[3], Drew { side: Mapache, .. }));
    assert_eq!(scene.table().camps.mapache, Camp { hand: 3, deck: 59, discards: Cards::new() });
}

#[test]
fn only_an_empty_hand_ends_a_turn_unasked() {
    let events = Scene::turn_of(Guardians).choose(Hand(filler(Guardians)));
    assert_eq!(events[2], TurnBegan { side: Mapache });

    let mut scene = Scene::turn_of(Guardians);
    scene.one_shot(Guardians, Effect::Unblock);
    assert_eq!(scene.choose(Hand(filler(Guardians)))[2..], [turn(Guardians)]);
    assert_eq!(scene.view().choices(), [EndTurn]);
}

#[test]
fn mapache_wins_when_esteban_falls_even_on_the_last_space() {
    let mut scene = Scene::turn_of(Mapache).at(Marker::MINE, 3);
    let table = scene.table();
    table.fallen.extend(table.guardians.drain(..6).map(|standing| standing.guardian));
    scene.field(Mapache, Firepower(1));
    assert_eq!(scene.choose(EndTurn)[1..], [killed(6, Cause::Attack), Ended(Ending::Overrun)]);
    assert_eq!(scene.game.outcome().unwrap().scores, [0, 1]);
}

#[test]
fn the_guardians_win_when_the_army_arrives() {
    let mut scene = Scene::turn_of(Mapache);
    scene.table().army = 1;
    assert_eq!(scene.choose(EndTurn)[1..], [ARMY_STEP, Ended(Ending::ArmyArrived)]);
    assert_eq!(scene.game.outcome().unwrap().scores, [1, 0]);
}

#[test]
fn the_guardians_win_by_outlasting_the_mine() {
    let mut scene = Scene::turn_of(Mapache).at(Marker::MINE, 3);
    scene.field(Mapache, Firepower(1));
    assert_eq!(scene.choose(EndTurn)[1..], [killed(0, Cause::Attack), Ended(Ending::Escaped)]);
    assert_eq!(scene.game.outcome().unwrap().winners, [Guardians.seat()]);
}
