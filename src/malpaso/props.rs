//! The things on the stage that are not people.

use bevy::math::Vec2;

/// A picture, and its size in the stage's units.
#[derive(Clone, Copy, Debug)]
pub struct Prop {
    pub picture: &'static str,
    pub size: Vec2,
}

const fn prop(picture: &'static str, width: f32, height: f32, scale: f32) -> Prop {
    Prop { picture, size: Vec2::new(width * scale, height * scale) }
}

const fn cover(picture: &'static str) -> Prop {
    prop(picture, 160.0, 70.0, 0.6)
}

pub const SANDBAGS: Prop = cover("malpaso/scene/cover-sandbags");
pub const WALL: Prop = cover("malpaso/scene/cover-wall");
pub const BARRELS: Prop = cover("malpaso/scene/cover-barrels");
pub const WAGON: Prop = cover("malpaso/scene/cover-wagon");
pub const ROCKS: Prop = cover("malpaso/scene/cover-rocks");
pub const CRATES: Prop = cover("malpaso/scene/cover-crates");
pub const TROUGH: Prop = cover("malpaso/scene/cover-trough");
pub const CANNON: Prop = prop("malpaso/scene/cannon", 150.0, 90.0, 0.66);
pub const GATLING: Prop = prop("malpaso/scene/gatling", 130.0, 90.0, 0.85);
pub const HORSE: Prop = prop("malpaso/scene/horse", 170.0, 140.0, 0.95);
pub const POKER_TABLE: Prop = prop("malpaso/scene/poker-table", 360.0, 150.0, 0.92);
pub const LAMP: Prop = prop("malpaso/scene/lamp", 120.0, 140.0, 0.62);
pub const KEG: Prop = prop("malpaso/scene/keg", 60.0, 70.0, 0.8);
pub const EXPLOSION: Prop = prop("malpaso/scene/explosion", 320.0, 280.0, 1.2);
pub const BRIDGE: Prop = prop("malpaso/scene/bridge-whole", 640.0, 240.0, 0.66);
pub const BROKEN_BRIDGE: Prop = prop("malpaso/scene/bridge-broken", 640.0, 240.0, 0.66);
pub const RIM: Prop = prop("malpaso/scene/gorge-rim", 1800.0, 112.0, 1.0);
pub const GRAVE: Prop = prop("malpaso/scene/grave", 60.0, 70.0, 0.5);
pub const WHITE_FLAG: Prop = prop("malpaso/scene/white-flag", 70.0, 120.0, 1.0);
pub const ARMY_FLAG: Prop = prop("malpaso/scene/army-flag", 70.0, 140.0, 1.15);
pub const NOBODY: Prop = prop("fx/nobody", 80.0, 120.0, 0.8);
pub const SHADOW: Prop = prop("fx/shadow", 80.0, 16.0, 0.75);
pub const RING: Prop = prop("fx/ring", 110.0, 30.0, 0.7);
pub const FLASH: Prop = prop("fx/flash", 64.0, 48.0, 0.85);
pub const SPARK: Prop = prop("fx/spark", 24.0, 24.0, 1.6);
pub const SMOKE: Prop = prop("fx/smoke", 96.0, 96.0, 1.0);
pub const DUST: Prop = prop("fx/dust", 64.0, 64.0, 1.3);
pub const POW: Prop = prop("fx/pow", 96.0, 96.0, 0.9);
pub const FIRE: Prop = prop("fx/blast", 200.0, 200.0, 0.34);
pub const HORSESHOE: Prop = prop("icons/horseshoe", 64.0, 64.0, 1.0);

/// What the Guardians and the bandits shelter behind at a battlefield.
pub fn shelters(battlefield: &str) -> [Prop; 2] {
    match battlefield {
        "church" | "malpaso" | "jailhouse" => [SANDBAGS, ROCKS],
        "saloon" | "drinking-den" | "cathouse" => [BARRELS, CRATES],
        "livery-stable" => [TROUGH, CRATES],
        _ => [CRATES, ROCKS],
    }
}

/// What a card in one of the Guardians' slots puts there instead.
pub fn of_card(id: &str) -> Option<Prop> {
    match id {
        "plaza-cannon" => Some(CANNON),
        "overturned-wagon" | "burning-cart" => Some(WAGON),
        "adobe-wall" => Some(WALL),
        "rockslide" => Some(ROCKS),
        "dust-storm" => Some(DUST),
        _ => None,
    }
}
