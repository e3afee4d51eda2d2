//! Cutting a screen into named parts, as in `let [heading, list, foot] = room.rows([LINE, REST, BUTTON], GAP)`.

use bevy_egui::egui::{Pos2, Rect, Vec2, pos2, vec2};

/// In place of a length: an equal share of what the lengths beside it leave.
pub const REST: f32 = f32::INFINITY;

/// Lengths that all screens share, in points.
pub mod size {
    use crate::frame::Surface;

    /// Between things that belong together.
    pub const GAP: f32 = 10.0;
    pub const TIGHT: f32 = 4.0;
    /// Between groups, and round the edge of a sheet.
    pub const MARGIN: f32 = 18.0;
    /// The height of a line of text, of a heading, and of a button.
    pub const LINE: f32 = 26.0;
    pub const HEADING: f32 = 34.0;
    pub const BUTTON: f32 = 42.0;
    pub const BUTTON_WIDTH: f32 = 220.0;
    pub const ICON: f32 = 24.0;
    /// The radius of a corner.
    pub const ROUND: f32 = 7.0;
    /// The width that a layout can count on.
    pub const PAGE: f32 = Surface::LEAST.x;
}

pub trait Layout: Sized {
    /// From the top, with these heights.
    fn rows<const N: usize>(self, heights: [f32; N], gap: f32) -> [Rect; N];
    /// From the left, with these widths.
    fn columns<const N: usize>(self, widths: [f32; N], gap: f32) -> [Rect; N];
    /// `count` equal cells side by side in the middle, each at most `widest`.
    fn cells(self, count: usize, widest: f32, gap: f32) -> impl Iterator<Item = Rect> + Clone;
    /// Endless rows of one height, from the top.
    fn lines(self, height: f32, gap: f32) -> impl Iterator<Item = Rect> + Clone;
    fn head(self, height: f32) -> Rect;
    fn foot(self, height: f32) -> Rect;
    fn left_end(self, width: f32) -> Rect;
    fn right_end(self, width: f32) -> Rect;
    /// A part of this size in the middle. [`REST`] keeps the whole width or height.
    fn middle(self, width: f32, height: f32) -> Rect;
}

/// Where each length starts, and how long it is.
fn spans<const N: usize>(start: f32, whole: f32, lengths: [f32; N], gap: f32) -> [(f32, f32); N] {
    let fixed: f32 = lengths.iter().filter(|length| length.is_finite()).sum();
    let sharers = lengths.iter().filter(|length| !length.is_finite()).count().max(1);
    let share = ((whole - fixed - gap * (N as f32 - 1.0)) / sharers as f32).max(0.0);
    let mut next = start;
    lengths.map(|length| {
        let (at, length) = (next, if length.is_finite() { length } else { share });
        next += length + gap;
        (at, length)
    })
}

impl Layout for Rect {
    fn rows<const N: usize>(self, heights: [f32; N], gap: f32) -> [Rect; N] {
        spans(self.top(), self.height(), heights, gap).map(|(y, height)| self.with_min_y(y).with_max_y(y + height))
    }

    fn columns<const N: usize>(self, widths: [f32; N], gap: f32) -> [Rect; N] {
        spans(self.left(), self.width(), widths, gap).map(|(x, width)| self.with_min_x(x).with_max_x(x + width))
    }

    fn cells(self, count: usize, widest: f32, gap: f32) -> impl Iterator<Item = Rect> + Clone {
        let pitch = ((self.width() + gap) / count.max(1) as f32).min(widest + gap);
        let left = self.center().x - (pitch * count as f32 - gap) / 2.0;
        let size = vec2((pitch - gap).round(), self.height());
        (0..count).map(move |index| Rect::from_min_size(pos2((left + pitch * index as f32).round(), self.top()), size))
    }

    fn lines(self, height: f32, gap: f32) -> impl Iterator<Item = Rect> + Clone {
        (0..).map(move |index| self.head(height).translate(vec2(0.0, (height + gap) * index as f32)))
    }

    fn head(self, height: f32) -> Rect {
        self.with_max_y(self.top() + height)
    }

    fn foot(self, height: f32) -> Rect {
        self.with_min_y(self.bottom() - height)
    }

    fn left_end(self, width: f32) -> Rect {
        self.with_max_x(self.left() + width)
    }

    fn right_end(self, width: f32) -> Rect {
        self.with_min_x(self.right() - width)
    }

    fn middle(self, width: f32, height: f32) -> Rect {
        let or = |length: f32, whole: f32| if length.is_finite() { length } else { whole };
        Rect::from_center_size(self.center(), vec2(or(width, self.width()), or(height, self.height())))
    }
}

pub fn square(centre: Pos2, side: f32) -> Rect {
    Rect::from_center_size(centre, Vec2::splat(side))
}
