//! A shot, and what it does to its victim.

use bevy::math::Vec2;
use colt_rules::Bandit;

use super::{
    director::{Director, perform},
    effects::{burst, prop, shake},
};
use crate::colt::{
    act::{Act, Film},
    acting::{self, Clip, library},
    layout::{CHEST, ROOF},
    prop::{Path, Prop},
    who::Who,
};

/// The cause stays in sight until the hat has jumped.
const TRACER: f32 = 0.36;

/// Raises the gun and fires at a point. It yields at the shot, so that what follows is its effect.
pub fn shoot(director: &mut Director, by: Who, clip: Clip, target: Vec2) -> Film {
    let turn = director.face(by, target.x);
    let offset = target - (director.at(by) + CHEST);
    let (aim, motion) = (offset.y.atan2(offset.x.abs()).to_degrees(), library().motion(by, clip));
    let muzzle = director.reach(by, acting::muzzle(&motion.at(motion.strike).aimed(aim)));
    let way = (target - muzzle).normalize_or(Vec2::X);
    let smoke = Prop::new("fx/smoke", muzzle).to(muzzle + Vec2::new(-24.0, 36.0), Path::Burst).size(0.1, 0.4).fading();
    let mut bang = Film::together([
        prop(TRACER, Prop::tracer(muzzle, target)),
        prop(0.2, Prop::new("fx/flash", muzzle + way * 32.0).facing(way.to_angle()).size(0.7, 0.9)),
        prop(0.9, smoke).after(0.16).aside(),
        shake(4.0),
        director.sound(if by == Who::Marshal { "marshal-shot" } else { "shot" }, muzzle),
    ]);
    if (muzzle.y < ROOF) != (target.y < ROOF) {
        bang = bang.with(burst("fx/splinter", muzzle + way * (ROOF - muzzle.y) / way.y, 6, 54.0, 0.8));
    }
    turn.with(Film::act(motion.seconds, Act::Perform { who: by, clip, aim }).yielding_after(motion.strike)).then(bang)
}

/// The victim's reaction, and the bullet card flying to their plate.
pub fn wound(director: &Director, target: Bandit) -> Film {
    let chest = director.at(target) + CHEST;
    Film::together([
        perform(target.into(), Clip::Hit),
        prop(TRACER, Prop::new("fx/impact", chest - Vec2::Y * 8.0).size(0.4, 0.62).fading()),
        burst("fx/spark", chest, 5, 44.0, 0.9),
        Film::act(0.0, Act::Wound(target)),
        director.jolt(target),
        director.sound("hit", chest).after(0.06),
        director.toss("fx/bullet-card", chest, target).after(0.24),
    ])
    .aside()
}
