//! Saving a round as a looping GIF. The round is replayed in a frame on the screen, and photographed a step at a time.

mod booth;
mod darkroom;
mod encoder;
mod rounds;
mod screen;
mod shooting;

use bevy::prelude::App;

pub use booth::{Booth, Job};
pub use encoder::{Encoder, MOST_BYTES, SIZE};

pub fn plugin(app: &mut App) {
    app.add_plugins((booth::plugin, shooting::plugin, screen::plugin));
}
