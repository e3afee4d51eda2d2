//! Fire, Punch and Rob: a wind-up, a strike that holds for an instant, and a follow-through.

use std::f32::consts::TAU;

use bevy::math::Vec2;
use colt_rules::{Bandit, Holder, Space, Token};

use crate::colt::{
    act::{Act, Film, Role},
    acting::{self, Clip, library},
    film::{
        Director,
        effects::{burst, glow, loot_picture, prop, shake},
        featuring, framing,
        gunplay::{shoot, wound},
        peak, perform,
    },
    layout::{self, CHEST},
    prop::{Path, Prop},
    who::Who,
};

/// How far apart two bandits stand for a punch.
const ARM: f32 = 62.0;

pub fn fire(director: &mut Director, by: Bandit, target: Bandit) -> Film {
    let [shooter, victim] = [by, target].map(Who::Bandit);
    let [here, there] = [shooter, victim].map(|who| who.space(director.board()));
    let way = if here.car == there.car { 1.0 } else { (layout::left(there.car) - layout::left(here.car)).signum() };
    let mut places = Film::default();
    for (who, space, toward) in [(shooter, here, way), (victim, there, -way)] {
        // In a crowd, nobody is left standing in the line of fire.
        if director.board().bandits_in(space).len() > 1 || here.car == there.car {
            let x = layout::room(space).center().x + toward * if here.car == there.car { -44.0 } else { 34.0 };
            places = places.with(director.step_out(who, x).aside()).with(director.clear(
                space,
                &[who],
                x,
                x + toward * 200.0,
            ));
        }
    }
    let (from, to) = (director.at(shooter), director.at(victim));
    let thrown_to = layout::rest(&director.last.table.board, victim).0.with_y(to.y);
    let strike = library().motion(shooter, Clip::Fire).strike;
    let aiming = Film::together([
        framing([from, to]),
        places,
        director.face(victim, from.x),
        director.sound("cock", from).after(strike * 0.3).aside(),
        prop(strike * 0.6, Prop::new("fx/reticle", to + CHEST).size(1.5, 0.8).spin(1.0)).after(strike * 0.4).aside(),
        perform(victim, Clip::Startle).after(strike * 0.45).aside(),
        director.onlookers(&[shooter, victim], from.midpoint(to), strike, Clip::Duck),
        Film::together([here, there].map(|space| Film::act(strike + 0.5, Act::Duck(space.car)))).after(0.2).aside(),
        shoot(director, shooter, Clip::Fire, to + CHEST),
    ]);
    let hold = library().timing.hold;
    let pushed = victim.space(&director.last.table.board).car != there.car;
    let follow = if pushed { framing([from, thrown_to]).after(hold) } else { Film::default() };
    let hit = Film::together([wound(director, target), Film::tell(), peak(0.08), Film::wait(hold), follow]);
    featuring(aiming.then(hit), [(shooter, Role::Actor), (victim, Role::Target)])
}

pub fn punch(director: &mut Director, by: Bandit, target: Bandit) -> Film {
    let [puncher, victim] = [by, target].map(Who::Bandit);
    let space = puncher.space(director.board());
    let (middle, lands) = (layout::room(space).center().x, layout::rest(&director.last.table.board, victim).0);
    // The blow comes from the side that sends the victim the right way.
    let way = (lands.x - middle).signum();
    let (near, far) = (middle - way * ARM / 2.0, middle + way * ARM / 2.0);
    let squaring_up = Film::together([
        director.step_out(puncher, near),
        director.step_out(victim, far),
        director.clear(space, &[puncher, victim], near, far),
        director.face(puncher, far),
        director.face(victim, near),
    ]);
    let (motion, there) = (library().motion(puncher, Clip::Punch), director.at(victim));
    let fist = director.reach(puncher, acting::hand(&motion.at(motion.strike)));
    let wind_up = Film::together([
        perform(puncher, Clip::Punch).yielding_after(motion.strike),
        director.onlookers(&[puncher, victim], there, motion.strike, Clip::Duck),
        Film::act(motion.seconds, Act::Duck(space.car)).aside(),
    ]);
    let blow = Film::together([
        perform(victim, Clip::Punched).yielding_after(library().timing.hold),
        prop(0.3, Prop::new("fx/pow", fist + Vec2::new(16.0 * way, 8.0)).size(0.35, 0.62).fading()),
        director.sound("punch", there),
        director.jolt(target),
        shake(6.0),
        Film::tell(),
        peak(motion.peak - motion.strike),
    ]);
    let scene = framing([director.at(puncher), lands.with_y(there.y)]).with(squaring_up).then(wind_up).then(blow);
    featuring(scene, [(puncher, Role::Actor), (victim, Role::Target)])
}

/// What a punch shakes out of its victim: to the floor, or to Cheyenne.
pub fn knock_loose(director: &mut Director, victim: Bandit, token: Token, to: Holder) -> Film {
    const FLIGHT: f32 = 0.55;
    let flying = |to| Prop::new(loot_picture(token), director.at(victim) + CHEST).to(to, Path::Arc(56.0)).spin(TAU);
    let film = match to {
        Holder::Floor(space) => {
            let place = layout::top_token(&director.last.table.board, space, token);
            let landing = director.sound("drop", place).with(Film::act(0.0, Act::Drop(token, space)));
            prop(FLIGHT, flying(place).size(1.1, 0.85)).with(landing.after(FLIGHT))
        }
        Holder::Bandit(thief) => {
            let hand = director.at(thief) + CHEST;
            let catch = Film::together([
                perform(thief.into(), Clip::Gloat).at_tempo(1.5).aside(),
                director.sound("purse", hand),
                Film::act(0.6, Act::Value { thief, token, at: hand, toward: director.facing(thief) }),
                director.toss(loot_picture(token), hand, thief),
            ]);
            featuring(
                prop(FLIGHT, flying(hand).size(1.0, 1.2)).with(catch.after(FLIGHT)),
                [(thief.into(), Role::Actor)],
            )
        }
        Holder::Away => Film::default(),
    };
    film.with(Film::tell().after(FLIGHT * 0.6)).aside()
}

pub fn rob(director: &mut Director, by: Bandit, token: Token, space: Space) -> Film {
    let (who, picture, place) =
        (Who::Bandit(by), loot_picture(token), layout::top_token(director.board(), space, token));
    let motion = library().motion(who, Clip::Rob);
    let way = if place.x < layout::room(space).center().x - 1.0 { -1.0 } else { 1.0 };
    let stand = place.x - way * acting::hand(&motion.at(motion.strike)).x;
    let approach = Film::together([
        director.step_out(who, stand),
        director.clear(space, &[who], stand, place.x),
        director.face(who, place.x),
    ]);
    let (aloft, held) =
        (director.reach(who, acting::hand(&motion.at(motion.peak))), motion.seconds * 0.86 - motion.strike);
    let size = if token == Token::Strongbox { 1.45 } else { 1.15 };
    let grab = Film::together([
        Film::act(0.0, Act::Lift(token, space)),
        director.sound(token.name(), place),
        prop(held, Prop::held(picture, who).size(0.75, size)),
        director.toss(picture, aloft, by).after(held).aside(),
    ]);
    let triumph = Film::together([
        Film::tell(),
        glow(0.5, aloft, 1.5),
        burst(if token == Token::Jewel { "fx/sparkle" } else { "loot/coin" }, aloft, 5, 56.0, 0.45),
        Film::act(0.7, Act::Value { thief: by, token, at: aloft, toward: way }).aside(),
    ]);
    let mut theft = Film::together([
        perform(who, Clip::Rob),
        grab.after(motion.strike),
        triumph.after(motion.peak - 0.1),
        peak(motion.peak + 0.04),
        director.onlookers(
            &[who],
            place,
            motion.peak,
            if token == Token::Strongbox { Clip::Sulk } else { Clip::Startle },
        ),
        Film::act(if space.roof { 0.0 } else { motion.seconds }, Act::Duck(space.car)),
    ]);
    if token == Token::Strongbox {
        theft = theft.then(perform(who, Clip::Gloat).at_tempo(1.3));
    }
    featuring(framing([director.at(who)]).with(approach).then(theft), [(who, Role::Actor)])
}
