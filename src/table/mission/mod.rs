//! A mission at the table: its goals in sight, its coach's asides, and its verdict.

mod attempt;
mod goals;
mod strip;
mod verdict;

pub use attempt::Attempt;
pub(super) use attempt::{begin, follow, note_verdict, play_plan};
use bevy::prelude::*;
pub use goals::{Goals, star};
use missions::Origin;
pub use strip::GoalsRoom;

use crate::{
    frame::{Book, Screen},
    ui::{Layer, Overlay},
};

pub fn plugin(app: &mut App) {
    let systems = (strip::show, verdict::show).chain().in_set(Layer::OverScreen).before(super::controls::Shared);
    app.init_resource::<GoalsRoom>().add_systems(Overlay, systems.run_if(resource_exists::<Goals>));
}

/// Where a player who leaves a mission goes, and what the button for it says.
pub fn way_back(origin: Origin) -> (Screen, &'static str) {
    match origin {
        Origin::Campaign(..) => (Screen::Missions(Book::Campaign), "to-map"),
        Origin::Daily(_) | Origin::Practice(_) => (Screen::Missions(Book::Puzzles), "to-puzzles"),
        Origin::Duel(_) => (Screen::Missions(Book::Duels), "to-duels"),
        _ => (Screen::Title, "to-title"),
    }
}
