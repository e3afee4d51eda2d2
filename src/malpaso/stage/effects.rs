//! Short-lived things on the stage: shots, smoke, whatever is thrown, and names.

use bevy::math::Vec2;
use bevy_egui::egui::{Color32, Rect, Stroke, vec2};
use malpaso_rules::Malpaso;

use crate::{
    malpaso::{
        act::{Act, Flight},
        props::{self, Prop},
        regions::Regions,
    },
    table::Playback,
    timeline::ease,
    ui::{Canvas, Style, size::*, theme::*},
};

pub fn show(ui: &mut Canvas, playback: &Playback<Malpaso>, regions: &Regions) {
    for (act, t) in playback.acts() {
        match *act {
            Act::Shot { from, to } => shot(ui, regions, from, to, t),
            Act::Prop(Flight { prop, from, to, arc, spin, scale, bursts }) => {
                let (way, swell, opacity) = if bursts {
                    (ease::out(t), 0.4 + 0.6 * ease::out(t * 1.6), 1.0 - t.powi(3))
                } else {
                    (t, 1.0, 1.0)
                };
                let at = from.lerp(to, way) + Vec2::Y * arc * ease::hop(t);
                show_prop(ui, regions, prop, (at, spin * t, scale * swell), opacity);
            }
            Act::Label(at, ref words) => {
                let reach = ui.measure(words, Style::BOLD, f32::INFINITY).x / 2.0 + GAP;
                let centre = regions.scene.shrink2(vec2(reach, MARGIN)).clamp(regions.project(at));
                ui.painter.set_opacity(ease::hold(t, 0.1));
                ui.tag(centre, INK, words.clone());
                ui.painter.set_opacity(1.0);
            }
            _ => {}
        }
    }
}

fn show_prop(ui: &mut Canvas, regions: &Regions, prop: Prop, (at, angle, scale): (Vec2, f32, f32), opacity: f32) {
    let rect = Rect::from_center_size(regions.project(at), vec2(prop.size.x, prop.size.y) * scale * regions.scale());
    // An icon is plain white, and needs an edge.
    if prop.picture.starts_with("icons") {
        ui.turned(prop.picture, rect.expand(TIGHT), angle, veil(INK, opacity));
    }
    ui.turned(prop.picture, rect, angle, veil(Color32::WHITE, opacity));
}

/// The flash and the tracer stay until the bullet has landed.
fn shot(ui: &mut Canvas, regions: &Regions, from: Vec2, to: Vec2, t: f32) {
    let streak = [(t * 1.7 - 0.7).max(0.0), (t * 2.2).min(1.0)].map(|way| regions.project(from.lerp(to, way)));
    ui.painter.line_segment(streak, Stroke::new(5.0, veil(INK, 0.45)));
    ui.painter.line_segment(streak, Stroke::new(2.5, LIGHT));
    let way = (to - from).normalize_or(Vec2::X);
    if t < 0.55 {
        show_prop(ui, regions, props::FLASH, (from + way * props::FLASH.size.x / 2.0, -way.to_angle(), 1.0), 1.0);
    }
    if t > 0.45 {
        show_prop(ui, regions, props::SPARK, (to, t * 3.0, 0.5 + t), 1.0);
    }
}
