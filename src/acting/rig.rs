//! A figure's cut-out parts, and where a pose puts them.

use bevy::prelude::*;

use super::pose::{Mood, Pose};

/// In the figure's picture.
const FEET: Vec2 = Vec2::new(60.0, 124.0);
const HIPS: Vec2 = Vec2::new(60.0, 90.0);
/// From the hand that holds the gun.
const BARREL: Vec2 = Vec2::new(2.0, -22.0);

#[derive(Component, Clone, Copy, PartialEq)]
pub enum Part {
    ArmBack,
    Prop,
    ForearmBack,
    ThighBack,
    ShinBack,
    ThighFront,
    ShinFront,
    Coat,
    Hair,
    Torso,
    Bandage,
    Head(Mood),
    Plaster,
    Hat,
    HatHoles,
    ArmFront,
    Gun,
    ForearmFront,
}

impl Part {
    /// From back to front.
    pub fn all() -> impl Iterator<Item = Part> {
        use {Mood::*, Part::*};
        [ArmBack, Prop, ForearmBack, ThighBack, ShinBack, ThighFront, ShinFront, Coat, Hair, Torso, Bandage]
            .into_iter()
            .chain([Calm, Ouch, Glad, Grit, Shock, Sad].map(Head))
            .chain([Plaster, Hat, HatHoles, ArmFront, Gun, ForearmFront])
    }

    /// Its id in the picture, its joint, and what it hangs from.
    pub fn anatomy(self) -> (&'static str, [f32; 2], Option<Part>) {
        use Part::*;
        const HEADS: [&str; 6] = ["head", "head-ouch", "head-glad", "head-grit", "head-shock", "head-sad"];
        match self {
            ArmBack => ("arm-back", [65.0, 66.0], Some(Torso)),
            Prop => ("prop", [65.0, 92.0], Some(ForearmBack)),
            ForearmBack => ("forearm-back", [65.0, 79.0], Some(ArmBack)),
            ThighBack => ("thigh-back", [64.0, 90.0], None),
            ShinBack => ("shin-back", [64.0, 106.0], Some(ThighBack)),
            ThighFront => ("thigh-front", [56.0, 90.0], None),
            ShinFront => ("shin-front", [56.0, 106.0], Some(ThighFront)),
            Coat => ("coat", [60.0, 86.0], Some(Torso)),
            Hair => ("hair", [52.0, 42.0], Some(Head(Mood::Calm))),
            Torso => ("torso", [60.0, 90.0], None),
            Bandage => ("wound-1", [60.0, 90.0], Some(Torso)),
            Head(mood) => (HEADS[mood as usize], [60.0, 60.0], Some(Torso)),
            Plaster => ("wound-3", [60.0, 60.0], Some(Head(Mood::Calm))),
            Hat => ("hat", [60.0, 34.0], Some(Head(Mood::Calm))),
            HatHoles => ("wound-2", [60.0, 34.0], Some(Hat)),
            ArmFront => ("arm-front", [56.0, 66.0], Some(Torso)),
            Gun => ("gun", [56.0, 92.0], Some(ForearmFront)),
            ForearmFront => ("forearm-front", [56.0, 79.0], Some(ArmFront)),
        }
    }

    pub fn shows(self, pose: &Pose, wounds: u8) -> bool {
        match self {
            Part::Head(mood) => mood == pose.mood,
            Part::Gun => pose.gun,
            Part::Prop => pose.prop,
            Part::Bandage => wounds >= 1,
            Part::HatHoles => wounds >= 2,
            Part::Plaster => wounds >= 3,
            _ => true,
        }
    }

    /// Whether it is ever at the edge of the figure's shape.
    pub fn is_outline(self) -> bool {
        !matches!(self, Part::Bandage | Part::Plaster | Part::HatHoles | Part::ArmFront | Part::Prop)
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
            Part::Hair => pose.hair,
            Part::Torso => -pose.lean,
            Part::Head(_) => pose.head,
            Part::Hat => pose.hat * 1.4,
            Part::Gun | Part::Prop | Part::Bandage | Part::Plaster | Part::HatHoles => 0.0,
        }
    }

    /// Where its joint is from the feet, and its whole angle.
    pub fn place(self, pose: &Pose) -> (Vec2, f32) {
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

/// From the feet of a figure that faces right: the hand that punches and takes.
pub fn hand(pose: &Pose) -> Vec2 {
    Part::Prop.place(pose).0 * pose.stretch()
}

pub fn muzzle(pose: &Pose) -> Vec2 {
    let (grip, angle) = Part::Gun.place(pose);
    (grip + Vec2::from_angle(angle).rotate(BARREL)) * pose.stretch()
}
