//! At the station the bandits jump down and line up, large, for the final count.

use bevy::prelude::*;
use colt_rules::Board;
use tabletop::Seat;

use super::{lens::Viewport, showing::Showing};
use crate::{
    colt::{
        acting::{Clip, Pose, library},
        layout::{self, FIGURE},
        who::Who,
    },
    timeline::ease,
};

/// How many times as large a figure is here, so much nearer the audience.
const SIZE: f32 = 2.0;
pub(super) const DECK: f32 = -44.0;
/// The most of the viewport's height that a figure takes, and of its own column's width.
const TALLEST: (f32, f32) = (0.8, 1.45);
const LEAP: f32 = 0.6;
const BETWEEN_LEAPS: f32 = 0.07;

#[derive(Resource, Default)]
pub struct Lineup {
    /// What the camera is to hold, once they have got off.
    pub frame: Option<Rect>,
    /// In seat order, each with their x.
    places: Vec<(Who, f32)>,
    /// Seconds since the first of them jumped.
    since: f32,
}

pub struct Place {
    pub feet: Vec2,
    pub size: f32,
    pub facing: f32,
    pub pose: Option<Pose>,
}

impl Lineup {
    pub fn place(&self, board: &Board, who: Who) -> Option<Place> {
        let (order, frame) = (self.places.iter().position(|&(member, _)| member == who)?, self.frame?);
        let (from, to) = (layout::rest(board, who).0, Vec2::new(self.places[order].1, DECK));
        let (seconds, land) = (self.since - order as f32 * BETWEEN_LEAPS, library().motion(who, Clip::Land));
        let t = (seconds / LEAP).clamp(0.0, 1.0);
        let landing = (seconds - LEAP < land.seconds).then(|| land.at(seconds - LEAP));
        Some(Place {
            feet: from.lerp(to, t) + Vec2::Y * 70.0 * ease::hop(t),
            size: 1.0.lerp(SIZE, t),
            facing: if t < 1.0 { to.x - from.x } else { frame.center().x + 1.0 - to.x }.signum(),
            pose: if t < 1.0 { Some(library().motion(who, Clip::Leap).during(t, 1.0)) } else { landing },
        })
    }
}

pub fn line_up(mut lineup: ResMut<Lineup>, (showing, viewport, time): (Res<Showing>, Res<Viewport>, Res<Time>)) {
    if !showing.setting.alighted || !viewport.0.is_positive() {
        (lineup.frame, lineup.since) = (None, 0.0);
        return lineup.places.clear();
    }
    let (table, room) = (&showing.table, Vec2::new(viewport.0.width(), viewport.0.height()));
    let bandits: Vec<_> = Seat::all(table.seats()).flat_map(|seat| table.crew(seat).iter()).map(Who::Bandit).collect();
    let count = bandits.len() as f32;
    let scale = (room.y * TALLEST.0).min(room.x / count * TALLEST.1) / (FIGURE * SIZE);
    let size = room / scale;
    let corner = Vec2::new(layout::whole_train(&table.board).center().x - size.x / 2.0, DECK - 14.0);
    let x = |order: usize| corner.x + size.x * (order as f32 + 0.5) / count;
    lineup.places = bandits.into_iter().enumerate().map(|(order, who)| (who, x(order))).collect();
    lineup.frame = Some(Rect::from_corners(corner, corner + size));
    lineup.since = if showing.cut || showing.still { f32::MAX } else { lineup.since + showing.elapsed(&time) };
}
