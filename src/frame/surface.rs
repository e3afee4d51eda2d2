use bevy::prelude::*;

/// What is being drawn on.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Surface {
    pub pixels: Vec2,
    pub native_scale: f32,
    /// Tests that look at no picture leave the scene's art undrawn.
    pub visible: bool,
}

impl Surface {
    /// In points: no window or interface size leaves a layout less than this.
    pub const LEAST: Vec2 = Vec2::new(1280.0, 720.0);

    /// Pixels to a point, at an interface size in per cent.
    pub fn interface_scale(&self, interface_size: u8) -> f32 {
        let largest = (self.pixels / Surface::LEAST).min_element();
        let wanted = largest / 1.5 * f32::from(interface_size) / 100.0;
        wanted.max(1.0).min(largest).max(0.1)
    }
}
