//! Every bullet leaves a hole in the wagon where it struck. They follow from the events, so skipping loses none.

use bevy::prelude::*;
use colt_rules::{Colt, Event, Space};
use tabletop::Game;

use crate::{
    art::Picture,
    colt::{
        layout::{self, ROOF},
        scene::{CarBody, Lit},
    },
    table::Playback,
};

/// The shots so far are counted from the deal.
#[derive(Component)]
pub struct BulletHole(usize);

/// Where each bullet that has been seen found its victim.
fn hits(playback: &Playback<Colt>) -> Vec<Space> {
    let (mut view, mut hits) = (playback.dealt_view().clone(), Vec::new());
    for event in playback.past() {
        if let Event::Deed(deed) = event {
            hits.extend(deed.wounded().iter().map(|bandit| view.table.board.rider(bandit).space));
        }
        Colt::follow(&mut view, event).expect("these have been shown");
    }
    hits
}

/// Scattered by the golden ratio, along the top of the wall or the edge of the roof.
fn place(space: Space, number: usize) -> Vec2 {
    let (room, scatter) = (layout::room(space).inflate(-12.0), |step: f32| (number as f32 * step).fract());
    let y = if space.roof { ROOF - 7.0 - 4.0 * scatter(0.382) } else { ROOF - 22.0 - 16.0 * scatter(0.755) };
    Vec2::new(room.min.x - layout::left(space.car) + room.width() * scatter(0.618), y)
}

pub fn mark_wagons(
    mut commands: Commands,
    playback: Res<Playback<Colt>>,
    (wagons, holes): (Query<(Entity, &CarBody)>, Query<(Entity, &BulletHole)>),
) {
    let board = &playback.table_view().table.board;
    let (wounds, made) =
        (board.aboard().iter().map(|bandit| usize::from(board.rider(bandit).wounds)).sum(), holes.iter().len());
    if made == wounds {
        return;
    }
    holes.iter().filter(|(_, hole)| hole.0 >= wounds).for_each(|(hole, _)| commands.entity(hole).despawn());
    for (number, space) in hits(&playback).into_iter().enumerate().skip(made) {
        for (wagon, _) in wagons.iter().filter(|(_, body)| body.car == space.car) {
            let at = Transform::from_translation(place(space, number + 1).extend(0.5)).with_scale(Vec3::splat(0.6));
            commands.spawn((BulletHole(number), Lit(space.car), Picture::new("fx/bullet-hole"), at, ChildOf(wagon)));
        }
    }
}
