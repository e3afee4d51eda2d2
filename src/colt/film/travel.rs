//! Getting from one space to another, willingly or not.

use bevy::math::Vec2;
use colt_rules::{Bandit, Car, MAX_WAGONS, Space, Way};

use super::{
    director::{Director, featuring, framing, peak, perform, perform_for},
    effects::{arrow, burst, dust, prop, shake},
};
use crate::colt::{
    act::{Act, Film, Role},
    acting::{Clip, library},
    layout::{self, CHEST, FIGURE},
    prop::{Path, Prop},
    who::Who,
};

/// How far from a gap between roofs a leap begins and ends.
const TAKE_OFF: f32 = 52.0;

pub fn travel(director: &mut Director, bandit: Bandit, to: Space, way: Way) -> Film {
    let who = Who::Bandit(bandit);
    let (from, goal) = (director.at(who), director.goal(who, to));
    let (film, role) = match way {
        Way::Boarded => return board(director, who, goal),
        Way::Ran if to.roof => (framing([from, goal]).with(leap(director, who, goal)), Role::Actor),
        Way::Ran => (framing([from, goal]).with(cross(director, who, goal, to.car)), Role::Actor),
        Way::Climbed => (climb(director, who, to, 1.0, true), Role::Actor),
        Way::Fled => (
            framing([director.at(Who::Marshal), layout::ladder(to), goal]).with(climb(director, who, to, 1.45, false)),
            Role::Target,
        ),
        Way::Braked => (stumble(director, who, goal), Role::Target),
        Way::Punched | Way::Blasted | Way::Swept => (tumble(director, who, goal, to.roof), Role::Target),
    };
    featuring(film, [(who, role)])
}

fn land(director: &Director, who: Who) -> Film {
    let feet = director.at(who);
    perform(who, Clip::Land).with(director.sound("land", feet)).with(dust(feet))
}

fn board(director: &mut Director, who: Who, goal: Vec2) -> Film {
    const SECONDS: f32 = 0.6;
    Film::together([director.carry(who, goal + Vec2::new(-150.0, -70.0), 0.0, 0.0), director.sound("leap", goal)])
        .with(director.face(who, goal.x))
        .with(perform_for(who, Clip::Leap, SECONDS).with(director.carry(who, goal, SECONDS, 70.0)))
        .then(land(director, who).with(Film::tell()))
}

/// Lines that trail a runner, and an arrow that goes ahead.
fn hurry_marks(seconds: f32, from: Vec2, to: Vec2) -> Film {
    let ahead = Vec2::X * (to.x - from.x).signum();
    // At chest height it would seem to point at whoever stands there.
    let overhead = Vec2::Y * (FIGURE + 6.0) + ahead * 58.0;
    let lines = Prop::new("fx/speed-lines", from + CHEST - ahead * 62.0).to(to + CHEST - ahead * 62.0, Path::Straight);
    prop(seconds, lines.pointing(ahead.x).size(0.7, 0.7).fading().behind_figures()).with(arrow(
        seconds,
        from + overhead,
        to + overhead,
    ))
}

fn cross(director: &mut Director, who: Who, goal: Vec2, car: Car) -> Film {
    let from = director.at(who);
    let run = director.run(who, goal, (from.distance(goal) / layout::CAR).clamp(0.6, 1.2));
    let seconds = run.seconds();
    run.with(hurry_marks(seconds, from, goal))
        .with(director.sound("steps", from).with(dust(from)).with(peak(seconds * 0.45)))
        .with(Film::tell().with(Film::act(0.5, Act::Duck(car))).after(seconds * 0.6).aside())
        .then(perform(who, Clip::Land).at_tempo(1.4))
}

fn leap(director: &mut Director, who: Who, goal: Vec2) -> Film {
    let from = director.at(who);
    let direction = (goal.x - from.x).signum();
    let gaps = (0..MAX_WAGONS).map(|car| layout::left(Car::new(car)));
    let mut gaps: Vec<f32> = gaps.filter(|&gap| (gap - from.x) * (gap - goal.x) < 0.0).collect();
    gaps.sort_by(|a, b| (a * direction).total_cmp(&(b * direction)));
    let haste = 0.75 + 0.4 * gaps.len() as f32;
    let flight = 3.0 * TAKE_OFF / (library().timing.run_speed * haste);
    let mut film = director.face(who, goal.x).with(director.sound("steps", from));
    for (count, gap) in gaps.into_iter().enumerate() {
        let [edge, beyond] = [-1.0, 1.0].map(|side| Vec2::new(gap + TAKE_OFF * side * direction, layout::ROOF));
        if (edge.x - director.at(who).x) * direction > 0.0 {
            film = film.then(director.run(who, edge, haste));
        }
        let (edge, beyond) = (director.at(who), if (goal.x - beyond.x) * direction < 0.0 { goal } else { beyond });
        let jump = Film::together([
            perform_for(who, Clip::Leap, flight),
            director.carry(who, beyond, flight, 30.0),
            director.sound("leap", edge),
            hurry_marks(flight, edge + Vec2::Y * 18.0, beyond + Vec2::Y * 18.0),
            if count == 0 { peak(flight / 2.0) } else { Film::default() },
        ]);
        film = film.then(jump).then(land(director, who).yielding_after(0.06));
    }
    film.then(Film::tell().with(director.run(who, goal, haste)))
}

/// The camera goes up or down with a climber who is `followed`.
fn climb(director: &mut Director, who: Who, to: Space, haste: f32, followed: bool) -> Film {
    let (foot, head, goal) = (layout::ladder(to.other_level()), layout::ladder(to), director.goal(who, to));
    let (seconds, beside) = (library().timing.climb / haste, Vec2::new(56.0, FIGURE / 2.0));
    let follow = |feet: [Vec2; 2]| if followed { framing(feet) } else { Film::default() };
    let approach = follow([director.at(who), foot]).with(director.run(who, foot, 1.35 * haste));
    let rungs = Film::together([
        director.face(who, f32::MIN),
        perform_for(who, Clip::Climb, seconds),
        director.carry(who, head, seconds, 0.0),
        director.sound("ladder", foot),
        follow([head, goal]).after(seconds * 0.15),
        arrow(seconds, foot + beside, head + beside),
        peak(seconds / 2.0),
    ]);
    approach.then(rungs).then(Film::tell().with(director.run(who, goal, 1.35 * haste)))
}

fn stumble(director: &mut Director, who: Who, goal: Vec2) -> Film {
    const SECONDS: f32 = 0.85;
    let from = director.at(who);
    Film::together([director.face(who, goal.x), perform_for(who, Clip::Stumble, SECONDS), peak(SECONDS / 2.0)])
        .with(director.carry(who, goal, SECONDS, 22.0).with(hurry_marks(SECONDS, from, goal)))
        .then(land(director, who).with(Film::tell()))
}

/// Thrown backward, on to their back, and up again.
fn tumble(director: &mut Director, who: Who, goal: Vec2, roof: bool) -> Film {
    let from = director.at(who);
    let seconds = library().motion(who, Clip::Tumble).seconds * 0.8 + from.distance(goal) / 2400.0;
    let flight = Film::together([
        director.face(who, 2.0 * from.x - goal.x),
        perform_for(who, Clip::Tumble, seconds),
        director.carry(who, goal, seconds, if roof { 26.0 } else { 4.0 }),
    ]);
    flight.then(Film::together([
        perform(who, Clip::GetUp),
        director.sound("tumble", goal),
        dust(goal),
        shake(3.0),
        burst("fx/star", goal + Vec2::Y * 26.0, 3, 44.0, 0.8),
        Film::tell(),
    ]))
}
