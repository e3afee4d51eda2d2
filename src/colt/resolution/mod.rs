//! The pile plays out: each card is turned over, aimed on the train itself, and acted.

mod actions;
mod aim;
mod bullet_holes;
pub mod film;
mod misses;
mod picks;
mod value;

pub(super) use aim::{explanation, question};
use bevy::prelude::*;
pub(super) use picks::{Pick, next_picks};
use tabletop::GameName;

use super::hud::HudSet;
use crate::{
    frame::{FrameOrder, Screen},
    ui::Overlay,
};

pub fn plugin(app: &mut App) {
    let at_table = in_state(Screen::Table(GameName::Colt));
    app.init_resource::<picks::Picks>()
        .add_systems(
            Update,
            (
                picks::follow_question,
                picks::light_bandits,
                picks::close_in,
                picks::open_out_loot,
                bullet_holes::mark_wagons,
            )
                .chain()
                .in_set(FrameOrder::Direct)
                .run_if(at_table.clone()),
        )
        .add_systems(Overlay, (aim::choose, value::pop).in_set(HudSet::Over).run_if(at_table));
}
