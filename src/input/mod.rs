//! Keys, pads and the mouse become intents here. No screen reads a button.

mod desk;
mod device;
mod gather;
mod intents;
mod pads;
mod pointer;
mod press;
mod roster;

use bevy::prelude::*;

pub use device::{Device, Family, Rumble};
pub use intents::{Input, Intent, Listening};
pub use press::{Press, Stroke};

use crate::frame::{FrameOrder, Screen};

pub fn plugin(app: &mut App) {
    app.init_resource::<Input>()
        .add_systems(PreUpdate, (gather::begin, desk::read, pads::read, gather::end).chain().in_set(FrameOrder::Input))
        .add_systems(Update, forget_presses.before(FrameOrder::News).run_if(state_changed::<Screen>));
}

fn forget_presses(mut input: ResMut<Input>) {
    input.flush();
}
