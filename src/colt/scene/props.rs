//! Props in flight.

use bevy::prelude::*;

use super::{
    figures::Figure,
    light::Light,
    showing::{OnTrain, Showing, Terrain},
    track,
};
use crate::{
    art::{Picture, Sprites},
    assets,
    colt::{
        act::Act,
        acting::{self, Pose},
        prop::{Path, Prop},
    },
    timeline::ease,
};

const TRACER: f32 = 4.5;
/// What is held up must not hide the face behind it.
const AT_ARMS_LENGTH: Vec2 = Vec2::new(14.0, 4.0);

#[derive(Component)]
#[require(DespawnOnExit<OnTrain> = DespawnOnExit(OnTrain))]
pub struct Life {
    age: f32,
    seconds: f32,
    /// It belongs to the scenery, and takes no notice of the playback.
    ambient: bool,
}

pub fn ambient(prop: Prop, seconds: f32) -> impl Bundle {
    let unseen = Transform::from_xyz(0.0, 0.0, prop.depth).with_scale(Vec3::ZERO);
    (Picture::new(prop.picture.unwrap_or_default()), prop, Life { age: 0.0, seconds, ambient: true }, unseen)
}

/// A flash lasts a few frames, too few to wait for its picture.
pub fn prepare(mut sprites: ResMut<Sprites>, images: Res<Assets<Image>>) {
    let all = |folder: &'static str| {
        assets::list(&format!("art/{folder}"), ".svg")
            .into_iter()
            .map(move |(name, _)| Picture::new(format!("{folder}/{name}")))
    };
    let others = ["scenery/tumbleweed", "cards/back"].map(Picture::new);
    for picture in all("fx").chain(all("loot")).chain(others).chain([track::bed(Terrain::Bridge)]) {
        sprites.prepare(&picture, &images);
    }
}

pub fn spawn(mut commands: Commands, showing: Res<Showing>) {
    for (order, cue) in showing.fresh_cues().iter().enumerate() {
        let Act::Prop(prop) = &cue.act else { continue };
        // However slow the frame, a prop is seen once.
        let life = Life { age: (showing.time - cue.at).min(cue.seconds * 0.5), seconds: cue.seconds, ambient: false };
        let place = Transform::from_xyz(0.0, 0.0, prop.depth + cue.at * 0.1 + order as f32 * 0.001);
        let mut entity = commands.spawn((prop.clone(), life, place));
        match prop.picture {
            Some(picture) => entity.insert(Picture::new(picture)),
            None => entity.insert(Sprite::from_color(prop.tint, Vec2::new(prop.from.distance(prop.to), TRACER))),
        };
    }
}

pub fn fly(
    mut commands: Commands,
    (showing, light, time): (Res<Showing>, Res<Light>, Res<Time>),
    figures: Query<(&Figure, &Pose)>,
    mut props: Query<(Entity, &Prop, &mut Life, &mut Transform, &mut Sprite)>,
) {
    for (entity, prop, mut life, mut transform, mut sprite) in &mut props {
        if !life.is_added() {
            life.age += time.delta_secs() * if life.ambient { 1.0 } else { showing.rate };
        }
        let t = life.age / life.seconds;
        if t >= 1.0 || showing.cut && !life.ambient && !life.is_added() {
            commands.entity(entity).despawn();
            continue;
        }
        let holder = figures.iter().find(|(figure, _)| matches!(prop.path, Path::InHand(who) if who == figure.who));
        let hand = holder.map(|(figure, pose)| {
            figure.feet + (acting::hand(pose) + AT_ARMS_LENGTH) * Vec2::new(figure.facing, 1.0) * figure.size
        });
        let (place, angle) = match prop.picture {
            Some(_) => (hand.unwrap_or(prop.place(t)), prop.angle.0.lerp(prop.angle.1, t)),
            None => (prop.from.midpoint(prop.to), (prop.to - prop.from).to_angle()),
        };
        let size = prop.size.0.lerp(prop.size.1, ease::out(t)) * holder.map_or(1.0, |(figure, _)| figure.size);
        *transform = Transform {
            translation: place.extend(transform.translation.z),
            rotation: Quat::from_rotation_z(angle),
            scale: Vec3::new(size, size, 1.0),
        };
        sprite.color = match (life.ambient, prop.fades) {
            (true, _) => light.at(place).with_alpha(0.85 * (1.0 - t) * (1.0 - t.powi(3))),
            (false, true) => prop.tint.with_alpha(prop.tint.alpha() * (1.0 - t.powi(5))),
            (false, false) => prop.tint,
        };
    }
}
