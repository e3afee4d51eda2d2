//! A figure's cut-out parts, turned about their joints.

use bevy::prelude::*;

use super::poses::{Mood, Pose};
use crate::art::Picture;

/// In the figure's picture: between the soles, and the hips.
const FEET: Vec2 = Vec2::new(60.0, 124.0);
const HIPS: Vec2 = Vec2::new(60.0, 90.0);

#[derive(Component, Clone, Copy, PartialEq)]
pub enum Part {
    ArmBack,
    ForearmBack,
    ThighBack,
    ShinBack,
    ThighFront,
    ShinFront,
    Coat,
    Torso,
    Head(Mood),
    Hat,
    ArmFront,
    Gun,
    ForearmFront,
}

impl Part {
    /// From back to front.
    const ALL: [Part; 15] = {
        use Part::*;
        [
            ArmBack,
            ForearmBack,
            ThighBack,
            ShinBack,
            ThighFront,
            ShinFront,
            Coat,
            Torso,
            Head(Mood::Calm),
            Head(Mood::Ouch),
            Head(Mood::Glad),
            Hat,
            ArmFront,
            Gun,
            ForearmFront,
        ]
    };

    /// Its id in the picture, its joint, and what it hangs from.
    fn anatomy(self) -> (&'static str, [f32; 2], Option<Part>) {
        use Part::*;
        match self {
            ArmBack => ("arm-back", [65.0, 66.0], Some(Torso)),
            ForearmBack => ("forearm-back", [65.0, 79.0], Some(ArmBack)),
            ThighBack => ("thigh-back", [64.0, 90.0], None),
            ShinBack => ("shin-back", [64.0, 106.0], Some(ThighBack)),
            ThighFront => ("thigh-front", [56.0, 90.0], None),
            ShinFront => ("shin-front", [56.0, 106.0], Some(ThighFront)),
            Coat => ("coat", [60.0, 86.0], Some(Torso)),
            Torso => ("torso", [60.0, 90.0], None),
            Head(mood) => (["head", "head-ouch", "head-glad"][mood as usize], [60.0, 60.0], Some(Torso)),
            Hat => ("hat", [60.0, 34.0], Some(Head(Mood::Calm))),
            ArmFront => ("arm-front", [56.0, 66.0], Some(Torso)),
            Gun => ("gun", [56.0, 92.0], Some(ForearmFront)),
            ForearmFront => ("forearm-front", [56.0, 79.0], Some(ArmFront)),
        }
    }

    fn degrees(self, pose: &Pose) -> f32 {
        match self {
            Part::ArmBack => pose.back_arm.x,
            Part::ForearmBack => pose.back_arm.y,
            Part::ArmFront => pose.front_arm.x,
            Part::ForearmFront => pose.front_arm.y,
            Part::ThighBack => pose.back_leg.x,
            Part::ShinBack => pose.back_leg.y,
            Part::ThighFront => pose.front_leg.x,
            Part::ShinFront => pose.front_leg.y,
            Part::Coat => pose.coat + pose.lean * 0.6,
            Part::Torso => -pose.lean,
            Part::Head(_) => pose.head,
            Part::Hat => pose.hat * 1.4,
            Part::Gun => 0.0,
        }
    }

    /// Where its joint is from the feet, and its whole angle.
    fn place(self, pose: &Pose) -> (Vec2, f32) {
        let (_, joint, parent) = self.anatomy();
        let up = |offset: Vec2| Vec2::new(offset.x, -offset.y);
        let ((origin, angle), from) = match parent {
            Some(parent) => (parent.place(pose), parent.anatomy().1.into()),
            None => ((up(HIPS - FEET) + pose.shift, pose.spin.to_radians()), HIPS),
        };
        let jump = if self == Part::Hat { Vec2::new(-0.3, 1.0) * pose.hat } else { Vec2::ZERO };
        (
            origin + Vec2::from_angle(angle).rotate(up(Vec2::from(joint) - from)) + jump,
            angle + self.degrees(pose).to_radians(),
        )
    }
}

pub fn spawn_parts(figure: &mut ChildSpawnerCommands, name: &str) {
    for (order, part) in Part::ALL.into_iter().enumerate() {
        let (id, [x, y], _) = part.anatomy();
        figure.spawn((
            part,
            Picture::new(format!("figures/{name}")).part(id).pivot(x, y),
            Transform::from_xyz(0.0, 0.0, order as f32 * 0.01),
        ));
    }
}

pub fn pose(figures: Query<&Pose>, mut parts: Query<(&Part, &ChildOf, &mut Transform, &mut Sprite, &mut Visibility)>) {
    for (&part, figure, mut transform, mut sprite, mut visibility) in &mut parts {
        let Ok(pose) = figures.get(figure.parent()) else { continue };
        let (joint, angle) = part.place(pose);
        (transform.translation, transform.rotation) =
            (joint.extend(transform.translation.z), Quat::from_rotation_z(angle));
        sprite.color = Color::WHITE.with_alpha(pose.opacity);
        let shown = match part {
            Part::Head(mood) => mood == pose.mood,
            Part::Gun => pose.gun,
            _ => true,
        };
        visibility.set_if_neq(if shown { Visibility::Inherited } else { Visibility::Hidden });
    }
}
