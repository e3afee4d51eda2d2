//! What the player has chosen, and where it is kept.

mod bindings;
mod control;
mod folders;
mod last_setup;
mod placement;
mod trouble;
mod values;
mod writer;

pub use bindings::{Bindings, Button};
pub use control::Control;
pub use folders::Folders;
pub use last_setup::{LastSetup, SeatPlan};
pub use placement::Placement;
pub use trouble::FileTrouble;
pub use values::Settings;
pub use writer::{SettingsWriter, plugin};
