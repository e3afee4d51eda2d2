use std::collections::HashSet;

use bevy::prelude::*;
use colt_express::{
    colt::{
        scene::{CarBody, Figure, Journey, Lens, LootToken},
        who::Who,
    },
    frame::Speed,
    harness::Harness,
    menus::welcome,
    settings::Control,
    table::{Call, HostLink, Playback, Seats, Tally},
    ui::Canvas,
};
use colt_rules::{Board, Colt, Decks, Holder, Options, Setup, Token};
use host::Purpose;
use tabletop::{Game, Viewer};

use crate::{assert_no_faults, assert_shows, fresh, support::*};

fn assert_entities_match(game: &mut Harness, board: &Board) {
    let world = game.world();
    let figures: Vec<_> = world.query::<&Figure>().iter(world).map(|figure| (figure.who, figure.space)).collect();
    assert_eq!(figures.len(), board.aboard().len() + 1);
    assert!(figures.iter().all(|&(who, space)| space == who.space(board)), "{figures:?}");
    assert_eq!(world.query::<&CarBody>().iter(world).count(), board.caboose().index() + 1);
    let tokens: Vec<_> = world.query::<&LootToken>().iter(world).copied().collect();
    let held = board.aboard().iter().map(|bandit| (Holder::Bandit(bandit), board.rider(bandit).loot));
    for (holder, loot) in held.chain(board.spaces().map(|space| (Holder::Floor(space), board.floor(space)))) {
        for kind in Token::ALL {
            assert_eq!(
                tokens.iter().filter(|token| (token.holder, token.token) == (holder, kind)).count(),
                usize::from(loot.count(kind))
            );
        }
    }
    assert_eq!(tokens.len(), Token::ALL.map(|kind| board.total(kind)).iter().sum::<usize>());
}

/// Each figure's place and facing, rounded.
fn picture(game: &mut Harness) -> Vec<(Who, IVec2, i32)> {
    let world = game.world();
    world
        .query::<&Figure>()
        .iter(world)
        .map(|figure| (figure.who, figure.feet.round().as_ivec2(), figure.facing.round() as i32))
        .collect()
}

#[test]
fn after_every_animation_the_entities_match_the_rules() {
    for (seats, decks) in [(4, Decks::Standard), (2, Decks::Gangs), (6, Decks::Expert)] {
        let (mut game, _home) = fresh();
        set_speed(&mut game, Speed::Quadruple);
        start(
            &mut game,
            Setup { options: Options { decks, ..Options::usual(seats) }, ..Setup::usual(seats) },
            3,
            &[KEYS],
            false,
        );
        let (mut view, mut followed, mut animations) = (game.record::<Colt>().opening().view(Viewer::Everyone), 0, 0);
        while game.call() != Call::Over {
            if game.call() == Call::Nobody {
                game.frames(1);
            } else {
                assert_eq!(
                    view.table,
                    *game.record::<Colt>().position().table(),
                    "a choice opens only once the picture has caught up"
                );
                game.press(KEYS, Control::Confirm);
            }
            let shown = playback::<Colt>(&game).shown();
            if shown > followed {
                game.record::<Colt>()
                    .events()
                    .take(shown)
                    .skip(followed)
                    .for_each(|event| Colt::follow(&mut view, event).unwrap());
                (followed, animations) = (shown, animations + 1);
                assert_entities_match(&mut game, &view.table.board);
            }
        }
        assert!(animations > 100, "{animations}");
        assert_no_faults(&game);
    }
}

#[test]
fn every_speed_and_skipping_end_in_the_same_picture() {
    let ending = |speed, skip: bool| {
        let (mut game, _home) = fresh();
        set_speed(&mut game, speed);
        start(&mut game, Setup::usual(3), 8, &[KEYS], false);
        while playback::<Colt>(&game).table_view().rounds.len() < 3 || game.call() == Call::Nobody {
            match game.call() {
                Call::Nobody if skip => game.press(KEYS, Control::Skip),
                Call::Nobody => game.frames(1),
                _ => assert!(answer(&mut game)),
            }
        }
        // The corner button names the speed, and is meant to differ.
        set_speed(&mut game, Speed::Normal);
        game.frames(120);
        let lens = game.get::<Lens>();
        let camera = ((lens.scale * 100.0).round(), lens.centre.round());
        (picture(&mut game), camera, game.text())
    };
    let expected = ending(Speed::Instant, false);
    for (speed, skip) in
        [(Speed::Normal, false), (Speed::Double, false), (Speed::Quadruple, false), (Speed::Normal, true)]
    {
        assert_eq!(ending(speed, skip), expected, "{speed:?}, skipping: {skip}");
    }
}

#[test]
fn enter_alone_gets_a_new_player_through_the_tutorial_and_a_whole_game() {
    let (mut game, _home) = fresh();
    game.apply(welcome);
    let over = |game: &Harness| {
        game.find::<Seats>().is_some_and(|seats| seats.purpose == Purpose::Game) && game.call() == Call::Over
    };
    assert!((0..2_000).any(|_| {
        game.press(KEYS, Control::Confirm);
        over(&game)
    }));
    assert_eq!(game.seats().chairs.len(), 4);
    assert_no_faults(&game);
}

#[test]
fn the_mouse_alone_plays_from_the_title_to_a_rematch() {
    let (mut game, _home) = fresh();
    let click = |game: &mut Harness, id: Option<&str>| {
        let wanted = id.map(bevy_egui::egui::Id::new);
        let spot = game.get::<Canvas>().spots().find(|&(id, _)| wanted.is_none_or(|wanted| wanted == id));
        game.click(spot.expect("something to click").1.center());
    };
    click(&mut game, Some("game-colt"));
    click(&mut game, Some("start"));
    while wait(&mut game) != Call::Over {
        click(&mut game, None);
    }
    let seed = game.record::<Colt>().seed();
    click(&mut game, Some("rematch"));
    assert_ne!(game.record::<Colt>().seed(), seed);
    assert_eq!(game.get::<Tally>().games, 1);
    assert_eq!(game.get::<Tally>().outcome, None);
}

#[test]
fn a_press_during_playback_hurries_it_and_answers_nothing() {
    let (mut game, _home) = fresh();
    set_speed(&mut game, Speed::Normal);
    start(&mut game, Setup::usual(3), 1, &[KEYS; 3], false);
    game.hold(KEYS, Control::Confirm, true);
    game.frames(20);
    assert!(playback::<Colt>(&game).shown() > 0, "the round's banner would still be up");
    game.frames(200);
    assert!(matches!(game.call(), Call::Curtain(_)));
}

#[test]
fn pausing_stops_the_playback_at_once() {
    let (mut game, _home) = fresh();
    set_speed(&mut game, Speed::Normal);
    start(&mut game, Setup::usual(4), 1, &[], false);
    game.frames(100);
    game.press(KEYS, Control::Pause);
    let stopped = (playback::<Colt>(&game).shown(), asking::<Colt>(&game).step());
    game.frames(200);
    assert_shows(&game, "Paused");
    assert_eq!((playback::<Colt>(&game).shown(), asking::<Colt>(&game).step()), stopped);
}

#[test]
fn reduced_motion_holds_the_camera_and_the_scenery_still() {
    let (mut game, _home) = fresh();
    game.settings().reduced_motion = true;
    set_speed(&mut game, Speed::Quadruple);
    start(&mut game, Setup::usual(6), 2, &[KEYS], false);
    let look = |game: &mut Harness| {
        let world = game.world();
        (
            world.query_filtered::<&Transform, With<Camera2d>>().single(world).unwrap().translation,
            world.resource::<Journey>().distance,
        )
    };
    let first = look(&mut game);
    while playback::<Colt>(&game).table_view().rounds.len() < 3 {
        game.press(KEYS, Control::Confirm);
        assert_eq!(look(&mut game), first);
    }
}

#[test]
fn entities_do_not_pile_up_from_game_to_game() {
    let (mut game, _home) = fresh();
    game.settings().reduced_motion = true;
    let counts = [1, 2, 3].map(|seed| {
        start(&mut game, Setup::usual(6), seed, &[], false);
        finish(&mut game);
        leave(&mut game);
        game.frames(100);
        game.world().entities().count_spawned()
    });
    assert_eq!(counts, [counts[0]; 3]);
}

#[test]
fn a_games_entities_die_with_it() {
    let (mut game, _home) = fresh();
    let cast = |game: &mut Harness| -> HashSet<Entity> {
        let world = game.world();
        world.query_filtered::<Entity, Or<(With<Figure>, With<CarBody>, With<LootToken>)>>().iter(world).collect()
    };
    let ways_out: [fn(&mut Harness); 3] = [
        |game| start(game, Setup::usual(4), 1, &[], false),
        leave,
        |game| sit_down(game, deal_duel(1, &[KEYS]), &[KEYS]),
    ];
    for way_out in ways_out {
        set_speed(&mut game, Speed::Quadruple);
        start(&mut game, Setup::usual(4), 1, &[], false);
        game.until(|game| playback::<Colt>(game).table_view().revealed > 2);
        let played = cast(&mut game);
        way_out(&mut game);
        assert!(played.len() > 20 && played.iter().all(|&entity| game.world().get_entity(entity).is_err()));
    }
    let world = game.world();
    let left = world.query_filtered::<Has<Camera2d>, With<Transform>>().iter(world).collect::<Vec<_>>();
    assert_eq!(left, [true], "the duel has no train, so only the camera is left");
    assert!(game.find::<HostLink<Colt>>().is_none() && game.find::<Playback<Colt>>().is_none());
}
