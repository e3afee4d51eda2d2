//! The sky from morning to dusk, and the country going by.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    sprite::Anchor,
};

use super::{
    journey::Journey,
    lens::Lens,
    light::{Light, by_hour},
    showing::{OnTrain, Showing, Terrain},
};
use crate::{art::Picture, colt::layout::depth, timeline::ease};

const STRIP: f32 = 1600.0;
const TILES: usize = 4;
const HORIZON: f32 = 560.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Country {
    Sky,
    Night,
    Desert,
    /// Pale, so that it never seems to grow out of a head.
    Lineside,
    Canyon,
    /// Close by the line, so not beside a bridge.
    CanyonFloor,
    Gorge,
    /// In front of the train, on open ground.
    Foreground,
}

/// A row of one picture, which repeats and moves at a share of the train's speed.
#[derive(Clone, Copy)]
pub struct Row {
    name: &'static str,
    /// The line of the picture that lies at `height`.
    foot: f32,
    height: f32,
    every: f32,
    share: f32,
    country: Country,
}

/// From back to front.
const ROWS: [Row; 11] = {
    const fn row(name: &'static str, foot: f32, height: f32, every: f32, share: f32, country: Country) -> Row {
        Row { name, foot, height, every, share, country }
    }
    [
        row("stars", 400.0, 250.0, STRIP, 0.002, Country::Night),
        row("clouds", 260.0, 250.0, STRIP, 0.015, Country::Sky),
        row("birds", 70.0, 340.0, 2300.0, 0.07, Country::Sky),
        row("desert-far", 420.0, -2.0, STRIP, 0.04, Country::Desert),
        row("canyon-far", 420.0, -2.0, STRIP, 0.06, Country::Canyon),
        row("desert-near", 420.0, -2.0, STRIP, 0.22, Country::Desert),
        row("canyon-near", 420.0, -2.0, STRIP, 0.25, Country::CanyonFloor),
        row("gorge", 0.0, 0.0, STRIP, 0.3, Country::Gorge),
        row("cactus", 110.0, 0.0, 1730.0, 0.6, Country::Desert),
        row("pole", 300.0, -60.0, 1450.0, 0.7, Country::Lineside),
        row("scrub", 110.0, -104.0, STRIP, 1.3, Country::Foreground),
    ]
};

#[derive(Component, Clone, Copy)]
#[require(DespawnOnExit<OnTrain> = DespawnOnExit(OnTrain))]
pub enum Backdrop {
    Zenith,
    Horizon,
    Sun,
    Passing(Row, usize),
}

/// How far each change of country has got, from 0 to 1.
#[derive(Default)]
pub struct Changes {
    canyon: f32,
    bridge: f32,
    open_ground: f32,
}

pub fn spawn(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    let fade = (0..=255).flat_map(|row| [255, 255, 255, (ease::smooth(row as f32 / 255.0) * 255.0) as u8]).collect();
    let size = Extent3d { width: 1, height: 256, depth_or_array_layers: 1 };
    let fade =
        Image::new(size, TextureDimension::D2, fade, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD);
    commands.spawn((Backdrop::Zenith, Sprite::default()));
    commands.spawn((Backdrop::Horizon, Sprite::from_image(images.add(fade)), Anchor::BOTTOM_CENTER));
    commands.spawn((Backdrop::Sun, Picture::new("scenery/sun").glow()));
    for (order, row) in ROWS.into_iter().enumerate() {
        let z = if row.country == Country::Foreground { depth::FOREGROUND } else { depth::FAR + order as f32 * 0.5 };
        let place = Transform::from_xyz(0.0, row.height, z).with_scale(Vec3::new(1.001, 1.0, 1.0));
        let picture = Picture::new(format!("scenery/{}", row.name)).pivot(0.0, row.foot);
        commands.spawn_batch((0..TILES).map(move |tile| (Backdrop::Passing(row, tile), picture.clone(), place)));
    }
}

pub fn scroll(
    mut changes: Local<Changes>,
    (showing, light, lens, journey, time): (Res<Showing>, Res<Light>, Res<Lens>, Res<Journey>, Res<Time>),
    mut backdrops: Query<(&Backdrop, &mut Transform, &mut Sprite, &mut Visibility)>,
) {
    let (setting, slowly) = (showing.setting, if showing.still { f32::MAX } else { 1.2 });
    let on_ground = !(journey.has(Terrain::Bridge) || journey.has(Terrain::Tunnel) || setting.arrived);
    showing.ease(&mut changes.canyon, setting.canyon.into(), slowly, &time);
    showing.ease(&mut changes.bridge, (setting.terrain == Terrain::Bridge).into(), slowly, &time);
    showing.ease(&mut changes.open_ground, on_ground.into(), slowly.max(8.0), &time);
    let (view, hour) = (lens.visible().inflate(20.0), light.hour);
    let horizon = by_hour(hour, [[252, 226, 190], [240, 236, 208], [244, 232, 190], [252, 200, 132], [250, 146, 92]]);
    let zenith = by_hour(hour, [[126, 178, 200], [96, 164, 206], [98, 160, 190], [108, 134, 166], [52, 48, 104]]);
    for (&backdrop, mut transform, mut sprite, mut visibility) in &mut backdrops {
        match backdrop {
            Backdrop::Zenith => {
                (sprite.color, sprite.custom_size) = (zenith, Some(view.size()));
                transform.translation = view.center().extend(depth::SKY);
            }
            Backdrop::Horizon => {
                (sprite.color, sprite.custom_size) = (horizon, Some(Vec2::new(view.width(), HORIZON)));
                transform.translation = Vec3::new(view.center().x, 0.0, depth::SKY + 1.0);
            }
            Backdrop::Sun => {
                let height = 330.0 + 130.0 * ease::hop(0.14 + hour * 0.86) - 70.0 * hour;
                transform.translation =
                    Vec3::new(view.center().x + view.width() * (0.36 - 0.7 * hour), height, depth::SKY + 2.0);
                sprite.color = Color::WHITE.mix(&horizon, hour * 0.6);
            }
            Backdrop::Passing(Row { every, share, country, .. }, tile) => {
                // What is far away also stays put when the camera pans.
                let travelled = journey.distance * f64::from(share) - f64::from(lens.centre.x * (1.0 - share) * 0.6);
                let first = view.min.x - (f64::from(view.min.x) + travelled).rem_euclid(every.into()) as f32;
                transform.translation.x = first + every * tile as f32;
                let (desert, canyon) = ((2.0 - 2.0 * changes.canyon).min(1.0), (2.0 * changes.canyon).min(1.0));
                let alpha = match country {
                    Country::Sky => 0.9,
                    Country::Night => ease::smooth((hour - 0.75) * 4.0),
                    Country::Desert => desert,
                    Country::Lineside => desert * 0.35,
                    Country::Canyon => canyon,
                    Country::CanyonFloor => canyon * (1.0 - changes.bridge),
                    Country::Gorge => journey.has(Terrain::Bridge).into(),
                    Country::Foreground => changes.open_ground,
                };
                sprite.color =
                    if country == Country::Night { Color::WHITE } else { light.daylight() }.with_alpha(alpha);
                let shown = alpha > 0.02 && transform.translation.x < view.max.x;
                visibility.set_if_neq(if shown { Visibility::Visible } else { Visibility::Hidden });
            }
        }
    }
}
