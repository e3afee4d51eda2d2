//! What the player has chosen, and where it is kept.

mod bindings;
mod control;
mod earned;
mod folders;
mod last_setup;
mod placement;
mod trouble;
mod values;
mod writer;

pub use bindings::{Bindings, Button};
pub use control::Control;
pub use earned::{Change, Earned, Today};
pub use folders::Folders;
pub use last_setup::{LastSetup, SeatPlan};
pub use placement::Placement;
pub use trouble::FileTrouble;
pub use values::Settings;
pub use writer::SettingsWriter;

pub fn plugin(app: &mut bevy::prelude::App) {
    app.add_plugins((writer::plugin, earned::plugin));
}
