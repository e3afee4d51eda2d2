//! The turn clock.

/// The seconds for a choice that a host can allow.
pub const CLOCKS: [Option<u16>; 5] = [None, Some(20), Some(45), Some(90), Some(180)];
/// Each screen plays at its own speed, and has this long to catch up before its player's time runs anyway.
const CATCHING_UP: f32 = 60.0;

#[derive(Default)]
pub(super) struct Clock {
    /// Which choice of the game it is for.
    step: Option<usize>,
    waited: f32,
    used: f32,
}

impl Clock {
    /// Returns the whole seconds left, once they have begun to run.
    pub fn run(&mut self, step: usize, is_shown: bool, allowed: u16, seconds: f32) -> Option<u16> {
        if self.step != Some(step) {
            *self = Clock { step: Some(step), ..Clock::default() };
        }
        self.waited = if is_shown { CATCHING_UP } else { self.waited + seconds };
        (self.waited >= CATCHING_UP).then(|| {
            self.used += seconds;
            (f32::from(allowed) - self.used).ceil() as u16
        })
    }
}
