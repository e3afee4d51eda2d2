//! Our names for Bevy's curves. Each takes and gives 0 to 1.

use bevy::math::curve::{Curve, EaseFunction};

pub fn smooth(t: f32) -> f32 {
    EaseFunction::SmoothStep.sample_clamped(t)
}

/// Fast, then settling.
pub fn out(t: f32) -> f32 {
    EaseFunction::CubicOut.sample_clamped(t)
}

/// Up and down again, as a thrown thing goes.
pub fn hop(t: f32) -> f32 {
    EaseFunction::QuadraticOut.sample_clamped(2.0 * t.min(1.0 - t))
}

/// Rises over the first `edge` of the way, holds, and falls over the last.
pub fn hold(t: f32, edge: f32) -> f32 {
    smooth(t.min(1.0 - t) / edge)
}
