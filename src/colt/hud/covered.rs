//! What the overlay hides of the scene, measured from the shapes that it paints.

use bevy::prelude::{Res, ResMut, Resource};
use bevy_egui::egui::Rect;

use crate::ui::Canvas;

/// Last frame's panels, banner, caption and notes, a rectangle for each shape. Menus, tooltips, marks on the train and
/// things in flight are left out.
#[derive(Resource, Default)]
pub struct Covered {
    pub rects: Vec<Rect>,
    first_shape: usize,
}

pub(super) fn forget(mut covered: ResMut<Covered>) {
    covered.rects.clear();
}

pub(super) fn start(ui: Res<Canvas>, mut covered: ResMut<Covered>) {
    covered.first_shape = ui.context.graphics_mut(|graphics| graphics.entry(ui.painter.layer_id()).next_idx().0);
}

pub(super) fn stop(ui: Res<Canvas>, mut covered: ResMut<Covered>) {
    ui.context.graphics_mut(|graphics| {
        let shapes = graphics.entry(ui.painter.layer_id()).all_entries().skip(covered.first_shape);
        // egui's bounds of an empty text are not numbers.
        let rects = shapes.filter_map(|clipped| {
            let bounds = clipped.shape.visual_bounding_rect();
            bounds.is_finite().then(|| bounds.intersect(clipped.clip_rect))
        });
        covered.rects.extend(rects.filter(Rect::is_positive));
    });
}
