use bevy::math::Vec2;

use super::press::Press;

/// How far a hidden pointer must go before it shows again, as a share of the window's height.
const WELL_AWAY: f32 = 0.3;

/// Places are in physical pixels.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    /// `None` outside the window.
    pub at: Option<Vec2>,
    pub moved: bool,
    pub click: Option<(Vec2, Press)>,
    /// The button of the last click is still down.
    pub held: bool,
    /// Lines scrolled, down positive.
    pub wheel: f32,
    pub(super) hidden_at: Option<Vec2>,
}

impl Pointer {
    /// Neither it nor anything that it hovers over shows, until it has moved well away from this place.
    pub fn hide_near(&mut self, place: Vec2) {
        (self.hidden_at, self.moved) = (Some(place), false);
    }

    pub fn is_hidden(&self) -> bool {
        self.hidden_at.is_some()
    }

    pub(super) fn move_to(&mut self, at: Vec2, window_height: f32) {
        self.hidden_at.take_if(|place| place.distance(at) > WELL_AWAY * window_height);
        (self.at, self.moved) = (Some(at), !self.is_hidden());
    }
}
