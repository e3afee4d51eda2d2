//! The battlefield is a place, with everyone on it.

use std::{collections::BTreeSet, path::Path};

use colt_express::{acting::Part, art::Drawing, assets, frame::Speed, harness::Harness, table::Playback};
use host::Opening;
use malpaso_rules::{Blast, Event, Guardian, Malpaso, Side};
use tabletop::{Game, Record};

use super::{first_frames, watch};
use crate::{assert_no_faults, assert_shows, fresh, load, support::*};

fn shows(game: &Harness, wanted: &str) -> bool {
    game.pictures().iter().any(|(name, _)| name == wanted)
}

/// The ids of the puppets in sight.
fn on_stage(game: &Harness) -> BTreeSet<String> {
    let seen = game.pictures().into_iter().filter(|(_, rect)| (0.0..1280.0).contains(&rect.center().x));
    seen.filter_map(|(name, _)| Some(name.strip_prefix("malpaso/figures/")?.to_owned())).collect()
}

#[test]
fn every_guardian_and_bandit_has_a_puppet_with_every_part() {
    let content = Malpaso::content();
    let bandits = content.kinds(Side::Mapache).map(|card| content.card(card)).filter(|spec| spec.firepower().is_some());
    let ids = Guardian::all().map(|one| content.guardian(one).id.as_str()).chain(bandits.map(|spec| spec.id.as_str()));
    let ids: BTreeSet<_> = ids.chain(["mapache", "villager", "soldier"]).map(str::to_owned).collect();
    assert_eq!(ids, assets::list("art/malpaso/figures", ".svg").into_iter().map(|(name, _)| name).collect());
    for (id, part) in ids.iter().flat_map(|id| Part::all().map(move |part| (id, part))) {
        Drawing::open(&format!("malpaso/figures/{id}"), Some(part.anatomy().0)).unwrap();
    }
}

#[test]
fn version_1_duels_replay_with_the_living_and_the_bandits_on_stage_between_beats() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1");
    let (mut game, home) = fresh();
    for name in ["malpaso-replay.ron", "malpaso-escape-replay.ron", "malpaso-overrun-replay.ron"] {
        sit_down(&mut game, Opening::replay(Record::<Malpaso>::load(&fixtures.join(name)).unwrap()), &[]);
        set_speed(&mut game, Speed::Instant);
        game.until(|game| playback::<Malpaso>(game).is_caught_up());
        assert_shows(&game, "Victory");
        for events in (40..playback::<Malpaso>(&game).events().len()).step_by(17) {
            game.world().resource_mut::<Playback<Malpaso>>().play_between(events..events);
            game.frames(2);
            let table = &playback::<Malpaso>(&game).table_view().table;
            let living = table.guardians.iter().map(|one| table.content.guardian(one.guardian).id.clone());
            let bandits = table.front().bandits.iter().map(|placed| table.content.card(placed.card).id.clone());
            let gunner = table.front().fighters(Side::Guardians).map(|_| "villager".to_owned());
            assert_eq!(on_stage(&game), living.chain(bandits).chain(gunner).chain(["mapache".to_owned()]).collect());
        }
    }
    load(&mut game, &fixtures.join("malpaso-save.ron"), &home);
    finish(&mut game);
    assert_shows(&game, "Victory");
    assert_no_faults(&game);
}

#[test]
fn a_guardian_who_is_killed_falls_and_is_gone_before_the_count_changes() {
    let (mut game, _home) = fresh();
    watch(&mut game, |step| matches!(step.events[0], Event::Killed { .. }));
    let playback = playback::<Malpaso>(&game);
    let Event::Killed { guardian, .. } = playback.events()[playback.shown()] else { panic!("it is the next event") };
    let (id, fallen) = (&Malpaso::content().guardian(guardian).id, playback.table_view().table.fallen.len());
    let hat = |game: &Harness| {
        let parts = game.pictures().into_iter().filter(|(name, _)| name.ends_with(id.as_str()));
        parts.map(|(_, rect)| rect.top()).reduce(f32::min)
    };
    let graves = |game: &Harness| game.pictures().iter().filter(|(name, _)| name.ends_with("grave")).count();
    let standing = hat(&game).unwrap();
    let order = first_frames(
        &mut game,
        [
            &|game| shows(game, "fx/flash"),
            &|game| hat(game).is_some_and(|top| top > standing + 40.0),
            &|game| hat(game).is_none(),
            &|game| graves(game) > fallen,
        ],
    );
    assert!(order.is_sorted(), "{order:?}");
}

#[test]
fn the_keg_flies_before_the_bridge_goes_up_and_it_stays_down() {
    let (mut game, _home) = fresh();
    watch(&mut game, |step| step.events.contains(&Event::Blasted(Blast::Bridge)));
    let signs = ["keg", "explosion", "bridge-broken"]
        .map(|name| move |game: &Harness| shows(game, &format!("malpaso/scene/{name}")));
    let order = first_frames(&mut game, [&signs[0], &signs[1], &signs[2]]);
    assert!(order.is_sorted_by(|earlier, later| earlier < later), "{order:?}");
    assert!(signs[2](&game) && !shows(&game, "malpaso/scene/bridge-whole"));
}
