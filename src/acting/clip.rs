use bevy::math::curve::{Curve, EaseFunction, UnevenSampleCurve};

use super::pose::Pose;

macro_rules! clips {
    ($($clip:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Clip {
            $($clip,)*
        }

        impl Clip {
            pub const ALL: &[Clip] = &[$(Clip::$clip,)*];

            /// In the files.
            pub fn name(self) -> &'static str {
                [$($name,)*][self as usize]
            }
        }
    };
}

clips! {
    Idle = "idle", Walk = "walk", Run = "run", Climb = "climb", Turn = "turn", Leap = "leap", Land = "land",
    Watch = "watch", Guard = "guard",
    Cheer = "cheer", Cower = "cower", Stumble = "stumble", HandsUp = "hands-up", Rage = "rage",
    Fire = "fire", Volley = "volley", Threaten = "threaten", Hit = "hit",
    Punch = "punch", Punched = "punched", Tumble = "tumble", GetUp = "get-up",
    Rob = "rob", Pickpocket = "pickpocket", OpenPurse = "open-purse",
    Startle = "startle", Duck = "duck", Laugh = "laugh", Gloat = "gloat", Sulk = "sulk", Power = "power",
    Whiff = "whiff", DryFire = "dry-fire", Search = "search", EmptyHanded = "empty-handed",
}

/// A pose, and the ease that leads into it.
pub(super) type Key = (Pose, EaseFunction);

/// One figure's way of doing a [`Clip`]. Times are in seconds.
pub struct Motion {
    pub seconds: f32,
    /// The moment of contact.
    pub strike: f32,
    /// The frame that tells the story best.
    pub peak: f32,
    pub loops: bool,
    keys: UnevenSampleCurve<Key, fn(&Key, &Key, f32) -> Key>,
}

impl Motion {
    pub(super) fn new(keys: Vec<(f32, Key)>, strike: f32, peak: f32, loops: bool) -> Result<Motion, &'static str> {
        let seconds = keys.last().map_or(0.0, |&(at, _)| at);
        if keys.first().is_none_or(|&(at, _)| at != 0.0) || !keys.is_sorted_by(|a, b| a.0 < b.0) {
            return Err("its keys' times must rise from 0");
        }
        if !(0.0..=seconds).contains(&strike) || !(0.0..=seconds).contains(&peak) {
            return Err("its strike and its peak must lie within it");
        }
        let between: fn(&Key, &Key, f32) -> Key = |from, &(to, ease), t| (from.0.mix(to, ease.sample_clamped(t)), ease);
        let keys = UnevenSampleCurve::new(keys, between).map_err(|_| "it needs two keys at least")?;
        Ok(Motion { seconds, strike, peak, loops, keys })
    }

    pub fn at(&self, seconds: f32) -> Pose {
        self.keys.sample_clamped(if self.loops { seconds.rem_euclid(self.seconds) } else { seconds }).0
    }

    /// So far into a cue of this length. A loop keeps its own time, and anything else is stretched to fit.
    pub fn during(&self, elapsed: f32, length: f32) -> Pose {
        self.at(if self.loops { elapsed } else { elapsed / length * self.seconds })
    }
}
