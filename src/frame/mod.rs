//! What every part of the program shares: its states, the order of a frame, the surface and the pace.

mod order;
mod pace;
mod screen;
mod surface;
pub mod tasks;

use bevy::prelude::*;

pub use order::{FrameOrder, on_one_thread};
pub use pace::{Pace, Speed};
pub use screen::{Book, Pause, Screen};
pub use surface::Surface;

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().init_state::<Pause>().init_resource::<Pace>().add_plugins(order::plugin);
}
