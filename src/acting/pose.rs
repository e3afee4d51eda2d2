use bevy::prelude::*;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Mood {
    Calm,
    Ouch,
    Glad,
    Grit,
    Shock,
    Sad,
}

macro_rules! pose {
    (blended { $($blended:ident: $kind:ty = $usual:expr,)* } switched { $($switched:ident: $other:ty = $plain:expr,)* }) => {
        /// Degrees and units, for a figure facing right. `docs/acting.md` explains each field.
        #[derive(Component, Clone, Copy, Debug, PartialEq)]
        pub struct Pose {
            $(pub $blended: $kind,)*
            $(pub $switched: $other,)*
        }

        /// A pose as it is written: another one, and how it differs.
        #[derive(Clone, Default, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub(super) struct WrittenPose {
            pub like: Option<String>,
            $($blended: Option<$kind>,)*
            $($switched: Option<$other>,)*
        }

        impl Default for Pose {
            fn default() -> Pose {
                Pose { $($blended: $usual,)* $($switched: $plain,)* }
            }
        }

        impl Pose {
            pub fn mix(self, other: Pose, t: f32) -> Pose {
                let nearer = if t < 0.5 { self } else { other };
                Pose { $($blended: self.$blended + (other.$blended - self.$blended) * t,)* ..nearer }
            }
        }

        impl WrittenPose {
            pub fn over(&self, base: Pose) -> Pose {
                Pose {
                    $($blended: self.$blended.unwrap_or(base.$blended),)*
                    $($switched: self.$switched.unwrap_or(base.$switched),)*
                }
            }
        }
    };
}

pose! {
    blended {
        front_arm: Vec2 = Vec2::ZERO,
        back_arm: Vec2 = Vec2::ZERO,
        front_leg: Vec2 = Vec2::ZERO,
        back_leg: Vec2 = Vec2::ZERO,
        lean: f32 = 0.0,
        head: f32 = 0.0,
        coat: f32 = 0.0,
        hair: f32 = 0.0,
        shift: Vec2 = Vec2::ZERO,
        spin: f32 = 0.0,
        hat: f32 = 0.0,
        squash: f32 = 1.0,
        opacity: f32 = 1.0,
        aim: f32 = 0.0,
    }
    switched {
        gun: bool = false,
        prop: bool = false,
        mood: Mood = Mood::Calm,
    }
}

impl Pose {
    /// With the gun on something this many degrees above level.
    pub fn aimed(self, degrees: f32) -> Pose {
        let up = degrees * self.aim;
        Pose { front_arm: self.front_arm + Vec2::X * up, head: self.head + up * 0.3, ..self }
    }

    /// Squashing keeps a figure's bulk.
    pub fn stretch(&self) -> Vec2 {
        Vec2::new(self.squash.sqrt().recip(), self.squash)
    }
}
