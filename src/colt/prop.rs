//! Short-lived things: smoke, flashes, coins, and whatever is thrown.

use bevy::prelude::*;

use super::{layout::depth, who::Who};
use crate::timeline::ease;

#[derive(Clone, Copy, Debug)]
pub enum Path {
    Straight,
    /// Thrown, rising this high above the straight line.
    Arc(f32),
    /// Fast, then hanging in the air.
    Burst,
    /// Up first, then back on the wind.
    Billow,
    /// Along the ground in this many hops.
    Bounce(f32),
    /// Wherever this figure's hand goes.
    InHand(Who),
}

#[derive(Component, Clone, Debug)]
pub struct Prop {
    /// `None` is a streak of light from `from` to `to`.
    pub picture: Option<&'static str>,
    pub from: Vec2,
    pub to: Vec2,
    pub path: Path,
    pub size: (f32, f32),
    pub angle: (f32, f32),
    pub fades: bool,
    pub tint: Color,
    pub depth: f32,
}

impl Prop {
    pub fn new(picture: &'static str, at: Vec2) -> Prop {
        Prop {
            picture: Some(picture),
            from: at,
            to: at,
            path: Path::Straight,
            size: (1.0, 1.0),
            angle: (0.0, 0.0),
            fades: false,
            tint: Color::WHITE,
            depth: depth::PROPS,
        }
    }

    pub fn tracer(from: Vec2, to: Vec2) -> Prop {
        Prop { picture: None, to, tint: Color::srgb(1.0, 0.9, 0.3), ..Prop::new("", from) }.fading()
    }

    pub fn held(picture: &'static str, by: Who) -> Prop {
        Prop { path: Path::InHand(by), ..Prop::new(picture, Vec2::ZERO) }
    }

    pub fn to(self, to: Vec2, path: Path) -> Prop {
        Prop { to, path, ..self }
    }

    pub fn size(self, first: f32, last: f32) -> Prop {
        Prop { size: (first, last), ..self }
    }

    pub fn facing(self, angle: f32) -> Prop {
        Prop { angle: (angle, angle), ..self }
    }

    /// Drawn pointing right, and turned for a direction of -1.
    pub fn pointing(self, direction: f32) -> Prop {
        self.facing(if direction < 0.0 { std::f32::consts::PI } else { 0.0 })
    }

    pub fn spin(self, radians: f32) -> Prop {
        Prop { angle: (self.angle.0, self.angle.0 + radians), ..self }
    }

    pub fn fading(self) -> Prop {
        Prop { fades: true, ..self }
    }

    pub fn tinted(self, tint: Color) -> Prop {
        Prop { tint, ..self }
    }

    pub fn behind_figures(self) -> Prop {
        Prop { depth: depth::FIGURES - 4.0, ..self }
    }

    pub fn behind_train(self) -> Prop {
        Prop { depth: depth::TRAIN - 4.0, ..self }
    }

    pub fn place(&self, t: f32) -> Vec2 {
        match self.path {
            Path::Straight | Path::InHand(_) => self.from.lerp(self.to, t),
            Path::Arc(height) => self.from.lerp(self.to, t) + Vec2::Y * height * ease::hop(t),
            Path::Burst => self.from.lerp(self.to, ease::out(t)),
            Path::Billow => self.from + (self.to - self.from) * Vec2::new(t.powf(1.3), ease::out(t)),
            Path::Bounce(hops) => self.from.lerp(self.to, t) + Vec2::Y * 26.0 * ease::hop((t * hops).fract()),
        }
    }
}
