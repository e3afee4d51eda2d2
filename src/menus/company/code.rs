//! The QR code that a phone scans.

use std::sync::Arc;

use bevy_egui::egui::{Color32, Id, Mesh, Rect, Vec2, emath::GuiRounding, vec2};
use qrcode::{Color, EcLevel, QrCode};

use crate::ui::Canvas;

/// In modules, on each side. Scanners need it.
const QUIET_ZONE: usize = 4;

/// As large as fits in whole pixels to a module, in the middle of `room`.
pub fn scannable(ui: &mut Canvas, room: Rect, text: &str) {
    let make = || {
        QrCode::with_error_correction_level(text, EcLevel::L)
            .ok()
            .map(|code| (code.width(), Arc::new(code.into_colors())))
    };
    let made = ui.context.data_mut(|data| data.get_temp_mut_or_insert_with(Id::new(("code", text)), make).clone());
    let Some((width, modules)) = made else { return };
    let (across, pixels) = ((width + 2 * QUIET_ZONE) as f32, ui.context.pixels_per_point());
    let module = (room.size().min_elem() * pixels / across).floor() / pixels;
    let corner = (room.center() - Vec2::splat(across * module / 2.0)).round_to_pixels(pixels);
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(Rect::from_min_size(corner, Vec2::splat(across * module)), Color32::WHITE);
    for (index, _) in modules.iter().enumerate().filter(|&(_, &colour)| colour == Color::Dark) {
        let place = vec2((index % width + QUIET_ZONE) as f32, (index / width + QUIET_ZONE) as f32);
        mesh.add_colored_rect(Rect::from_min_size(corner + place * module, Vec2::splat(module)), Color32::BLACK);
    }
    ui.painter.add(mesh);
}
