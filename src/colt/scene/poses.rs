//! How a figure stands: its joints, and the key poses that clips run through.

use bevy::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Calm,
    Ouch,
    Glad,
}

/// Degrees, for a figure facing right. A limb is its upper and lower joint, and positive swings it forward.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub front_arm: Vec2,
    pub back_arm: Vec2,
    pub front_leg: Vec2,
    pub back_leg: Vec2,
    /// Forward, from the hips.
    pub lean: f32,
    /// Positive looks up.
    pub head: f32,
    pub coat: f32,
    /// The whole body: moved in units, and turned backward about the hips.
    pub shift: Vec2,
    pub spin: f32,
    /// How far the hat has jumped.
    pub hat: f32,
    pub opacity: f32,
    pub gun: bool,
    pub mood: Mood,
}

pub(super) const fn v(upper: f32, lower: f32) -> Vec2 {
    Vec2::new(upper, lower)
}

pub(super) const STAND: Pose = Pose {
    front_arm: v(-8.0, 18.0),
    back_arm: v(8.0, 22.0),
    front_leg: v(-5.0, 0.0),
    back_leg: v(7.0, -4.0),
    lean: 0.0,
    head: 0.0,
    coat: 0.0,
    shift: Vec2::ZERO,
    spin: 0.0,
    hat: 0.0,
    opacity: 1.0,
    gun: false,
    mood: Mood::Calm,
};
pub(super) const BRACED: Pose =
    Pose { front_leg: v(-22.0, -4.0), back_leg: v(26.0, -22.0), shift: v(0.0, -3.0), ..STAND };
pub(super) const CROUCH: Pose = Pose {
    front_leg: v(48.0, -92.0),
    back_leg: v(66.0, -98.0),
    shift: v(-2.0, -11.0),
    lean: 26.0,
    head: 10.0,
    ..STAND
};
pub(super) const SHRUG: Pose =
    Pose { front_arm: v(-42.0, -62.0), back_arm: v(48.0, 66.0), head: -9.0, lean: -4.0, ..STAND };
pub(super) const HIT: Pose = Pose {
    lean: -26.0,
    head: 22.0,
    front_arm: v(-75.0, -30.0),
    back_arm: v(100.0, 35.0),
    front_leg: v(12.0, -20.0),
    back_leg: v(44.0, -24.0),
    shift: v(-11.0, 5.0),
    hat: 20.0,
    coat: 24.0,
    mood: Mood::Ouch,
    ..STAND
};
pub(super) const SPRAWL: Pose = Pose {
    spin: 78.0,
    shift: v(0.0, -22.0),
    front_leg: v(34.0, -30.0),
    back_leg: v(58.0, -20.0),
    hat: 6.0,
    lean: 12.0,
    ..HIT
};
pub(super) const FIST_BACK: Pose =
    Pose { front_arm: v(-95.0, 105.0), back_arm: v(55.0, 75.0), lean: -14.0, shift: v(-8.0, -3.0), ..BRACED };
pub(super) const FIST_OUT: Pose = Pose {
    front_arm: v(118.0, 0.0),
    back_arm: v(-40.0, 85.0),
    lean: 26.0,
    head: 18.0,
    shift: v(14.0, -4.0),
    front_leg: v(-38.0, -6.0),
    back_leg: v(44.0, -44.0),
    coat: -30.0,
    ..BRACED
};
pub(super) const GRAB: Pose = Pose { front_arm: v(78.0, 8.0), back_arm: v(30.0, 40.0), lean: 46.0, ..CROUCH };
pub(super) const ALOFT: Pose =
    Pose { back_arm: v(138.0, 22.0), front_arm: v(-40.0, 85.0), lean: -7.0, head: 10.0, mood: Mood::Glad, ..STAND };

impl Pose {
    pub fn mix(self, other: Pose, t: f32) -> Pose {
        let near = if t < 0.5 { self } else { other };
        Pose {
            front_arm: self.front_arm.lerp(other.front_arm, t),
            back_arm: self.back_arm.lerp(other.back_arm, t),
            front_leg: self.front_leg.lerp(other.front_leg, t),
            back_leg: self.back_leg.lerp(other.back_leg, t),
            lean: self.lean.lerp(other.lean, t),
            head: self.head.lerp(other.head, t),
            coat: self.coat.lerp(other.coat, t),
            shift: self.shift.lerp(other.shift, t),
            spin: self.spin.lerp(other.spin, t),
            hat: self.hat.lerp(other.hat, t),
            opacity: self.opacity.lerp(other.opacity, t),
            ..near
        }
    }

    /// Breathing, and on a roof leaning into the wind.
    pub fn idle(seconds: f32, wind: f32) -> Pose {
        let breath = (seconds * 2.1).sin();
        let stance = STAND.mix(BRACED, wind.abs() * 0.7);
        Pose {
            lean: breath + wind * 5.0,
            head: -1.5 * breath + 2.0 * (seconds * 0.6).sin() + wind * 4.0,
            front_arm: stance.front_arm + v(2.5, 3.0) * breath,
            back_arm: stance.back_arm - v(2.5, 3.0) * breath,
            coat: -wind * (9.0 + 5.0 * (seconds * 13.0).sin()),
            ..stance
        }
    }
}
