//! The planks of the station's platform.

use bevy::prelude::*;

use super::{
    journey::Journey,
    lens::Lens,
    light::Light,
    platform::DECK,
    showing::{OnTrain, Showing},
};
use crate::{
    art::Picture,
    colt::layout::{self, depth},
};

const STRIP: f32 = 1600.0;

/// One of the strips side by side, from -1 to 1.
#[derive(Component)]
pub struct Strip(f32);

pub fn spawn(mut commands: Commands) {
    for tile in [-1.0, 0.0, 1.0] {
        let picture = Picture::new("scenery/platform").pivot(STRIP / 2.0, 30.0);
        commands.spawn((Strip(tile), picture, Visibility::Hidden, DespawnOnExit(OnTrain)));
    }
}

pub fn lay(
    (showing, journey, light, lens): (Res<Showing>, Res<Journey>, Res<Light>, Res<Lens>),
    mut strips: Query<(&Strip, &mut Transform, &mut Sprite, &mut Visibility)>,
) {
    for (&Strip(tile), mut transform, mut sprite, mut visibility) in &mut strips {
        visibility.set_if_neq(if journey.station.is_some() { Visibility::Visible } else { Visibility::Hidden });
        let Some(ahead) = journey.station else { continue };
        // Its near end must come into the picture with the station, not be there at once.
        let x = layout::whole_train(&showing.table.board).center().x + ahead * 1.6 + tile * STRIP;
        // Deep enough to reach the foot of any screen.
        let deep = ((DECK - lens.visible().min.y) / 165.0).max(1.0);
        *transform = Transform::from_xyz(x, DECK, depth::PLATFORM).with_scale(Vec3::new(1.001, deep, 1.0));
        sprite.color = light.daylight().mix(&Color::WHITE, 0.3);
    }
}
