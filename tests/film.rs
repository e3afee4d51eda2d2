//! The heist as a film: what is in the picture, what covers it, and when it is told.

use bevy::math::UVec2;
use bevy_egui::egui::Rect;
use colt_express::{
    assets,
    colt::{
        act::{Act, Role},
        acting::{Clip, Library, Pose, library},
        hud::Covered,
        layout,
        scene::{Figure, Lens, LootToken, Offered, Showing},
        train_marks::TrainMap,
        who::Who,
    },
    frame::Speed,
    harness::Harness,
    settings::Control,
    table::{Call, Playback},
    timeline::Signal,
    ui::Canvas,
};
use colt_rules::{Bandit, Colt, Deed, Event, Holder, Setup, Stage};
use host::Opening;

use crate::{
    assert_no_faults, fresh,
    support::{
        KEYS,
        beats::{Scene, scenes},
        playback, random_game, set_speed, sit_down, start,
    },
};

/// Whoever acts, is hit or could be chosen, and any space or token on offer, as they lie on the screen.
fn subjects(game: &mut Harness) -> Vec<(String, Rect)> {
    let world = game.world();
    let (mut figures, mut offers) = (world.query::<&Figure>(), world.query::<&Offered>());
    let (showing, lens) = (world.resource::<Showing>(), world.resource::<Lens>());
    let cast = figures.iter(world).filter(|figure| showing.role(figure.who).is_some());
    let mut subjects: Vec<_> =
        cast.map(|figure| (format!("{:?}", figure.who), lens.project_rect(figure.area()))).collect();
    subjects.extend(offers.iter(world).map(|offered| ("a token".to_owned(), lens.project_rect(offered.area()))));
    if !showing.choosing_among.is_empty() {
        subjects.extend(world.resource::<Canvas>().spots().map(|(_, rect)| ("a choice".to_owned(), rect)));
    }
    subjects
}

/// Every frame of a game with one person in it. Returns how many figures and choices were looked at.
fn watch_uncovered(size: UVec2, text: u8, players: usize) -> usize {
    let home = tempfile::tempdir().unwrap();
    let mut game = Harness::blind(home.path(), size);
    game.settings().interface_size = text;
    set_speed(&mut game, Speed::Quadruple);
    start(&mut game, Setup::usual(players), u64::from(size.y) + u64::from(text) + players as u64, &[KEYS], false);
    let (mut looked_at, mut waited) = (0, 0);
    while playback::<Colt>(&game).table_view().stage != Stage::Counting && game.call() != Call::Over {
        // A question is looked at for a few frames, while the camera pulls back for it.
        waited = if game.call() == Call::Nobody { 0 } else { waited + 1 };
        game.hold(KEYS, Control::Confirm, waited % 12 == 11);
        game.frames(1);
        let subjects = subjects(&mut game);
        let (screen, covers) = (game.get::<Canvas>().screen, &game.get::<Covered>().rects);
        for (what, rect) in subjects.iter().map(|(what, rect)| (what, rect.shrink(0.5))) {
            let shown = playback::<Colt>(&game).shown();
            let place = format!("{what} at {rect}, event {shown}, with {players} players at {size} and {text}%");
            assert!(screen.contains_rect(rect), "off the screen: {place}");
            let cover = covers.iter().chain(&game.get::<TrainMap>().rect).find(|cover| cover.intersects(rect));
            assert_eq!(cover, None, "covered: {place}");
        }
        looked_at += subjects.len();
    }
    assert_no_faults(&game);
    looked_at
}

fn nothing_covers_the_action(width: u32, height: u32) {
    for (text, players) in [100, 150].into_iter().flat_map(|text| (2..=6).map(move |players| (text, players))) {
        assert!(watch_uncovered(UVec2::new(width, height), text, players) > 500);
    }
}

#[test]
fn nothing_covers_the_action_at_1280_by_720() {
    nothing_covers_the_action(1280, 720);
}

#[test]
fn nothing_covers_the_action_at_1280_by_800() {
    nothing_covers_the_action(1280, 800);
}

#[test]
fn nothing_covers_the_action_at_21_by_9() {
    nothing_covers_the_action(2560, 1080);
}

/// Plays a replay up to a second of a scene, from the turning of its card.
fn play_to(game: &mut Harness, scene: &Scene, second: f32) {
    let is_card = |event: &Event| matches!(event, Event::Revealed { .. });
    let card = game
        .record::<Colt>()
        .events()
        .take(scene.from)
        .enumerate()
        .filter(|(_, event)| is_card(event))
        .last()
        .unwrap()
        .0;
    game.world().resource_mut::<Playback<Colt>>().play_from(card);
    game.until(|game| {
        let playback = playback::<Colt>(game);
        playback.shown() == scene.from && playback.beat().is_some_and(|(_, now)| now >= second)
    });
}

fn watch(seed: u64, players: usize) -> (Harness, tempfile::TempDir, Vec<Scene>) {
    let (mut game, home) = fresh();
    let record = random_game::<Colt>(&Setup::usual(players), seed, |_| false);
    let scenes = scenes(&record);
    set_speed(&mut game, Speed::Normal);
    sit_down(&mut game, Opening::replay(record), &[]);
    (game, home, scenes)
}

#[test]
fn a_punch_is_framed_close_and_a_long_shot_whole() {
    let (mut punches, mut long_shots) = (0, 0);
    for seed in 0..3 {
        let (mut game, _home, scenes) = watch(seed, 6);
        for scene in &scenes {
            let Event::Deed(deed @ (Deed::Punched { by, target } | Deed::Shot { by, target })) = scene.events[0] else {
                continue;
            };
            play_to(&mut game, scene, scene.peak().unwrap());
            let (lens, screen) = (*game.get::<Lens>(), game.get::<Canvas>().screen);
            let world = game.world();
            let mut area = |bandit: Bandit| {
                world.query::<&Figure>().iter(world).find(|figure| figure.who == bandit.into()).unwrap().area()
            };
            let (actor, victim) = (area(by), area(target));
            assert!(screen.contains_rect(lens.project_rect(actor.union(victim))));
            if matches!(deed, Deed::Punched { .. }) {
                assert!(lens.project_rect(actor).height() >= screen.height() / 4.0, "{:?}", scene.events);
                punches += 1;
            }
            long_shots += usize::from(actor.center().distance(victim.center()) > 1.5 * layout::CAR);
        }
    }
    assert!(punches >= 5 && long_shots >= 2, "{punches} and {long_shots}");
}

#[test]
fn loot_lies_on_its_own_floor_or_roof_and_is_all_there() {
    let (mut game, _home, scenes) = watch(4, 6);
    for scene in scenes.iter().filter(|scene| scene.is_action()) {
        game.world().resource_mut::<Playback<Colt>>().play_from(scene.from);
        game.frames(1);
        let board = playback::<Colt>(&game).table_view().table.board;
        let world = game.world();
        let mut lying = 0;
        for (token, place) in world.query::<(&LootToken, &bevy::prelude::Transform)>().iter(world) {
            let Holder::Floor(space) = token.holder else { continue };
            let (room, at) = (layout::room(space), place.translation);
            assert!((room.min.x..room.max.x).contains(&at.x), "{token:?} is at {at}");
            assert!((room.min.y..room.min.y + layout::TOKEN * 1.2).contains(&at.y), "{token:?} is at {at}");
            lying += 1;
        }
        assert_eq!(lying, board.spaces().map(|space| board.floor(space).tokens().count()).sum::<usize>());
    }
}

fn many_scenes() -> impl Iterator<Item = Scene> {
    (0..150).flat_map(|seed| scenes(&random_game::<Colt>(&Setup::usual(2 + seed as usize % 5), seed, |_| false)))
}

#[test]
fn each_deed_is_told_once_and_only_when_it_has_been_seen() {
    let mut blows = 0;
    for Scene { events, beat, .. } in many_scenes() {
        let tells = beat.signals.iter().filter(|(_, signal)| *signal == Signal::Tell);
        if !events.iter().any(|event| matches!(event, Event::Deed(_))) {
            continue;
        }
        assert_eq!(tells.count(), events.len(), "{events:?}");
        let first = |test: &dyn Fn(&Act) -> bool| beat.cues.iter().find(|cue| test(&cue.act)).map(|cue| cue.at);
        let performs = |bandit: Bandit, wanted: Clip| {
            first(&|act| matches!(*act, Act::Perform { who, clip, .. } if who == bandit.into() && clip == wanted))
        };
        for (before, event) in events.iter().enumerate() {
            let seen = match *event {
                Event::Deed(Deed::Shot { target, .. }) => performs(target, Clip::Hit),
                Event::Deed(Deed::Punched { target, .. }) => performs(target, Clip::Punched),
                Event::Deed(Deed::Wounded { .. }) => first(&|act| matches!(act, Act::Wound(_))),
                Event::Deed(Deed::Loot { from: Holder::Floor(_), .. }) => first(&|act| matches!(act, Act::Lift(..))),
                Event::Deed(Deed::Missed { .. } | Deed::MarshalMoved { .. }) => Some(0.2),
                Event::Deed(Deed::Moved { bandit, .. }) => {
                    first(&|act| matches!(*act, Act::Go { who, .. } if who == bandit.into())).map(|at| at + 0.1)
                }
                _ => continue,
            };
            assert!(beat.told(seen.unwrap() - 0.001) <= before, "{event:?} is told before {seen:?}, in {events:?}");
            blows += 1;
        }
    }
    assert!(blows > 5_000);
}

#[test]
fn the_caption_and_the_plates_wait_for_the_shot() {
    let (mut game, _home, scenes) = watch(1, 4);
    let shot = scenes.iter().find_map(|scene| match scene.events[..] {
        [Event::Deed(Deed::Shot { by, target })] => Some((scene, format!("{by:?} shoots"), target)),
        _ => None,
    });
    let (scene, told, target) = shot.unwrap();
    let wounds = |game: &Harness| playback::<Colt>(game).table_view().table.board.rider(target).wounds;
    play_to(&mut game, scene, 0.1);
    let before = wounds(&game);
    assert!(!game.text().contains(&told), "{}", game.text());
    play_to(&mut game, scene, scene.peak().unwrap());
    assert!(game.text().contains(&told), "{}", game.text());
    assert_eq!(wounds(&game), before);
    game.until(|game| playback::<Colt>(game).shown() > scene.from);
    assert_eq!(wounds(&game), before + 1);
}

#[test]
fn every_action_is_framed_and_has_an_actor() {
    for scene in many_scenes().filter(|scene| matches!(scene.events[0], Event::Deed(deed) if !matches!(deed, Deed::Moved { way: colt_rules::Way::Boarded, .. }))) {
        let has = |test: fn(&Act) -> bool| scene.beat.cues.iter().any(|cue| test(&cue.act));
        assert!(has(|act| matches!(act, Act::Frame(_))), "{:?}", scene.events);
        assert!(has(|act| matches!(act, Act::Cast(_, Role::Actor))), "{:?}", scene.events);
        assert!(scene.peak().is_some_and(|peak| peak < scene.beat.seconds), "{:?}", scene.events);
    }
}

#[test]
fn no_two_bandits_stand_walk_draw_gloat_or_sulk_alike() {
    for clip in [Clip::Idle, Clip::Walk, Clip::Fire, Clip::Gloat, Clip::Sulk] {
        let poses = |bandit| -> Vec<Pose> {
            let motion = library().motion(Who::Bandit(bandit), clip);
            (0..8).map(|frame| motion.at(motion.seconds * frame as f32 / 8.0)).collect()
        };
        for (index, one) in Bandit::ALL.into_iter().enumerate() {
            assert!(Bandit::ALL[..index].iter().all(|&other| poses(one) != poses(other)), "{one:?} in {clip:?}");
        }
    }
}

#[test]
fn a_mistake_in_the_acting_is_named() {
    let read = |file: &str, change: &dyn Fn(String) -> String| {
        Library::read(|name| {
            let text = String::from_utf8(assets::bytes(&format!("acting/{name}")).unwrap().to_vec()).unwrap();
            Ok(if name == file { change(text) } else { text })
        })
        .err()
    };
    assert_eq!(read("tuco.ron", &|text| text.replace('\n', "\r\n")), None);
    for (file, from, to, fault) in [
        ("tuco.ron", "lean:", "lena:", "lena"),
        ("belle.ron", "like: \"stance\"", "like: \"stanec\"", "there is no pose \"stanec\""),
        ("doc.ron", "\"gloat\": (", "\"gloats\": (", "nothing plays a clip of that name"),
        ("timing.ron", "hit_tempo: ", "hit_tempo: -", "above 0"),
    ] {
        let said = read(file, &|text| text.replace(from, to)).unwrap();
        assert!(said.contains(file) && said.contains(fault), "{said}");
    }
}
