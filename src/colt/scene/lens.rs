//! How the scene lies on the screen.

use bevy::prelude::*;
use bevy_egui::egui;

/// The part of the screen that the overlay leaves to the train, in points. Whoever draws the overlay sets it.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Viewport(pub egui::Rect);

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    /// Points to a unit.
    pub scale: f32,
    /// The point of the scene in the middle of the screen.
    pub centre: Vec2,
    /// In points.
    pub screen: Vec2,
}

impl Default for Lens {
    fn default() -> Lens {
        Lens { scale: 1.0, centre: Vec2::ZERO, screen: Vec2::ZERO }
    }
}

impl Lens {
    pub fn project(&self, at: Vec2) -> egui::Pos2 {
        let offset = (at - self.centre) * self.scale;
        egui::pos2(self.screen.x / 2.0 + offset.x, self.screen.y / 2.0 - offset.y)
    }

    pub fn unproject(&self, point: egui::Pos2) -> Vec2 {
        self.centre + Vec2::new(point.x - self.screen.x / 2.0, self.screen.y / 2.0 - point.y) / self.scale
    }

    pub fn project_rect(&self, rect: Rect) -> egui::Rect {
        egui::Rect::from_two_pos(self.project(rect.min), self.project(rect.max))
    }

    /// What is in view, in units.
    pub fn visible(&self) -> Rect {
        Rect::from_center_size(self.centre, self.screen / self.scale)
    }
}
