//! Curves for motion. Each takes and gives 0 to 1.

pub fn smooth(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Fast, then settling.
pub fn out(t: f32) -> f32 {
    1.0 - (1.0 - t.clamp(0.0, 1.0)).powi(3)
}

/// Up and down again, as a thrown thing goes.
pub fn hop(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    4.0 * t * (1.0 - t)
}

/// Rises over the first `edge` of the way, holds, and falls over the last.
pub fn hold(t: f32, edge: f32) -> f32 {
    smooth(t / edge).min(smooth((1.0 - t) / edge))
}

/// The share of the remaining way to cover this frame, whatever the frame rate.
pub fn approach(rate: f32, seconds: f32) -> f32 {
    1.0 - (-rate * seconds).exp()
}
