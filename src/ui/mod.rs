//! The egui overlay. egui paints; the focus is ours, since egui has one for all players and knows no pads.

mod canvas;
mod character;
mod focus;
mod glyphs;
mod layout;
mod overlay;
mod paint;
mod puppet;
mod spots;
mod system_fonts;
mod textures;
pub mod theme;
mod tooltip;
mod widgets;
mod write;

pub use canvas::Canvas;
pub use character::Character;
pub use focus::Touch;
pub use layout::{Layout, REST, size, square};
pub use overlay::{Layer, Overlay, plugin};
pub use widgets::{cycled, speed_name};
pub use write::Style;
