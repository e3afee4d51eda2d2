//! The line that the train runs on: stretches of ground, bridge and tunnel, and the station at its end.

use bevy::{prelude::*, sprite::Anchor};

use super::{
    journey::{Journey, STRETCH, STRETCHES},
    light::Light,
    showing::{OnTrain, Showing, Terrain},
};
use crate::{
    art::Picture,
    colt::layout::{self, depth},
};

const SAND: Color = Color::srgb_u8(0xc9, 0x93, 0x55);
const ROCK: Color = Color::srgb_u8(0x1a, 0x13, 0x1a);
/// The tunnel's wall is drawn as if by its lanterns, and is darkened to this.
const GLOOM: Color = Color::srgb(0.62, 0.58, 0.66);

#[derive(Component, Clone, Copy)]
#[require(DespawnOnExit<OnTrain> = DespawnOnExit(OnTrain), Visibility::Hidden)]
pub enum Piece {
    Bed(usize),
    /// Fills a tall screen below the bed's own picture.
    Below(usize),
    Wall(usize),
    /// Fills it round the wall's.
    Rock(usize),
    Mouth(usize),
    Station,
}

pub fn spawn(mut commands: Commands) {
    let at = |z: f32| Transform::from_xyz(0.0, 0.0, z);
    let block = |colour, rect: Rect| (Sprite::from_color(colour, rect.size()), Anchor(-rect.center() / rect.size()));
    commands.spawn((Piece::Station, Picture::new("scenery/station").pivot(800.0, 420.0), at(depth::TRACK - 2.0)));
    for index in 0..STRETCHES {
        let (wall, mouth) = (Picture::new("scenery/tunnel"), Picture::new("scenery/tunnel-mouth"));
        commands.spawn((Piece::Below(index), block(SAND, Rect::new(0.0, -1400.0, STRETCH, -236.0)), at(depth::TRACK)));
        commands.spawn((Piece::Bed(index), bed(Terrain::Ground), at(depth::TRACK + 1.0)));
        commands.spawn((
            Piece::Rock(index),
            block(ROCK, Rect::new(0.0, -1400.0, STRETCH, 2400.0)),
            at(depth::TRACK + 1.5),
        ));
        commands.spawn((Piece::Wall(index), wall.pivot(0.0, 660.0), at(depth::TRACK + 2.0)));
        commands.spawn((Piece::Mouth(index), mouth.pivot(180.0, 660.0), at(depth::FOREGROUND + 2.0)));
    }
}

pub fn bed(terrain: Terrain) -> Picture {
    Picture::new(if terrain == Terrain::Bridge { "scenery/bridge" } else { "scenery/ground" }).pivot(0.0, 0.0)
}

pub fn lay(
    (journey, showing, light): (Res<Journey>, Res<Showing>, Res<Light>),
    mut pieces: Query<(&Piece, &mut Transform, &mut Visibility, &mut Sprite, Option<&mut Picture>)>,
) {
    let terrain = |index: usize| journey.stretches.get(index).copied();
    let tunnel = |index: usize| terrain(index) == Some(Terrain::Tunnel);
    for (&piece, mut transform, mut visibility, mut sprite, picture) in &mut pieces {
        let (index, shown) = match piece {
            Piece::Bed(index) | Piece::Below(index) => (index, terrain(index).is_some() && !tunnel(index)),
            Piece::Wall(index) | Piece::Rock(index) => (index, tunnel(index)),
            Piece::Mouth(index) => (index, index > 0 && terrain(index).is_some() && tunnel(index) != tunnel(index - 1)),
            Piece::Station => (0, journey.station.is_some()),
        };
        visibility.set_if_neq(if shown { Visibility::Visible } else { Visibility::Hidden });
        if !shown {
            continue;
        }
        transform.translation.x = match piece {
            Piece::Station => layout::whole_train(&showing.table.board).center().x + journey.station.unwrap_or(0.0),
            _ => journey.start + STRETCH * index as f32,
        };
        // A hair's overlap, or the sky shows between stretches.
        transform.scale.x = if matches!(piece, Piece::Bed(_) | Piece::Wall(_)) { 1.002 } else { 1.0 };
        if let (Piece::Bed(_), Some(mut picture)) = (piece, picture) {
            picture.set_if_neq(bed(terrain(index).unwrap_or_default()));
        }
        sprite.color = match piece {
            Piece::Bed(_) | Piece::Mouth(_) | Piece::Station => light.daylight(),
            Piece::Below(_) => {
                LinearRgba::from_vec4(SAND.to_linear().to_vec4() * light.daylight().to_linear().to_vec4()).into()
            }
            Piece::Wall(_) => GLOOM,
            Piece::Rock(_) => ROCK,
        };
    }
}
