//! Finding room in a car for a mark, clear of the figures that are really there.

use bevy_egui::egui::{Rect, Vec2, pos2};
use colt_rules::Space;

use crate::colt::{layout, scene::Lens};

/// In the scene's units. A mark may lean this far out over the couplings.
const OVERHANG: f32 = 13.0;
/// It floats clear of the loot on the floor.
const CLEARANCE: f32 = 24.0;
/// In points.
const STEP: f32 = 3.0;

pub struct StandingRoom {
    pub lens: Lens,
    pub viewport: Rect,
    pub taken: Vec<Rect>,
}

impl StandingRoom {
    /// Among the figures, as near the middle as can be.
    pub fn inside(&mut self, space: Space, size: Vec2) -> Option<Rect> {
        let room = self.room(space);
        let lowest = room.bottom() - CLEARANCE * self.lens.scale;
        let rows = (((lowest - room.top()) / size.y) as u8).max(1);
        (0..rows).find_map(|row| self.along(room, lowest - (size.y + 1.0) * f32::from(row), size))
    }

    /// For a crowded space: over the hats on a roof, or under the floor of a car.
    pub fn outside(&mut self, space: Space, size: Vec2) -> Option<Rect> {
        let room = self.room(space);
        self.along(room, if space.roof { room.top() } else { room.bottom() + size.y + 2.0 * STEP }, size)
    }

    fn room(&self, space: Space) -> Rect {
        self.lens.project_rect(layout::room(space)).expand2(Vec2::X * OVERHANG * self.lens.scale)
    }

    fn along(&mut self, room: Rect, bottom: f32, size: Vec2) -> Option<Rect> {
        let steps = ((room.width() - size.x) / 2.0 / STEP) as i16;
        let offsets = (0..=steps).flat_map(|step| [step, -step]).map(|step| f32::from(step) * STEP);
        let place = |offset| Rect::from_center_size(pos2(room.center().x + offset, bottom - size.y / 2.0), size);
        let is_free =
            |rect: &Rect| self.viewport.contains_rect(*rect) && self.taken.iter().all(|other| !other.intersects(*rect));
        let free = offsets.map(place).find(is_free);
        self.taken.extend(free);
        free
    }
}
