//! Counting what lies ahead of the marker.

use malpaso_rules::{Side, Space, Table};

/// The rest of the row, by its shortest way.
pub struct Road {
    /// This round's included.
    pub attacks: f32,
    pub recruits: f32,
    /// The recruits on optional spaces.
    pub detours: f32,
    /// The defence of each later battlefield, once for each attack on it.
    pub cover: f32,
}

impl Road {
    pub fn ahead(table: &Table) -> Road {
        let mut road = Road { attacks: stay(table), recruits: 0.0, detours: 0.0, cover: 0.0 };
        let (field, next) = (usize::from(table.marker.field), usize::from(table.marker.space) + 1);
        for (later, battlefield) in table.row()[field..].iter().enumerate() {
            for &space in &battlefield.spaces[if later == 0 { next } else { 0 }..] {
                if let Space::Optional(recruits) = space {
                    road.detours += f32::from(recruits);
                    continue;
                }
                road.recruits += f32::from(space.recruits());
                if later > 0 {
                    road.attacks += 1.0;
                    road.cover += f32::from(battlefield.defence);
                }
            }
        }
        road.recruits = road.recruits.min(table.recruits_left() as f32);
        road
    }
}

/// The attacks that must still come at this battlefield, this round's included.
pub fn stay(table: &Table) -> f32 {
    let ahead = &table.battlefield().spaces[usize::from(table.marker.space) + 1..];
    let bound = ahead.iter().take_while(|space| !matches!(space, Space::Optional(_))).count();
    (1 + bound + usize::from(table.marker_held)) as f32
}

pub fn lives(table: &Table) -> f32 {
    table.lives().into()
}

/// By how much firepower the Guardians are holding. Below 0, they are not.
pub fn margin(table: &Table) -> f32 {
    f32::from(table.firepower(Side::Guardians)) - f32::from(table.firepower(Side::Mapache))
}
