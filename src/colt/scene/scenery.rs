//! The sky from morning to dusk, and the country going by.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    sprite::Anchor,
};

use super::{Journey, Lens, Set, Terrain, depth};
use crate::{art::Picture, ease};

const STRIP: f32 = 1600.0;
const TILES: usize = 4;

/// Where the slow changes have got to.
#[derive(Resource, Default)]
pub struct Sky {
    pub hour: f32,
    canyon: f32,
    bridge: f32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Country {
    Any,
    Desert,
    Canyon,
    /// Close by the line, so not beside a bridge.
    CanyonFloor,
    Gorge,
}

#[derive(Component, Clone, Copy)]
pub enum Backdrop {
    Zenith,
    Horizon,
    Sun,
    /// One of a row that repeats every `every` units and moves at this share of the train's speed.
    Passing {
        tile: usize,
        every: f32,
        share: f32,
        country: Country,
    },
}

fn by_hour(hour: f32, colours: [[u8; 3]; 5]) -> Color {
    let place = hour.clamp(0.0, 1.0) * 4.0;
    let colour = |index: usize| Srgba::from_u8_array_no_alpha(colours[index.min(4)]);
    colour(place as usize).mix(&colour(place as usize + 1), place.fract()).into()
}

/// The tint of the hour.
pub fn daylight(hour: f32) -> Color {
    by_hour(hour, [[255, 248, 240], [255, 255, 255], [255, 250, 236], [255, 228, 196], [226, 178, 170]])
}

pub fn spawn(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    commands.init_resource::<Sky>();
    let fade: Vec<u8> =
        (0..=255).flat_map(|row| [255, 255, 255, (ease::smooth(row as f32 / 255.0) * 255.0) as u8]).collect();
    let size = Extent3d { width: 1, height: 256, depth_or_array_layers: 1 };
    let fade = images.add(Image::new(
        size,
        TextureDimension::D2,
        fade,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    ));
    commands.spawn((Backdrop::Zenith, Sprite::default(), Transform::from_xyz(0.0, 0.0, depth::SKY)));
    commands.spawn((
        Backdrop::Horizon,
        Sprite::from_image(fade),
        Anchor::BOTTOM_CENTER,
        Transform::from_xyz(0.0, 120.0, depth::SKY + 1.0),
    ));
    commands.spawn((Backdrop::Sun, Picture::new("scenery/sun"), Transform::from_xyz(0.0, 0.0, depth::SKY + 2.0)));
    let layers = [
        ("clouds", 260.0, 330.0, STRIP, 0.015, Country::Any),
        ("desert-far", 420.0, -2.0, STRIP, 0.04, Country::Desert),
        ("canyon-far", 420.0, -2.0, STRIP, 0.06, Country::Canyon),
        ("desert-near", 420.0, -2.0, STRIP, 0.22, Country::Desert),
        ("canyon-near", 420.0, -2.0, STRIP, 0.25, Country::CanyonFloor),
        ("gorge", 0.0, 0.0, STRIP, 0.3, Country::Gorge),
        ("cactus", 110.0, 0.0, 1730.0, 0.6, Country::Desert),
        ("pole", 300.0, 0.0, 1450.0, 0.85, Country::Desert),
    ];
    for (layer, (name, foot, height, every, share, country)) in layers.into_iter().enumerate() {
        for tile in 0..TILES {
            let place = Transform::from_xyz(0.0, height, depth::FAR + layer as f32 * 0.5)
                .with_scale(Vec3::new(1.001, 1.0, 1.0));
            commands.spawn((
                Backdrop::Passing { tile, every, share, country },
                Picture::new(format!("scenery/{name}")).pivot(0.0, foot),
                place,
            ));
        }
    }
}

pub fn scroll(
    mut sky: ResMut<Sky>,
    (set, lens, journey, time): (Res<Set>, Res<Lens>, Res<Journey>, Res<Time>),
    mut backdrops: Query<(&Backdrop, &mut Transform, &mut Sprite, &mut Visibility)>,
) {
    let step = if set.cut || set.still { 1.0 } else { ease::approach(1.2, time.delta_secs()) };
    (sky.hour, sky.canyon) = (sky.hour.lerp(set.hour, step), sky.canyon.lerp(f32::from(u8::from(set.canyon)), step));
    sky.bridge = sky.bridge.lerp(f32::from(u8::from(set.terrain == Terrain::Bridge)), step);
    let view = lens.visible().inflate(20.0);
    let horizon =
        by_hour(sky.hour, [[252, 226, 190], [240, 236, 208], [244, 232, 190], [252, 200, 132], [250, 146, 92]]);
    for (&backdrop, mut transform, mut sprite, mut visibility) in &mut backdrops {
        match backdrop {
            Backdrop::Zenith => {
                sprite.color = by_hour(
                    sky.hour,
                    [[126, 178, 200], [96, 164, 206], [98, 160, 190], [108, 134, 166], [66, 62, 116]],
                );
                sprite.custom_size = Some(view.size());
                transform.translation = view.center().extend(depth::SKY);
            }
            Backdrop::Horizon => {
                (sprite.color, sprite.custom_size) = (horizon, Some(Vec2::new(view.width(), 560.0)));
                transform.translation = Vec3::new(view.center().x, 0.0, depth::SKY + 1.0);
            }
            Backdrop::Sun => {
                let height = 330.0 + 130.0 * ease::hop(0.14 + sky.hour * 0.86) - 70.0 * sky.hour;
                transform.translation =
                    Vec3::new(view.center().x + view.width() * (0.36 - 0.7 * sky.hour), height, depth::SKY + 2.0);
                sprite.color = Color::WHITE.mix(&horizon, sky.hour * 0.6);
            }
            Backdrop::Passing { tile, every, share, country } => {
                // What is far away also stays put when the camera pans.
                let travelled = journey.distance * f64::from(share) - f64::from(lens.centre * (1.0 - share) * 0.6);
                let first = view.min.x - (f64::from(view.min.x) + travelled).rem_euclid(every.into()) as f32;
                transform.translation.x = first + every * tile as f32;
                let alpha = match country {
                    Country::Any => 0.9,
                    Country::Desert => (2.0 - 2.0 * sky.canyon).min(1.0),
                    Country::Canyon => (2.0 * sky.canyon).min(1.0),
                    Country::CanyonFloor => (2.0 * sky.canyon).min(1.0) * (1.0 - sky.bridge),
                    Country::Gorge => f32::from(u8::from(journey.has(Terrain::Bridge))),
                };
                sprite.color = daylight(sky.hour).with_alpha(alpha);
                visibility.set_if_neq(if alpha > 0.02 && transform.translation.x < view.max.x {
                    Visibility::Visible
                } else {
                    Visibility::Hidden
                });
            }
        }
    }
}
