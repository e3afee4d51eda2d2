//! The attack, and everyone who is hit.

use bevy::math::Vec2;
use malpaso_rules::{Attack, Card, Cause, Guardian, Placed, Removal, Side};
use wording::{malpaso as words, t};

use super::director::{Director, SHOT, burst, sound, sound_of};
use crate::{
    acting::Clip,
    malpaso::{
        act::{Act, Film, Place},
        cast::{OVERHEAD, POSTS, SHELTER, Who},
        face::Subject,
        props,
    },
};

/// A side's shares are counted in about this many seconds, within the bounds on each.
const VOLLEY: f32 = 1.2;
const EACH: (f32, f32) = (0.12, 0.3);
/// From a gun going off to its bullet landing.
const LANDS: f32 = SHOT * 0.45;

/// Each card fires as it is counted, Mapache's first.
pub fn attack(director: &Director, result: Attack) -> Film {
    let reel = |side, clip| director.react(&director.company(side), clip);
    let (reaction, noise) = match result {
        Attack::Kills => (reel(Side::Guardians, Clip::Duck), "alarm"),
        Attack::Repelled => (reel(Side::Mapache, Clip::Duck), "repelled"),
        Attack::CalledOff => (director.react(&[Who::General], Clip::Sulk), "miss"),
    };
    let verdict = Film::together([
        Film::act(0.85, Act::Verdict(result)),
        Film::act(0.85, Act::Banner(words::verdict(result), None)),
        reaction,
        sound(noise),
        Film::tell(),
    ]);
    if result == Attack::CalledOff {
        return verdict;
    }
    Film::in_turn([volley(director, Side::Mapache), volley(director, Side::Guardians), Film::wait(0.15), verdict])
}

fn volley(director: &Director, side: Side) -> Film {
    let (shares, fighters) = (director.table.shares(side).count(), director.fighters(side));
    let each = (VOLLEY / shares.max(1) as f32).clamp(EACH.0, EACH.1);
    let parts = (0..shares).map(|place| {
        let target = match side {
            Side::Mapache => POSTS[place % POSTS.len()] + SHELTER + Vec2::new(10.0, 30.0),
            Side::Guardians => Vec2::new(196.0 + 22.0 * place as f32, 34.0 + 26.0 * (place % 3) as f32),
        };
        let shot = fighters.get(place).map(|&who| director.shoot(who, target)).unwrap_or_default();
        shot.then(Film::act(each, Act::Count(side, place)).with(Film::note("count", place.min(12) as f32)))
    });
    Film::staggered(each, parts)
}

/// The shot that hits a guardian, unless the Gatling gun has fired it already. It ends as the bullet lands.
fn shot_at_guardian(director: &Director, victim: Who, cause: Cause) -> Film {
    if cause == Cause::Gatling {
        return Film::default();
    }
    director.shoot(Who::General, director.chest(victim)).at_tempo(1.25).then(Film::wait(LANDS))
}

fn shot_at_card(director: &Director, victim: Who, by: Side) -> Film {
    let shooter = director.fighters(by).last().copied().or(director.leader(by));
    shooter.map(|who| director.shoot(who, director.chest(victim))).unwrap_or_default().then(Film::wait(LANDS))
}

fn impact(director: &Director, victim: Who) -> Film {
    burst(0.35, props::POW, director.chest(victim), Vec2::ZERO, 1.0).with(sound("hit"))
}

pub fn kill(director: &mut Director, guardian: Guardian, cause: Cause) -> Film {
    let victim = Who::Guardian(guardian);
    let (shot, feet) = (shot_at_guardian(director, victim, cause), director.at(victim));
    let name = t!("duel-killed", who = words::guardian_name(director.table, guardian));
    let others = director.all(|who| matches!(who, Who::Guardian(_)) && who != victim);
    let fall = Film::together([
        impact(director, victim),
        Film::jolt(Side::Guardians.seat()),
        director.perform(victim, Clip::Punched).then(director.perform(victim, Clip::Tumble)),
        director.react(&others, Clip::Startle).after(0.1),
        // Downstage, where the crowd does not hide it.
        director.carry(victim, Vec2::new(feet.x - 14.0, 2.0), 0.6, 0.0),
        Film::together([sound("toll"), Film::tell(), Film::act(1.2, Act::Label(feet + OVERHEAD, name))]).after(0.3),
        Film::act(0.4, Act::Vanish(victim)).after(1.15),
    ]);
    shot.then(fall.with(director.close_ranks(Some(victim)).after(1.3)))
}

/// A horseshoe over someone's head.
pub fn luck(director: &Director, who: Who) -> Film {
    let rise = burst(0.9, props::HORSESHOE, director.chest(who), Vec2::Y * 80.0, 1.0);
    Film::together([rise, sound("grit"), Film::tell().after(0.2)])
}

fn graze(director: &Director, who: Who) -> Film {
    Film::together([
        impact(director, who),
        director.perform(who, Clip::Hit),
        luck(director, who).after(0.15),
        Film::wait(1.0),
    ])
}

pub fn graze_guardian(director: &Director, guardian: Guardian, cause: Cause) -> Film {
    let who = Who::Guardian(guardian);
    shot_at_guardian(director, who, cause).then(graze(director, who))
}

pub fn graze_bandit(director: &Director, card: Card) -> Film {
    let who = director.holder(Placed { card, grit: true }).expect("the event fits the table");
    shot_at_card(director, who, Side::Guardians).then(graze(director, who))
}

/// A card leaves the battlefield, and whoever fired it runs.
pub fn drive_off(director: &mut Director, placed: Placed, why: Removal) -> Film {
    let (side, who) = (placed.card.side(), director.holder(placed).expect("the event fits the table"));
    let ledger = if matches!(who, Who::Post(_)) { Side::Guardians } else { Side::Mapache };
    let card =
        Act::Card { subject: Some(Subject::Card(placed.card)), from: Place::Ledger(ledger), to: Place::Discards(side) };
    let leaves = Film::together([Film::act(0.6, card), Film::tell()]);
    let exit = match (who, why) {
        (Who::Post(slot), _) if side == Side::Mapache => {
            burst(0.6, props::DUST, POSTS[slot] + Vec2::Y * 20.0, Vec2::Y * 20.0, 1.8)
                .with(sound("tumble"))
                .with(leaves)
        }
        (_, Removal::MadeRoom) => director.flee(who).with(sound_of(side, "steps")).with(leaves),
        _ => {
            let shot = shot_at_card(director, who, side.rival());
            let hit = impact(director, who).with(director.perform(who, Clip::Hit).at_tempo(1.4));
            shot.then(hit.with(leaves.after(0.1).aside())).then(director.flee(who))
        }
    };
    let moving_up = director.close_ranks(Some(who)).after((exit.seconds() - 0.3).max(0.0));
    exit.with(moving_up)
}
