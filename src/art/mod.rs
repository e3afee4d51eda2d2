//! Our SVG pictures, rasterised for the size at which they are shown.

mod drawing;
mod sprites;

pub use drawing::{Drawing, Pixels};
pub use sprites::{Picture, Sprites, plugin};
