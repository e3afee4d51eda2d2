//! Bandits and the Marshal. Outside a beat, a figure's place follows from the board alone.

use bevy::prelude::*;
use colt_rules::{Bandit, Colt, Space, Table};

use super::{Cast, Journey, Set, clips::Clip, depth, layout, poses::Pose, puppet, train};
use crate::{app::Pace, colt::film::Act, ease, table::Play};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Who {
    Bandit(Bandit),
    Marshal,
}

#[derive(Component, Debug)]
pub struct Figure {
    pub who: Who,
    pub space: Space,
    pub feet: Vec2,
    /// 1 is forward and -1 is back; between them the cut-out is turning over.
    pub facing: f32,
}

pub fn spawn(commands: &mut Commands, table: &Table) {
    for who in table.board.aboard().iter().map(Who::Bandit).chain([Who::Marshal]) {
        let (feet, facing) = layout::rest(&table.board, who);
        let figure = Figure { who, space: layout::space_of(&table.board, who), feet, facing };
        let name = if let Who::Bandit(bandit) = who { bandit.name() } else { "marshal" };
        commands
            .spawn((Cast, figure, Pose::idle(0.0, 0.0), Transform::default(), Visibility::default()))
            .with_children(|parts| puppet::spawn_parts(parts, name));
    }
}

pub fn act(
    (set, journey, time, pace): (Res<Set>, Res<Journey>, Res<Time>, Res<Pace>),
    play: Option<Res<Play<Colt>>>,
    mut figures: Query<(&mut Figure, &mut Pose, &mut Transform, &mut Visibility)>,
) {
    let (cues, now) =
        play.as_ref().and_then(|play| play.beat()).map_or((&[][..], 0.0), |(beat, now)| (&beat.cues, now));
    let seconds = time.delta_secs() * pace.playback.max(1.0);
    for (mut figure, mut pose, mut transform, mut visibility) in &mut figures {
        let who = figure.who;
        let order = if let Who::Bandit(bandit) = who { bandit.index() as f32 } else { 6.0 };
        let clock = if set.still { 0.0 } else { time.elapsed_secs() + order * 1.7 };
        let own = cues.iter().filter(|cue| cue.act.actor() == Some(who));
        let cast = own.clone().next().is_some();
        // Those with no part in the beat make room at once; the others start from where they stood.
        let (mut feet, mut facing) = layout::rest(if cast { &set.table.board } else { &set.coming.board }, who);
        figure.space = layout::space_of(&set.table.board, who);
        let wind = if figure.space.roof && !set.arrived { figure.facing } else { 0.0 };
        let cheers = matches!(who, Who::Bandit(bandit) if set.cheering.contains(bandit));
        let idle = if cheers { Clip::Cheer.pose(0.0, clock) } else { Pose::idle(clock, wind) };
        let (mut wanted, mut travelling) = (idle, false);
        for cue in own.filter(|cue| cue.at <= now) {
            let t = ((now - cue.at) / cue.seconds.max(0.001)).min(1.0);
            match cue.act {
                Act::Face(_, direction) => facing = direction,
                Act::Go { from, to, arc, .. } => {
                    (feet, travelling) = (from.lerp(to, t) + Vec2::Y * arc * ease::hop(t), true)
                }
                Act::Play(_, clip) if t < 1.0 => wanted = clip.pose(t, now - cue.at),
                _ => {}
            }
        }
        let step = |rate: f32| if set.cut { 1.0 } else { ease::approach(rate, seconds) };
        figure.feet = if travelling { feet } else { figure.feet.lerp(feet, step(7.0)) };
        figure.facing = figure.facing.lerp(facing, step(24.0));
        // A quick blend hides the seam between clips; a somersault must not be unwound by it.
        let blended = pose.mix(wanted, step(if wanted == idle { 14.0 } else { 42.0 }));
        *pose = Pose { spin: wanted.spin, gun: wanted.gun, mood: wanted.mood, ..blended };
        let z = depth::FIGURES + order + if cast { 8.0 } else { 0.0 };
        transform.translation = (figure.feet + Vec2::Y * train::sway(&journey, figure.feet.x)).extend(z);
        transform.scale.x = figure.facing;
        let waiting = set.boarding && who != Who::Marshal && !travelling;
        visibility.set_if_neq(if waiting { Visibility::Hidden } else { Visibility::Visible });
    }
}
