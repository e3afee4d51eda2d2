//! Keys, pads and the mouse become intents here. No screen reads a button.

mod device;
mod gather;
mod intents;

use bevy::prelude::*;

pub use device::{Device, Family, Rumble};
pub use intents::{Input, Intent, Listening};

use crate::frame::{FrameOrder, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<Input>()
        .add_systems(PreUpdate, gather::gather.in_set(FrameOrder::Input))
        .add_systems(Update, forget_presses.before(FrameOrder::News).run_if(state_changed::<Screen>));
}

fn forget_presses(mut input: ResMut<Input>) {
    input.flush();
}
