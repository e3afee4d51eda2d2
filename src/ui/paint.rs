//! Pictures, panels and frames.

use bevy_egui::egui::{
    self, Color32, Mesh, Pos2, Rect, Shape, Stroke, StrokeKind, TextureId,
    emath::Rot2,
    epaint::{RectShape, Shadow},
    pos2, vec2,
};

use super::{
    canvas::Canvas,
    character::Character,
    layout::{Layout, square},
    theme::*,
};

pub(super) const WHOLE: Rect = Rect { min: Pos2::ZERO, max: pos2(1.0, 1.0) };

impl Canvas {
    /// A texture fit to be shown `height` points high, and the picture's own size.
    fn texture(&mut self, name: &str, height: impl Fn(egui::Vec2) -> f32) -> Option<(TextureId, egui::Vec2)> {
        let found = self.textures.get(&self.context, (name, None), height).map_err(|fault| self.faults.push(fault));
        found.ok().map(|(texture, bounds)| (texture, bounds.size()))
    }

    /// A picture stretched over `rect`.
    pub fn picture(&mut self, name: &str, rect: Rect) {
        self.turned(name, rect, 0.0, Color32::WHITE);
    }

    pub fn turned(&mut self, name: &str, rect: Rect, angle: f32, tint: Color32) {
        let Some((texture, _)) = self.texture(name, |_| rect.height().abs()) else { return };
        let mut mesh = Mesh::with_texture(texture);
        mesh.add_rect_with_uv(rect, WHOLE, tint);
        mesh.rotate(Rot2::from_angle(angle), rect.center());
        self.painter.add(mesh);
    }

    /// A picture cropped to fill `rect`, with round corners.
    pub fn cover(&mut self, name: &str, rect: Rect, radius: f32, tint: Color32) {
        let scale = |size: egui::Vec2| (rect.size() / size).max_elem();
        let Some((texture, size)) = self.texture(name, |size| size.y * scale(size)) else { return };
        let shown = Rect::from_center_size(WHOLE.center(), rect.size() / (size * scale(size)));
        self.painter.add(RectShape::filled(rect, radius, tint).with_texture(texture, shown));
    }

    /// A repeating picture such as `ui/wood`.
    pub fn tile(&mut self, name: &str, rect: Rect, radius: f32) {
        let Some((texture, size)) = self.texture(name, |size| size.y) else { return };
        let shown = Rect::from_min_size(Pos2::ZERO, rect.size() / size);
        self.painter.add(RectShape::filled(rect, radius, Color32::WHITE).with_texture(texture, shown));
    }

    pub fn icon(&mut self, name: &str, centre: Pos2, side: f32, colour: Color32) {
        self.turned(&format!("icons/{name}"), square(centre, side), 0.0, colour);
    }

    /// An icon on a disc, to stand out on any ground.
    pub fn badge(&mut self, icon: &str, centre: Pos2, side: f32, ground: Color32) {
        self.painter.circle(centre, side / 2.0, ground, Stroke::new(1.5, INK));
        self.icon(icon, centre, side * 0.68, if ground == BRASS || ground == PAPER { INK } else { PAPER });
    }

    /// A face in a ring.
    pub fn portrait(&mut self, name: &str, centre: Pos2, side: f32, ring: Color32) {
        let radius = side / 2.0;
        self.painter.circle_filled(centre, radius, PAPER.lerp_to_gamma(ring, 0.35));
        self.cover(name, square(centre, side), radius, Color32::WHITE);
        let width = (side / 18.0).clamp(2.0, 5.0);
        self.painter.circle_stroke(centre, radius - width / 2.0, Stroke::new(width, ring));
        self.painter.circle_stroke(centre, radius, Stroke::new(1.0, INK));
    }

    pub fn character(&mut self, character: &Character, rect: Rect) {
        self.portrait(&character.portrait, rect.center(), rect.size().min_elem(), character.colour);
    }

    /// Nothing that `draw` paints shows outside `rect`.
    pub fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Canvas)) {
        let whole = self.painter.clip_rect();
        self.painter.shrink_clip_rect(rect);
        draw(self);
        self.painter.set_clip_rect(whole);
    }

    pub fn fill(&self, rect: Rect, radius: f32, fill: Color32, edge: Color32) {
        self.painter.rect(rect, radius, fill, Stroke::new(1.5, edge), StrokeKind::Inside);
    }

    pub fn outline(&self, rect: Rect, radius: f32, width: f32, colour: Color32) {
        self.painter.rect_stroke(rect, radius, Stroke::new(width, colour), StrokeKind::Inside);
    }

    pub fn shadow(&self, rect: Rect, blur: u8) {
        let shadow = Shadow { offset: [0, (blur / 3) as i8], blur, spread: 0, color: Color32::from_black_alpha(120) };
        self.painter.add(shadow.as_shape(rect, 8.0));
    }

    /// The focus: light between two lines of ink, so that it shows on any ground and from across a room.
    pub fn halo(&self, rect: Rect, radius: f32) {
        let pulse = 1.0 + (self.clock * 4.0).sin();
        let glow = RectShape::stroke(
            rect.expand(6.0),
            radius + 6.0,
            Stroke::new(3.0 + pulse, veil(LIGHT, 0.35)),
            StrokeKind::Outside,
        );
        self.painter.add(glow);
        self.outline(rect.expand(7.0), radius + 7.0, 8.5, INK);
        self.outline(rect.expand(6.0), radius + 6.0, 4.5, LIGHT);
    }

    /// A wooden bar, with a brass rail along its edge at `rail`.
    pub fn bar(&mut self, rect: Rect, rail: f32) {
        self.shadow(rect.expand2(vec2(20.0, 0.0)), 12);
        self.tile("ui/wood", rect, 0.0);
        self.painter.hline(rect.x_range(), rail, Stroke::new(4.5, INK));
        self.painter.hline(rect.x_range(), rail, Stroke::new(2.0, BRASS));
    }

    /// Boards over the whole screen, darker toward its corners.
    pub fn wall(&mut self) {
        self.tile("ui/planks", self.screen, 0.0);
        self.turned("fx/vignette", self.screen, 0.0, veil(Color32::WHITE, 0.7));
    }

    pub fn panel(&mut self, rect: Rect) {
        self.shadow(rect, 24);
        self.tile("ui/wood", rect, 10.0);
        self.outline(rect, 10.0, 3.0, INK);
        self.outline(rect.shrink(6.0), 6.0, 1.5, BRASS);
        let inner = rect.shrink(22.0);
        for (quarter, corner) in
            [inner.left_top(), inner.right_top(), inner.right_bottom(), inner.left_bottom()].into_iter().enumerate()
        {
            self.turned(
                "ui/corner",
                square(corner, 36.0),
                quarter as f32 * std::f32::consts::FRAC_PI_2,
                Color32::WHITE,
            );
        }
    }

    pub fn paper(&mut self, rect: Rect) {
        self.shadow(rect, 8);
        self.tile("ui/paper", rect, 7.0);
        self.outline(rect, 7.0, 1.5, INK);
    }

    pub fn dim(&self, rect: Rect, alpha: u8) {
        self.painter.rect_filled(rect, 0.0, Color32::from_rgba_unmultiplied(24, 13, 9, alpha));
    }

    pub fn card_back(&mut self, rect: Rect) {
        self.cover("cards/back", rect, 5.0, Color32::WHITE);
        self.outline(rect, 5.0, 1.5, INK);
    }

    pub fn progress(&self, rect: Rect, share: f32) {
        self.fill(rect, 5.0, INK, EDGE);
        let inner = rect.shrink(3.0);
        self.painter.rect_filled(inner.left_end(inner.width() * share.clamp(0.0, 1.0)), 3.0, BRASS);
    }

    /// A bobbing arrow whose tip points down at `tip`.
    pub fn pointer_at(&self, tip: Pos2) {
        let tip = tip - vec2(0.0, 4.0 + 3.0 * (self.clock * 6.0).sin());
        self.painter.add(Shape::convex_polygon(
            vec![tip, tip + vec2(-13.0, -19.0), tip + vec2(13.0, -19.0)],
            LIGHT,
            Stroke::new(2.5, INK),
        ));
    }
}
