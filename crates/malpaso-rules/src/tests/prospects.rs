use rand::seq::IndexedRandom;

use super::*;

#[test]
fn a_prospect_follows_a_play_through_its_cost_to_its_target() {
    let mut scene = Scene::turn_of(Guardians);
    let [weak, _] = [1, 3].map(|firepower| scene.field(Mapache, Firepower(firepower)));
    let rifle = scene
        .hold(Guardians, Firepower(3), |card| (card.cost, card.effect) = (Cost::Chosen(1), Some(Effect::Shoot(3))));
    scene.give(filler(Guardians));
    let view = scene.game.view(Viewer::Seat(Guardians.seat()));
    let play = [Hand(rifle), Hand(filler(Guardians)), Choice::Table(weak)];
    let next = |count| view.prospect(&play[..count]).unwrap().next.map(|next| next.asked().unwrap().question);
    assert_eq!([1, 2, 3].map(next), [Some(Question::Pay { left: 1 }), Some(Question::Shoot { up_to: 3 }), None]);
    let Prospect { firepower, attack, removed, paid, .. } = view.prospect(&play).unwrap();
    assert_eq!(paid, [filler(Guardians)]);
    assert_eq!((firepower, attack, removed), (BySide { guardians: 3, mapache: 3 }, Attack::Repelled, vec![weak]));
    assert_eq!(view.prospect(&[Hand(rifle), EndTurn]), None);
    assert_eq!(scene.game.view(Viewer::Table).prospect(&[EndTurn]), None);
}

#[test]
fn a_prospect_says_nothing_of_who_a_recruit_will_be() {
    let mut scene = Scene::turn_of(Guardians);
    scene.reprint(|all| all.guardians[7..].iter_mut().for_each(|one| one.arrival = Some(Effect::Tokens(2))));
    let bell = scene.one_shot(Guardians, Effect::Recruit(1));
    assert_eq!(scene.view().prospect(&[Hand(bell)]).unwrap().firepower.guardians, 0);
}

#[test]
fn in_random_games_every_prospect_comes_true_and_no_escape_is_sooner_than_told() {
    let (mut checked, mut escapes) = (0, 0);
    for seed in 0..60 {
        let (mut game, mut dice) = (Malpaso::deal(&Setup, Malpaso::content(), seed).unwrap(), tabletop::dice(seed, 1));
        game.begin(&mut Silence);
        let mut told = Vec::new();
        while let Some(seat) = game.asked() {
            let (view, mut events) = (game.view(Viewer::Seat(seat)), Vec::new());
            let choices: Vec<_> = view.choices().into_iter().filter(|&choice| choice != Enter).collect();
            let choice = *choices.choose(&mut dice).unwrap();
            let prospect = view.prospect(&[choice]).unwrap();
            game.choose(choice, &mut events).unwrap();
            let now = game.view(Viewer::Seat(seat));
            if let Some(next) = prospect.next {
                assert_eq!((next.asked(), next.choices()), (now.asked(), now.choices()));
            }
            if events.iter().any(|event| matches!(event, Event::Showdown(_))) {
                assert_eq!(prospect.firepower, view.firepower(), "the rival's card is not known");
            } else if !events.iter().any(|event| matches!(event, Recruited { .. } | Attacked { .. } | TurnBegan { .. }))
            {
                assert_eq!((prospect.firepower, prospect.attack), (now.firepower(), now.forecast()));
                checked += 1;
            }
            if events.iter().any(|event| matches!(event, MarkerHeld | Triggered { effect: Effect::Hurry, .. })) {
                told.clear();
            } else if events.iter().any(|event| matches!(event, Attacked { .. })) {
                told.push(view.table.attacks_to_escape());
            }
            assert!(told.windows(2).all(|pair| pair[0] == pair[1] + 1), "{seed}: {told:?}");
        }
        if game.table.ending == Some(Ending::Escaped) {
            assert!(told.last().is_none_or(|&last| last == 1));
            escapes += 1;
        }
    }
    assert!(checked > 2_000 && escapes > 5, "{checked} {escapes}");
}
