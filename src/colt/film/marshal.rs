//! The Marshal's rounds, and meeting him. Cards and round events both lead here.

use bevy::math::Vec2;
use colt_rules::{Bandits, Car};

use super::{
    director::{Director, featuring, framing, peak, perform, perform_for},
    effects::{arrow, lacking, over_head},
    gunplay::{shoot, wound},
};
use crate::colt::{
    act::{Act, Film, Role},
    acting::{Clip, library},
    layout::{self, CHEST, HEAD, SHOULDERS},
    who::Who,
};

fn cast(bandits: Bandits) -> impl Iterator<Item = (Who, Role)> {
    bandits.iter().map(|bandit| (bandit.into(), Role::Target)).chain([(Who::Marshal, Role::Actor)])
}

pub fn patrol(director: &mut Director, to: Car) -> Film {
    let (who, room) = (Who::Marshal, layout::room(to.inside()));
    let (from, alone) = (director.at(who), director.board().bandits_in(to.inside()).is_empty());
    // He stops in the doorway of those he has come for, and takes their place when they have gone.
    let door = Vec2::new(from.x.clamp(room.min.x + SHOULDERS / 2.0, room.max.x - SHOULDERS / 2.0), from.y);
    let goal = if alone { director.goal(who, to.inside()) } else { door };
    let (seconds, ahead) = (
        from.distance(goal) / library().timing.walk_speed,
        Vec2::new(62.0 * (goal.x - from.x).signum(), layout::FIGURE + 6.0),
    );
    let walk = Film::together([
        framing([from, if alone { goal } else { room.center().with_y(goal.y) }]),
        director.face(who, goal.x),
        perform_for(who, Clip::Walk, seconds),
        director.carry(who, goal, seconds, 0.0),
        director.sound("spurs", from),
        arrow(seconds, from + ahead, goal + ahead),
        Film::tell().after(seconds * 0.7),
        if alone { peak(seconds * 0.45) } else { Film::default() },
    ]);
    featuring(walk, cast(Bandits::default()))
}

/// They start back against one wall, and he takes the other, so that he has room to raise his gun.
pub fn catch(director: &mut Director, bandits: Bandits) -> Film {
    const START: f32 = 0.24;
    let (space, marshal) = (director.board().marshal().inside(), director.at(Who::Marshal));
    let room = layout::room(space).inflate(-SHOULDERS / 2.0);
    let side = bandits.iter().map(|bandit| director.at(bandit).x - marshal.x).sum::<f32>().signum();
    let wall = |side: f32| Vec2::new(if side > 0.0 { room.max.x } else { room.min.x }, marshal.y);
    let mut film = Film::together([
        framing([wall(1.0), wall(-1.0)]),
        director.carry(Who::Marshal, wall(-side), START, 4.0),
        director.face(Who::Marshal, wall(side).x),
        director.sound("alarm", marshal),
        Film::tell(),
    ]);
    for (place, who) in bandits.iter().map(Who::Bandit).enumerate() {
        let to = wall(side) - Vec2::X * side * (place as f32 * 60.0 / bandits.len() as f32 + 8.0);
        film = film.with(director.carry(who, to, START, 8.0)).with(director.face(who, wall(-side).x));
        film = film.with(perform(who, Clip::Startle).aside()).with(over_head(0.45, "fx/alarm", to, -side));
    }
    featuring(film, cast(bandits))
}

pub fn fire(director: &mut Director, bandits: Bandits) -> Film {
    let (who, car) = (Who::Marshal, director.board().marshal());
    let shots = bandits.iter().enumerate().map(|(count, target)| {
        let shot =
            shoot(director, who, if count == 0 { Clip::Fire } else { Clip::Volley }, director.at(target) + CHEST);
        let first = if count == 0 { peak(0.08).with(Film::tell()) } else { Film::default() };
        shot.at_tempo(if count == 0 { 1.35 } else { 1.0 })
            .then(wound(director, target).with(first).with(Film::wait(0.16)))
    });
    let volley = Film::in_turn(shots).then(Film::wait(0.24));
    featuring(Film::act(volley.seconds(), Act::Duck(car)).with(volley), cast(bandits))
}

/// There are too few neutral bullets left.
pub fn dry_fire(director: &mut Director, bandits: Bandits) -> Film {
    let (who, motion) = (Who::Marshal, library().motion(Who::Marshal, Clip::DryFire));
    let thought = director.reach(who, HEAD + Vec2::X * 62.0);
    let click = director.sound("dry-fire", thought).with(Film::tell()).with(lacking(0.8, "fx/cartridge", thought));
    featuring(perform(who, Clip::DryFire).with(click.after(motion.strike)).with(peak(motion.peak)), cast(bandits))
}
