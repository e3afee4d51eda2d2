//! Drawing a whole card at an angle.

use bevy_egui::egui::{
    Mesh, Pos2, Shape,
    emath::Rot2,
    epaint::{TessellationOptions, Tessellator},
    layers::ShapeIdx,
};

use crate::ui::Canvas;

/// Turns all that `draw` paints about `pivot`, clockwise.
pub fn tilted(ui: &mut Canvas, pivot: Pos2, angle: f32, draw: impl FnOnce(&mut Canvas)) {
    let (layer, density) = (ui.painter.layer_id(), ui.context.pixels_per_point());
    let first = ui.context.graphics_mut(|graphics| graphics.entry(layer).next_idx().0);
    draw(ui);
    if angle == 0.0 {
        return;
    }
    ui.context.graphics_mut(|graphics| {
        let shapes = graphics.entry(layer);
        for index in first..shapes.next_idx().0 {
            shapes.mutate_shape(ShapeIdx(index), |clipped| turn(&mut clipped.shape, pivot, angle, density));
        }
    });
}

fn turn(shape: &mut Shape, pivot: Pos2, angle: f32, density: f32) {
    let rotation = Rot2::from_angle(angle);
    let turned = |at: Pos2| pivot + rotation * (at - pivot);
    match shape {
        // egui would turn the outline and leave the picture upright.
        Shape::Rect(rect) if rect.brush.is_some() => {
            let mut mesh = Mesh::with_texture(rect.fill_texture_id());
            Tessellator::new(density, TessellationOptions::default(), [1, 1], Vec::new())
                .tessellate_rect(rect, &mut mesh);
            mesh.rotate(rotation, pivot);
            *shape = mesh.into();
        }
        Shape::Rect(rect) => *rect = rect.clone().with_angle_and_pivot(angle, pivot).with_round_to_pixels(false),
        Shape::Mesh(mesh) => std::sync::Arc::make_mut(mesh).rotate(rotation, pivot),
        Shape::Text(text) => (text.pos, text.angle) = (turned(text.pos), angle),
        Shape::Circle(circle) => circle.center = turned(circle.center),
        Shape::Path(path) => path.points.iter_mut().for_each(|point| *point = turned(*point)),
        _ => {}
    }
}
