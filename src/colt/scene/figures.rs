//! Bandits and the Marshal. Outside a beat, a figure's place follows from the board alone.

use bevy::prelude::*;
use colt_rules::{Board, Space};

use super::{journey::Journey, platform::Lineup, showing::Showing};
use crate::{
    colt::{
        act::{Act, Role},
        acting::{Clip, Part, Pose, library},
        layout::{self, UPSTAGE, depth},
        who::Who,
    },
    timeline::{Cue, ease},
};

/// Units a second at which a figure goes back to its place.
const SETTLING: f32 = 250.0;
/// The share of a beat after which bystanders make room for whoever is coming.
const MAKING_ROOM: f32 = 0.4;
/// Rates of decay that hide the seams between clips.
const INTO_CLIP: f32 = 55.0;
const INTO_IDLE: f32 = 15.0;
/// Seconds for which winners and losers hold their best pose, each time round.
const GLOATING: f32 = 0.5;
const SULKING: f32 = 3.0;
/// Of the spring on which hat, coat and hair follow the head.
const STIFFNESS: f32 = 240.0;
const DAMPING: f32 = 13.0;

#[derive(Component, Debug)]
#[require(Pose, Trail, Transform, Visibility)]
pub struct Figure {
    pub who: Who,
    pub space: Space,
    pub feet: Vec2,
    /// 1 is forward and -1 is back.
    pub facing: f32,
    /// From 0 to 1: thrown forward by the brakes.
    pub lurch: f32,
    /// 1 on the train, and more on the platform.
    pub size: f32,
    /// How far it is from where the beat has it. This dies away.
    slack: Vec2,
    /// Seconds since it last turned round.
    turned: f32,
}

/// Where the loose things are that follow the head.
#[derive(Component, Default)]
pub struct Trail {
    place: Vec2,
    velocity: Vec2,
    /// From the head, for a figure that faces right.
    pub(super) lag: Vec2,
}

impl Figure {
    pub(super) fn at_rest(board: &Board, who: Who) -> Figure {
        let (feet, facing) = layout::rest(board, who);
        Figure {
            who,
            space: who.space(board),
            feet,
            facing,
            lurch: 0.0,
            size: 1.0,
            slack: Vec2::ZERO,
            turned: f32::MAX,
        }
    }

    /// What it takes up, standing.
    pub fn area(&self) -> Rect {
        let body = layout::body(Vec2::ZERO);
        Rect::from_corners(self.feet + body.min * self.size, self.feet + body.max * self.size)
    }

    /// With an arm out, or a hat in the air.
    pub fn reach(&self) -> Rect {
        self.area().inflate(layout::SHOULDERS / 2.0 * self.size)
    }

    /// Goes where the beat has it, or else back to its place. Returns the pose for that, if it takes one.
    fn go(&mut self, showing: &Showing, clock: f32, time: &Time) -> Option<Pose> {
        let who = self.who;
        let is_own = |cue: &&Cue<Act>| matches!(cue.act, Act::Go { who: mover, .. } if mover == who);
        let has_part =
            showing.cues.iter().any(|cue| is_own(&cue) || matches!(cue.act, Act::Cast(member, _) if member == who));
        let early = has_part || showing.time < showing.seconds * MAKING_ROOM;
        let (rest, facing) = layout::rest(if early { &showing.table.board } else { &showing.coming.board }, who);
        let turn = showing.begun().iter().rev().find_map(|cue| match cue.act {
            Act::Turn(turner, facing) if turner == who => Some(facing),
            _ => None,
        });
        let mut facing = turn.unwrap_or(facing);
        let mut stride = None;
        if let Some(cue @ &Cue { act: Act::Go { from, to, arc, .. }, .. }) = showing.begun().iter().rfind(is_own) {
            if showing.fresh_cues().iter().find(is_own).is_some_and(|first| std::ptr::eq(first, cue)) && cue.at == 0.0 {
                self.slack = (self.feet - from).clamp_length_max(layout::SHOULDERS);
            }
            showing.ease(&mut self.slack, Vec2::ZERO, 16.0, time);
            let t = cue.progress(showing.time).unwrap_or(1.0);
            self.feet = from.lerp(to, t) + Vec2::Y * arc * ease::hop(t) + self.slack;
        } else if showing.cut {
            self.feet = rest;
        } else {
            self.feet = self.feet.move_towards(rest, SETTLING * showing.elapsed(time));
            if self.feet.distance(rest) > UPSTAGE {
                stride = Some(library().motion(who, Clip::Walk).at(clock * 1.5));
                facing = turn.unwrap_or(if self.feet.distance(rest) > 20.0 {
                    (rest.x - self.feet.x).signum()
                } else {
                    facing
                });
            }
        }
        self.face(facing, showing, time);
        stride
    }

    fn face(&mut self, facing: f32, showing: &Showing, time: &Time) {
        let turning = std::mem::replace(&mut self.facing, facing) != facing && !showing.cut;
        self.turned = if turning { 0.0 } else { self.turned + showing.elapsed(time) };
    }

    /// The second half of a hop, since the cut-out has already turned.
    fn hop(&self) -> Option<Pose> {
        let turn = library().motion(self.who, Clip::Turn);
        (self.turned < turn.seconds - turn.strike).then(|| turn.at(turn.strike + self.turned))
    }
}

/// The clip that the beat last gave this figure, unless it is over.
fn performance(showing: &Showing, who: Who) -> Option<Pose> {
    let cue = showing.begun().iter().rfind(|cue| matches!(cue.act, Act::Perform { who: actor, .. } if actor == who))?;
    let Act::Perform { clip, aim, .. } = cue.act else { return None };
    cue.progress(showing.time)
        .map(|_| library().motion(who, clip).during(showing.time - cue.at, cue.seconds).aimed(aim))
}

pub fn act(
    (showing, lineup, journey, time): (Res<Showing>, Res<Lineup>, Res<Journey>, Res<Time>),
    mut figures: Query<(&mut Figure, &mut Pose, &mut Transform, &mut Visibility)>,
) {
    for (mut figure, mut pose, mut transform, mut visibility) in &mut figures {
        let (who, order) = (figure.who, figure.who.index() as f32);
        let clock = if showing.still { 0.0 } else { time.elapsed_secs() + order * 1.7 };
        figure.space = who.space(&showing.table.board);
        let alighting = lineup.place(&showing.table.board, who);
        let stride = match &alighting {
            Some(place) => {
                (figure.feet, figure.size) = (place.feet, place.size);
                figure.face(place.facing, &showing, &time);
                place.pose
            }
            None => {
                figure.size = 1.0;
                figure.go(&showing, clock, &time)
            }
        };
        let winners = showing.setting.winners;
        let mood = match who {
            Who::Bandit(bandit) if !winners.is_empty() => {
                if winners.contains(bandit) {
                    Clip::Gloat
                } else {
                    Clip::Sulk
                }
            }
            _ => Clip::Idle,
        };
        let dwell = match mood {
            Clip::Gloat => GLOATING,
            Clip::Sulk => SULKING,
            _ => 0.0,
        };
        let mood = library().motion(who, mood);
        let phase = clock.rem_euclid(mood.seconds + dwell);
        let idle = mood.at(if showing.still { mood.peak } else { phase - (phase - mood.peak).clamp(0.0, dwell) });
        let busy = performance(&showing, who).or(stride).or(figure.hop());
        let lurch = Pose { lean: idle.lean + 30.0, ..library().motion(who, Clip::Stumble).at(clock) };
        let wanted = busy.unwrap_or(idle.mix(lurch, figure.lurch));
        let mut share = 0.0;
        showing.ease(&mut share, 1.0, if busy.is_some() { INTO_CLIP } else { INTO_IDLE }, &time);
        // The blend must not unwind a somersault.
        let spin =
            if (wanted.spin - pose.spin).abs() > 90.0 { wanted.spin } else { pose.spin.lerp(wanted.spin, share) };
        *pose = Pose { spin, gun: wanted.gun, prop: wanted.prop, mood: wanted.mood, ..pose.mix(wanted, share) };

        let upstage = figure.feet.y == layout::level(figure.space) + UPSTAGE;
        let rank = match showing.role(who) {
            _ if alighting.is_some() => depth::PLATFORM - depth::FIGURES + 1.0,
            Some(Role::Actor) => 17.0,
            Some(Role::Target) => 12.0,
            None => f32::from(!upstage) * 5.0,
        };
        let sway = Vec2::Y * journey.sway(figure.feet.x);
        transform.translation = (figure.feet + sway).extend(depth::FIGURES + rank + order * 0.6);
        transform.scale = Vec3::new(figure.facing * figure.size, figure.size, 1.0);
        let boarded = showing.begun().iter().any(|cue| matches!(cue.act, Act::Go { who: mover, .. } if mover == who));
        let waiting = showing.setting.boarding && who != Who::Marshal && !boarded;
        visibility.set_if_neq(if waiting { Visibility::Hidden } else { Visibility::Inherited });
    }
}

pub fn trail(
    showing: Res<Showing>,
    journey: Res<Journey>,
    time: Res<Time>,
    mut figures: Query<(&Figure, &Pose, &mut Trail)>,
) {
    const STEP: f32 = 1.0 / 120.0;
    const LONGEST: f32 = 26.0;
    for (figure, pose, mut trail) in &mut figures {
        let forward = Vec2::new(figure.facing, 1.0);
        let head = figure.feet / figure.size + Part::Hair.place(pose).0 * pose.stretch() * forward;
        // The wind on the roofs blows toward the caboose, in gusts.
        let gust = 0.8 + 0.2 * (time.elapsed_secs() * 9.0 + figure.who.index() as f32).sin();
        let wind =
            if figure.feet.y > layout::ROOF - UPSTAGE { -9.0 * journey.share_of_cruise().min(1.0) * gust } else { 0.0 };
        let (anchor, seconds) = (head + Vec2::X * wind, showing.elapsed(&time).min(0.25));
        if showing.cut || showing.still {
            (trail.place, trail.velocity) = (anchor, Vec2::ZERO);
        }
        let steps = (seconds / STEP).ceil();
        for _ in 0..steps as u32 {
            let pull = (anchor - trail.place) * STIFFNESS - trail.velocity * DAMPING;
            trail.velocity += pull * seconds / steps;
            trail.place = trail.place + trail.velocity * seconds / steps;
        }
        trail.place = head + (trail.place - head).clamp_length_max(LONGEST);
        trail.lag = (trail.place - head) * forward;
    }
}
