//! The line that the train runs on: stretches of ground, bridge and tunnel, and the station at its end.

use std::collections::VecDeque;

use bevy::prelude::*;
use colt_rules::Colt;

use super::{Lens, Set, depth, is_covered, layout, scenery::daylight};
use crate::{
    app::Pace,
    art::Picture,
    colt::film::Act,
    ease,
    sound::Sounds,
    table::{Play, Session},
};

const STRETCH: f32 = 800.0;
/// Enough for the widest screen.
const STRETCHES: usize = 9;
const CRUISE: f32 = 420.0;
const STATION_APPROACH: f32 = 2400.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Terrain {
    #[default]
    Ground,
    Bridge,
    Tunnel,
}

#[derive(Resource, Default)]
pub struct Journey {
    /// How far the train has come.
    pub distance: f64,
    pub speed: f32,
    /// From left to right, and the x at which the first begins.
    stretches: VecDeque<Terrain>,
    start: f32,
    /// How far ahead the station still is, once it is due.
    station: Option<f32>,
}

impl Journey {
    pub fn terrain_at(&self, x: f32) -> Terrain {
        self.stretches.get(((x - self.start) / STRETCH).max(0.0) as usize).copied().unwrap_or_default()
    }

    pub(super) fn has(&self, terrain: Terrain) -> bool {
        self.stretches.contains(&terrain)
    }
}

#[derive(Component, Clone, Copy)]
pub enum Piece {
    Bed(usize),
    /// Fills a tall screen below the bed's own picture.
    Below(usize),
    Rock(usize),
    Above(usize),
    Gloom(usize),
    Mouth(usize),
    Station,
}

pub fn spawn(mut commands: Commands) {
    let mut piece =
        |piece: Piece, z: f32| commands.spawn((piece, Transform::from_xyz(0.0, 0.0, z), Visibility::Hidden)).id();
    let (mut pictures, mut blocks) = (
        vec![(piece(Piece::Station, depth::TRACK - 2.0), Picture::new("scenery/station").pivot(800.0, 420.0))],
        Vec::new(),
    );
    for index in 0..STRETCHES {
        pictures.push((piece(Piece::Bed(index), depth::TRACK + 1.0), bed(Terrain::Ground)));
        pictures
            .push((piece(Piece::Rock(index), depth::TRACK + 2.0), Picture::new("scenery/tunnel").pivot(0.0, 660.0)));
        pictures.push((
            piece(Piece::Mouth(index), depth::FOREGROUND + 2.0),
            Picture::new("scenery/tunnel-mouth").pivot(180.0, 660.0),
        ));
        blocks.push((
            piece(Piece::Below(index), depth::TRACK),
            Color::srgb_u8(0xc9, 0x93, 0x55),
            Rect::new(0.0, -1400.0, STRETCH, -236.0),
        ));
        blocks.push((
            piece(Piece::Above(index), depth::TRACK + 1.5),
            Color::srgb_u8(0x25, 0x1c, 0x24),
            Rect::new(0.0, -1400.0, STRETCH, 2400.0),
        ));
        blocks.push((
            piece(Piece::Gloom(index), depth::FOREGROUND + 1.0),
            Color::srgba_u8(0x30, 0x14, 0x08, 0x58),
            Rect::new(0.0, 0.0, STRETCH, 320.0),
        ));
    }
    for (entity, picture) in pictures {
        commands.entity(entity).insert(picture);
    }
    for (entity, colour, rect) in blocks {
        commands
            .entity(entity)
            .insert((Sprite::from_color(colour, rect.size()), bevy::sprite::Anchor(-rect.center() / rect.size())));
    }
}

pub(super) fn bed(terrain: Terrain) -> Picture {
    Picture::new(if terrain == Terrain::Bridge { "scenery/bridge" } else { "scenery/ground" }).pivot(0.0, 0.0)
}

pub fn travel(
    mut journey: ResMut<Journey>,
    mut sounds: ResMut<Sounds>,
    (set, lens, time, pace): (Res<Set>, Res<Lens>, Res<Time>, Res<Pace>),
    play: Option<Res<Play<Colt>>>,
    session: Option<Res<Session>>,
) {
    let (view, seconds) = (lens.visible(), time.delta_secs());
    let (rear, front) = layout::extent(&set.table.board);
    if set.cut || set.still || journey.stretches.is_empty() {
        journey.stretches.iter_mut().for_each(|terrain| *terrain = set.terrain);
    }
    let braking = play.iter().flat_map(|play| play.acts()).any(|(act, _)| matches!(act, Act::Brake));
    // The train makes haste to a new stretch, or a quick turn would be over before its tunnel came.
    let late = [rear, front].into_iter().any(|x| journey.terrain_at(x) != set.terrain);
    let cruise = CRUISE
        * if braking {
            0.15
        } else if late {
            4.0
        } else {
            1.0 + (pace.playback.clamp(1.0, 4.0) - 1.0) * 0.25
        };
    journey.station =
        set.arrived.then(|| if set.cut || set.still { 0.0 } else { journey.station.unwrap_or(STATION_APPROACH) });
    journey.speed = match journey.station {
        _ if set.still => 0.0,
        Some(left) => (left.sqrt() * 30.0 * pace.playback.max(1.0)).min(left / seconds.max(0.001)),
        None => journey.speed.lerp(cruise, ease::approach(3.5, seconds)),
    };
    let step = journey.speed * seconds;
    journey.distance += f64::from(step);
    journey.station = journey.station.map(|left| (left - step).max(0.0));

    journey.start -= step;
    let (left, right) = (view.min.x.min(rear) - 220.0, view.max.x.max(front) + 220.0);
    while journey.start + STRETCH < left {
        journey.stretches.pop_front();
        journey.start += STRETCH;
    }
    while journey.start > left {
        let terrain = journey.stretches.front().copied().unwrap_or(set.terrain);
        journey.stretches.push_front(terrain);
        journey.start -= STRETCH;
    }
    let wanted = (((right - journey.start) / STRETCH).ceil() as usize).min(STRETCHES);
    journey.stretches.resize(wanted, set.terrain);

    let rate = ((journey.speed / CRUISE).clamp(0.55, 1.5) * 20.0).round() / 20.0;
    sounds.ambience = Some(match journey.terrain_at(f32::midpoint(rear, front)) {
        _ if is_covered(session.as_deref()) || journey.station.is_some_and(|left| left < 60.0) => ("wind", 1.0),
        Terrain::Tunnel => ("rails-tunnel", if set.still { 1.0 } else { rate }),
        _ => ("rails", if set.still { 1.0 } else { rate }),
    });
}

pub fn lay(
    journey: Res<Journey>,
    set: Res<Set>,
    sky: Res<super::scenery::Sky>,
    mut pieces: Query<(&Piece, &mut Transform, &mut Visibility, &mut Sprite, Option<&mut Picture>)>,
) {
    let terrain = |index: usize| journey.stretches.get(index).copied();
    let tunnel = |index: usize| terrain(index) == Some(Terrain::Tunnel);
    let (rear, front) = layout::extent(&set.table.board);
    for (&piece, mut transform, mut visibility, mut sprite, picture) in &mut pieces {
        let (index, shown) = match piece {
            Piece::Bed(index) | Piece::Below(index) => (index, terrain(index).is_some() && !tunnel(index)),
            Piece::Rock(index) | Piece::Above(index) | Piece::Gloom(index) => (index, tunnel(index)),
            Piece::Mouth(index) => (index, index > 0 && terrain(index).is_some() && tunnel(index) != tunnel(index - 1)),
            Piece::Station => (0, journey.station.is_some()),
        };
        visibility.set_if_neq(if shown { Visibility::Visible } else { Visibility::Hidden });
        transform.translation.x = journey.start + STRETCH * index as f32;
        // A hair's overlap, or the sky shows between stretches.
        transform.scale.x = if matches!(piece, Piece::Bed(_) | Piece::Rock(_)) { 1.002 } else { 1.0 };
        match (piece, picture) {
            (Piece::Bed(_), Some(mut picture)) => drop(picture.set_if_neq(bed(terrain(index).unwrap_or_default()))),
            (Piece::Station, _) => {
                transform.translation.x = f32::midpoint(rear, front) + journey.station.unwrap_or(0.0)
            }
            _ => {}
        }
        if matches!(piece, Piece::Bed(_) | Piece::Mouth(_) | Piece::Station) {
            sprite.color = daylight(sky.hour);
        }
    }
}
