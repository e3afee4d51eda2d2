//! The keg, the bridge, the tunnels and the Gatling gun.

use bevy::math::Vec2;
use malpaso_rules::{Blast, Side};

use super::director::{Director, SHOT, burst, sound, sound_of, throw};
use crate::{
    acting::Clip,
    malpaso::{
        act::{Act, Film},
        cast::Who,
        props,
    },
};

/// The middle of the bridge's deck, and how far along it bandits spread.
const DECK: Vec2 = Vec2::new(0.0, 44.0);
const SPAN: f32 = 220.0;
const GATLING_MUZZLE: Vec2 = Vec2::new(128.0, 62.0);

pub fn blast(director: &mut Director, blast: Blast) -> Film {
    let bandits = director.fighters(Side::Mapache);
    let share = |place: usize| (place as f32 + 0.5) / bandits.len() as f32 - 0.5;
    let charge = bandits.iter().enumerate().filter(|_| blast == Blast::Bridge);
    let charge: Vec<_> = charge.map(|(place, &who)| director.run(who, DECK + Vec2::X * SPAN * share(place))).collect();
    let heart = bandits.iter().map(|&who| director.at(who)).sum::<Vec2>() / bandits.len().max(1) as f32;

    let thrower = director.fighters(Side::Guardians).last().copied().or(director.leader(Side::Guardians));
    let hand = thrower.map_or(heart, |who| director.chest(who));
    let keg =
        throw(0.8, props::KEG, [hand, heart + Vec2::Y * 24.0], 130.0, 9.0).with(sound_of(Side::Guardians, "leap"));
    let fuse =
        throw(0.55, props::KEG, [heart + Vec2::Y * 24.0; 2], 6.0, 0.0).with(director.react(&bandits, Clip::Startle));
    let build_up = Film::together([
        Film::staggered(0.04, charge).with(sound_of(Side::Mapache, "steps")),
        director.react(thrower.as_slice(), Clip::Punch).after(0.2),
        keg.then(fuse.with(sound("cock"))).after(0.6),
    ]);

    let thrown = bandits.iter().enumerate().map(|(place, &who)| {
        let drop = if blast == Blast::Bridge { -230.0 } else { 0.0 };
        let lands = director.at(who) + Vec2::new(share(place) * 150.0, drop);
        let tumble = director.perform(who, Clip::Tumble).at_tempo(0.55);
        let arc = 110.0 - drop * 0.5 + 30.0 * (place % 3) as f32;
        tumble.with(director.carry(who, lands, 0.8, arc)).then(Film::act(0.45, Act::Vanish(who)))
    });
    let thrown = Film::together(thrown.collect::<Vec<_>>());
    let rubble = [-90.0, 10.0, 100.0].into_iter().filter(|_| blast == Blast::Tunnels).map(|x| {
        let ground = heart + Vec2::new(x, 16.0);
        let rest =
            throw(0.7, props::ROCKS, [ground; 2], 0.0, 0.0).with(burst(0.7, props::DUST, ground, Vec2::Y * 20.0, 2.0));
        throw(0.45, props::ROCKS, [ground + Vec2::Y * 320.0, ground], 70.0, 0.0).then(rest.with(sound("land")))
    });
    build_up.then(Film::together([
        Film::sound("blast", heart.x / 640.0),
        Film::jolt(Side::Mapache.seat()),
        Film::act(0.7, Act::Shake),
        if blast == Blast::Bridge { Film::act(0.0, Act::Wreck).after(0.1) } else { Film::default() },
        burst(0.9, props::EXPLOSION, heart + Vec2::Y * 90.0, Vec2::Y * 24.0, 1.0),
        burst(1.2, props::SMOKE, heart + Vec2::Y * 100.0, Vec2::Y * 90.0, 2.4).after(0.4).aside(),
        Film::tell().after(0.3),
        thrown,
        Film::staggered(0.12, rubble).after(0.3),
        director.react(&director.company(Side::Guardians), Clip::Duck),
        Film::act(1.1, Act::Perform(Who::General, Clip::Rage)).after(0.6),
    ]))
}

pub fn gatling(director: &Director) -> Film {
    let targets = director.company(Side::Guardians);
    let shots = targets.iter().rev().cycle().take(10).map(|&who| {
        Film::act(SHOT * 0.7, Act::Shot { from: GATLING_MUZZLE, to: director.chest(who) + Vec2::new(20.0, 30.0) })
    });
    let cowering = targets.iter().map(|&who| Film::act(1.1, Act::Perform(who, Clip::Cower)));
    Film::together([
        Film::act(1.5, Act::Gatling),
        sound_of(Side::Mapache, "gatling"),
        director.react(&[Who::General], Clip::Laugh),
        Film::staggered(0.11, shots).with(Film::tell()).after(0.25),
        Film::staggered(0.015, cowering).after(0.3),
        burst(1.2, props::SMOKE, GATLING_MUZZLE, Vec2::new(20.0, 60.0), 1.0).after(0.4).aside(),
    ])
}
