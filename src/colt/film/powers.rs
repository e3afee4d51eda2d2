//! A bandit's power, acted out in the moment before it matters.

use bevy::math::Vec2;
use colt_rules::Bandit;

use super::{
    director::{Director, featuring, framing, peak, perform},
    effects::{burst, glow, prop},
};
use crate::colt::{
    act::{Act, Banner, Film, Role},
    acting::{self, Clip, library},
    layout::{self, CAR, CHEST, HEAD},
    prop::{Path, Prop},
    who::Who,
};

const SOUNDS: [&str; 6] = ["power-ghost", "power-doc", "power-belle", "power-tuco", "power-django", "power-cheyenne"];
const BANNER: f32 = 1.3;

pub fn power(director: &mut Director, bandit: Bandit) -> Film {
    let who = Who::Bandit(bandit);
    // These two have a beat to themselves. The others only lead into a card's action.
    let alone = matches!(bandit, Bandit::Ghost | Bandit::Doc);
    let lead = if alone { take_the_stage(director, who) } else { Film::default() };
    let feet = director.at(who);
    let motion = library().motion(who, Clip::Power);
    let (chest, hand) = (feet + CHEST, director.reach(who, acting::hand(&motion.at(motion.strike))));
    let trick = match bandit {
        Bandit::Ghost => hidden_card(feet, director.facing(who)),
        Bandit::Doc => seventh_card(who, feet),
        Bandit::Belle => burst("fx/heart", feet + HEAD, 5, 62.0, 0.9),
        Bandit::Cheyenne => burst("loot/coin", hand, 4, 50.0, 0.5),
        Bandit::Tuco => burst("fx/star", feet + HEAD, 4, 56.0, 0.8),
        Bandit::Django => burst("fx/sparkle", hand, 4, 50.0, 0.9),
    };
    let scene = Film::together([
        perform(who, Clip::Power).at_tempo(if alone { 0.75 } else { 1.35 }),
        glow(0.9, chest, 2.2),
        director.sound(SOUNDS[bandit.index()], chest),
        trick.with(Film::tell()).after(motion.strike * if alone { 1.2 } else { 0.6 }).aside(),
        if alone { peak(motion.strike * 1.2 + 0.3) } else { Film::default() },
    ]);
    let banner = Film::act(BANNER, Act::Banner(Banner::Power(bandit))).aside();
    banner.with(lead.then(featuring(scene, [(who, Role::Actor)])))
}

fn take_the_stage(director: &mut Director, who: Who) -> Film {
    let space = who.space(director.board());
    let x = layout::room(space).center().x - 20.0;
    let places =
        director.step_out(who, x).with(director.face(who, f32::MAX)).with(director.clear(space, &[who], x, x + CAR));
    Film::together([framing([director.at(who)]), places, Film::wait(library().timing.camera_lead)])
}

/// He holds a card out face down, and both go up in smoke.
fn hidden_card(feet: Vec2, facing: f32) -> Film {
    let beside = feet + CHEST + Vec2::X * 58.0 * facing;
    let card = Prop::new("cards/back", feet + CHEST).to(beside, Path::Burst).size(0.1, 0.27).spin(-0.2 * facing);
    prop(0.7, card.fading())
        .with(prop(0.7, Prop::new("fx/question", beside + Vec2::Y * 46.0).size(0.4, 0.9).fading()))
        .with(burst("fx/smoke", feet, 5, 40.0, 0.26))
}

/// Six cards fan out over him, and the one from his sleeve shines.
fn seventh_card(who: Who, feet: Vec2) -> Film {
    let fan = (0..6u8).map(|place| {
        let angle = (f32::from(place) - 2.5) * 0.36;
        let to = feet + CHEST + Vec2::from_angle(angle).rotate(Vec2::Y * 78.0);
        prop(
            0.8,
            Prop::new("cards/back", feet + CHEST).to(to, Path::Burst).facing(angle).size(0.1, 0.15).behind_figures(),
        )
    });
    Film::together(fan)
        .with(prop(0.65, Prop::held("fx/glow", who).size(0.4, 0.9).fading()))
        .with(prop(0.65, Prop::held("fx/card", who).size(0.5, 1.1)))
}
