//! Short-lived things: smoke, flashes, coins, and whatever is thrown.

use bevy::prelude::*;
use colt_rules::Colt;

use super::{Set, Terrain, depth, track};
use crate::{
    app::Pace,
    art::{Picture, Sprites},
    assets,
    colt::film::Act,
    ease,
    table::Play,
};

#[derive(Clone, Copy, Debug)]
pub enum Path {
    Straight,
    /// Thrown, rising this high above the straight line.
    Arc(f32),
    /// Fast, then hanging in the air.
    Burst,
    /// Up first, then back on the wind.
    Billow,
    /// Along the ground in this many hops.
    Bounce(f32),
}

#[derive(Component, Clone, Debug)]
pub struct Prop {
    /// `None` is a streak of light from `from` to `to`.
    picture: Option<&'static str>,
    from: Vec2,
    to: Vec2,
    path: Path,
    size: (f32, f32),
    angle: (f32, f32),
    fades: bool,
    tint: Color,
    depth: f32,
}

#[derive(Component)]
pub struct Life {
    age: f32,
    seconds: f32,
    /// It belongs to the scenery, and takes no notice of the playback.
    ambient: bool,
}

impl Prop {
    pub fn new(picture: &'static str, at: Vec2) -> Prop {
        Prop {
            picture: Some(picture),
            from: at,
            to: at,
            path: Path::Straight,
            size: (1.0, 1.0),
            angle: (0.0, 0.0),
            fades: false,
            tint: Color::WHITE,
            depth: depth::PROPS,
        }
    }

    pub fn tracer(from: Vec2, to: Vec2) -> Prop {
        Prop { picture: None, to, tint: Color::srgb(1.0, 0.95, 0.6), ..Prop::new("", from) }.fading()
    }

    pub fn to(self, to: Vec2, path: Path) -> Prop {
        Prop { to, path, ..self }
    }

    pub fn size(self, first: f32, last: f32) -> Prop {
        Prop { size: (first, last), ..self }
    }

    pub fn facing(self, angle: f32) -> Prop {
        Prop { angle: (angle, angle), ..self }
    }

    pub fn spin(self, radians: f32) -> Prop {
        Prop { angle: (self.angle.0, self.angle.0 + radians), ..self }
    }

    pub fn fading(self) -> Prop {
        Prop { fades: true, ..self }
    }

    pub fn tinted(self, tint: Color) -> Prop {
        Prop { tint, ..self }
    }

    pub fn behind_figures(self) -> Prop {
        Prop { depth: depth::FIGURES - 4.0, ..self }
    }

    pub fn behind_train(self) -> Prop {
        Prop { depth: depth::TRAIN - 4.0, ..self }
    }

    pub(super) fn ambient(self, seconds: f32, z: f32) -> impl Bundle {
        (
            Picture::new(self.picture.unwrap_or_default()),
            self,
            Life { age: 0.0, seconds, ambient: true },
            Transform::from_xyz(0.0, 0.0, z).with_scale(Vec3::ZERO),
        )
    }

    fn place(&self, t: f32) -> Vec2 {
        match self.path {
            Path::Straight => self.from.lerp(self.to, t),
            Path::Arc(height) => self.from.lerp(self.to, t) + Vec2::Y * height * ease::hop(t),
            Path::Burst => self.from.lerp(self.to, ease::out(t)),
            Path::Billow => self.from + (self.to - self.from) * Vec2::new(t.powf(1.3), ease::out(t)),
            Path::Bounce(hops) => self.from.lerp(self.to, t) + Vec2::Y * 26.0 * ease::hop((t * hops).fract()),
        }
    }
}

/// A flash lasts a few frames, too few to wait for its picture.
pub fn prepare(mut sprites: ResMut<Sprites>, images: Res<Assets<Image>>) {
    let named = |folder: &'static str| {
        assets::list(&format!("art/{folder}"), ".svg")
            .into_iter()
            .map(move |(name, _)| Picture::new(format!("{folder}/{name}")))
    };
    for picture in named("fx")
        .chain(named("loot"))
        .chain(["scenery/tumbleweed", "cards/back"].map(Picture::new))
        .chain([track::bed(Terrain::Bridge)])
    {
        sprites.prepare(&picture, &images);
    }
}

pub fn spawn(mut commands: Commands, play: Option<Res<Play<Colt>>>) {
    let Some(play) = play else { return };
    let now = play.beat().map_or(0.0, |(_, time)| time);
    for (order, cue) in play.fresh_cues().enumerate() {
        let Act::Prop(prop) = &cue.act else { continue };
        // However slow the frame, a prop is seen once.
        let life = Life { age: (now - cue.at).min(cue.seconds * 0.5), seconds: cue.seconds, ambient: false };
        let mut entity = commands.spawn((
            prop.clone(),
            life,
            Transform::from_xyz(0.0, 0.0, prop.depth + cue.at * 0.1 + order as f32 * 0.001),
        ));
        match prop.picture {
            Some(picture) => entity.insert(Picture::new(picture)),
            None => entity.insert(Sprite::from_color(prop.tint, Vec2::new(prop.from.distance(prop.to), 4.0))),
        };
    }
}

pub fn fly(
    mut commands: Commands,
    (set, pace, time): (Res<Set>, Res<Pace>, Res<Time>),
    mut props: Query<(Entity, &Prop, &mut Life, &mut Transform, &mut Sprite)>,
) {
    for (entity, prop, mut life, mut transform, mut sprite) in &mut props {
        if !life.is_added() {
            life.age += time.delta_secs() * if life.ambient { 1.0 } else { pace.playback };
        }
        let t = life.age / life.seconds;
        if t >= 1.0 || set.cut && !life.ambient {
            commands.entity(entity).despawn();
            continue;
        }
        let (place, angle) = match prop.picture {
            Some(_) => (prop.place(t), prop.angle.0.lerp(prop.angle.1, t)),
            None => (prop.from.midpoint(prop.to), (prop.to - prop.from).to_angle()),
        };
        let size = prop.size.0.lerp(prop.size.1, ease::out(t));
        *transform = Transform {
            translation: place.extend(transform.translation.z),
            rotation: Quat::from_rotation_z(angle),
            scale: Vec3::new(size, size, 1.0),
        };
        sprite.color = prop.tint.with_alpha(if prop.fades {
            prop.tint.alpha() * (1.0 - t * t * t) * if life.ambient { 0.85 * (1.0 - t) } else { 1.0 }
        } else {
            1.0
        });
    }
}
