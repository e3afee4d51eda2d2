//! Everyone's chance of winning, as stacked bands.

use bevy_egui::egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, vec2};

use crate::ui::{Canvas, theme::*};

pub struct Chart<'a> {
    pub rect: Rect,
    /// By step, then by seat. It may stop short of `steps` while it is being worked out, but is never empty.
    pub chances: Vec<&'a [f32]>,
    pub steps: usize,
}

impl Chart<'_> {
    /// The upper edge of a band. Neighbouring estimates are averaged, since each has its own noise; the result stays
    /// exact.
    pub fn edge(&self, step: usize, band: usize) -> Pos2 {
        let last = self.chances.len() - 1;
        let near =
            &self.chances[if step == last { last..last + 1 } else { step.saturating_sub(1)..(step + 2).min(last) }];
        let above = near.iter().map(|shares| shares[..band].iter().sum::<f32>()).sum::<f32>() / near.len() as f32;
        self.rect.lerp_inside(vec2(step as f32 / (self.steps - 1).max(1) as f32, above))
    }

    pub fn middle(&self, step: usize, band: usize) -> Pos2 {
        self.edge(step, band).lerp(self.edge(step, band + 1), 0.5)
    }

    pub fn step_at(&self, at: Pos2) -> usize {
        (((at.x - self.rect.left()) / self.rect.width()).clamp(0.0, 1.0) * (self.steps - 1) as f32).round() as usize
    }

    pub fn paint_band(&self, ui: &Canvas, band: usize, colour: Color32, line: f32) {
        let (steps, mut mesh) = (0..self.chances.len(), Mesh::default());
        for step in steps.clone() {
            mesh.colored_vertex(self.edge(step, band), colour);
            mesh.colored_vertex(self.edge(step, band + 1), colour);
        }
        (0..mesh.vertices.len() as u32 - 2).for_each(|vertex| mesh.add_triangle(vertex, vertex + 1, vertex + 2));
        ui.painter.add(mesh);
        ui.painter.add(Shape::line(steps.map(|step| self.edge(step, band)).collect(), Stroke::new(line, INK)));
    }
}
