//! A figure's cut-out parts, with the light on their rims and a shadow at their feet.

use bevy::prelude::*;
use missions::Prize;

use super::{
    figures::{Figure, Trail},
    light::Light,
    showing::Showing,
};
use crate::{
    art::Picture,
    colt::{
        act::Role,
        acting::{Part, Pose},
        layout::{FLOOR, ROOF, UPSTAGE},
        who::Who,
    },
};

/// The same part as a plain shape, just behind the figure and a little toward the light.
#[derive(Component)]
pub struct Rim;

#[derive(Component, Clone, Copy, PartialEq)]
pub enum Underfoot {
    Shadow,
    /// Marks whoever acts.
    Ring,
}

pub fn spawn(figure: &mut ChildSpawnerCommands, who: Who, hat: Option<Prize>) {
    for (order, part) in Part::all().enumerate() {
        let (id, [x, y], _) = part.anatomy();
        let hat = hat.filter(|_| part == Part::Hat).map(|hat| format!("hats/{}", hat.id));
        let picture = Picture::new(hat.unwrap_or_else(|| format!("figures/{}", who.name()))).part(id).pivot(x, y);
        if part.is_outline() {
            figure.spawn((part, Rim, picture.clone().silhouette(), Transform::from_xyz(0.0, 0.0, 0.05)));
        }
        figure.spawn((part, picture, Transform::from_xyz(0.0, 0.0, 0.1 + order as f32 * 0.01)));
    }
    figure.spawn((Underfoot::Shadow, Picture::new("fx/shadow")));
    figure.spawn((Underfoot::Ring, Picture::new("fx/ring"), Transform::from_xyz(0.0, 0.0, 0.01)));
}

/// With the hat, the coat and the hair where their spring has them.
fn trailing(pose: &Pose, lag: Vec2) -> Pose {
    Pose {
        coat: (pose.coat + lag.x * 1.5 - lag.y.max(0.0)).clamp(-55.0, 45.0),
        hair: (pose.hair + lag.x * 1.9 - lag.y.max(0.0) * 1.5).clamp(-75.0, 22.0),
        hat: pose.hat + (lag.y * 0.45 - lag.x * 0.08).clamp(-1.0, 7.0),
        ..*pose
    }
}

pub fn pose(
    (showing, light): (Res<Showing>, Res<Light>),
    figures: Query<(&Figure, &Pose, &Trail, &Children)>,
    mut parts: Query<(&Part, Has<Rim>, &mut Transform, &mut Sprite, &mut Visibility)>,
) {
    for (figure, pose, trail, children) in &figures {
        let (pose, lighting) = (trailing(pose, trail.lag), light.on_figure(figure));
        let wounds = if let Who::Bandit(bandit) = figure.who { showing.wounds(bandit) } else { 0 };
        let mut parts = parts.iter_many_mut(children);
        while let Some((&part, rim, mut transform, mut sprite, mut visibility)) = parts.fetch_next() {
            let shows = part.shows(&pose, wounds);
            visibility.set_if_neq(if shows { Visibility::Inherited } else { Visibility::Hidden });
            if !shows {
                continue;
            }
            let (joint, angle) = part.place(&pose);
            let toward_light = if rim { lighting.rim_offset * Vec2::new(figure.facing, 1.0) } else { Vec2::ZERO };
            transform.translation = (joint + toward_light).extend(transform.translation.z);
            transform.rotation = Quat::from_rotation_z(angle);
            // A rim would show through a figure that fades.
            let rim_colour = lighting.rim.with_alpha(lighting.rim.alpha() * pose.opacity.clamp(0.0, 1.0).powi(6));
            sprite.color = if rim { rim_colour } else { lighting.tint.with_alpha(pose.opacity) };
        }
    }
}

pub fn ground(
    (showing, time): (Res<Showing>, Res<Time>),
    mut figures: Query<(&Figure, &Pose, &mut Transform), Without<Underfoot>>,
    mut marks: Query<(&Underfoot, &ChildOf, &mut Transform, &mut Sprite)>,
) {
    for (&mark, figure, mut transform, mut sprite) in &mut marks {
        let Ok((figure, pose, _)) = figures.get(figure.parent()) else { continue };
        let level = if figure.feet.y >= ROOF - 1.0 { ROOF } else { FLOOR.min(figure.feet.y) };
        let height = (figure.feet.y - level - UPSTAGE).max(0.0);
        transform.translation = (Vec2::new(pose.shift.x, -height) / pose.stretch()).extend(transform.translation.z);
        let grounded = (1.0 - (height + pose.shift.y.max(0.0)) / 60.0).max(0.0) * pose.opacity;
        let mut alpha = if sprite.is_added() { 0.0 } else { sprite.color.alpha() };
        let acting = showing.role(figure.who) == Some(Role::Actor) && figure.size == 1.0;
        showing.ease(&mut alpha, grounded * f32::from(mark == Underfoot::Shadow || acting), 14.0, &time);
        sprite.color = Color::srgb(1.0, 0.87, 0.3).with_alpha(alpha);
        transform.scale = Vec3::splat(0.75);
    }
    for (_, pose, mut transform) in &mut figures {
        transform.scale *= pose.stretch().extend(1.0);
    }
}
