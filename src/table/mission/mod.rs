//! A mission at the table: its goals in sight, its coach's asides, and its verdict.

mod attempt;
mod goals;
mod strip;
mod verdict;

pub use attempt::Attempt;
pub(super) use attempt::{begin, follow, note_stars, play_plan};
use bevy::prelude::*;
pub use goals::{Goals, star, way_back};
pub use strip::GoalsRoom;

use super::controls::Shared;
use crate::ui::{Layer, Overlay};

pub fn plugin(app: &mut App) {
    let systems = (strip::show, verdict::show).chain().in_set(Layer::OverScreen).before(Shared);
    app.init_resource::<GoalsRoom>().add_systems(Overlay, systems.run_if(resource_exists::<Goals>));
}
