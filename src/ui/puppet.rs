//! A jointed figure, painted into the overlay.

use bevy::math::Vec2;
use bevy_egui::egui::{Color32, Mesh, Pos2, vec2};

use super::{canvas::Canvas, paint::WHOLE, theme::veil};
use crate::acting::{Part, Pose};

impl Canvas {
    /// The picture `body`, cut out and posed. `scale` is points to a unit, and a negative x faces left.
    pub fn puppet(&mut self, body: &str, pose: &Pose, feet: Pos2, scale: Vec2, tint: Color32) {
        let (stretched, colour) = (scale * pose.stretch(), veil(tint, pose.opacity));
        for part in Part::all().filter(|part| part.shows(pose, 0)) {
            let ((id, pivot, _), (joint, angle)) = (part.anatomy(), part.place(pose));
            let found = self.textures.get(&self.context, (body, Some(id)), |size| size.y * scale.y);
            let Ok((texture, bounds)) = found.map_err(|fault| self.faults.push(fault)) else { continue };
            let mut mesh = Mesh::with_texture(texture);
            mesh.add_rect_with_uv(bounds, WHOLE, colour);
            for vertex in &mut mesh.vertices {
                // The rig's y goes up, and the picture's and the screen's go down.
                let from_joint = Vec2::new(vertex.pos.x - pivot[0], pivot[1] - vertex.pos.y);
                let place = (joint + Vec2::from_angle(angle).rotate(from_joint)) * stretched;
                vertex.pos = feet + vec2(place.x, -place.y);
            }
            self.painter.add(mesh);
        }
    }
}
