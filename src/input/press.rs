//! The one rule for presses: a press acts only on what was on screen, in a focused window, when it was decided on.
//!
//! Nothing ever waits for a timer. A press that follows a like one too closely to be a decision of its own is an
//! [`Stroke::Echo`], which only the thing that took the first may take, and only if it is made to be pressed often.

use std::{collections::HashMap, time::Duration};

use bevy::{input::mouse::MouseButton, math::Vec2};

use super::device::Device;
use crate::settings::Button;

/// The halves of a double click are closer than this.
const DOUBLE: Duration = Duration::from_millis(300);
/// A hand that is hurrying the show, or lifting a curtain, must rest for this long before it chooses.
const WARY_DOUBLE: Duration = Duration::from_millis(450);
/// Whoever goes on pressing for this long means it, unless they began by hurrying.
const INSISTING: Duration = Duration::from_secs(1);
/// A press this soon after a hurrying one may be another, so it counts as decided a `REACTION` before it came.
const STILL_HURRYING: Duration = Duration::from_millis(1500);
const REACTION: Duration = Duration::from_millis(250);
/// In logical pixels. A click further from the one before was aimed anew.
const SAME_PLACE: f32 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Fresh,
    /// The second half of a double press, or a later one in a flurry.
    Echo,
    /// A direction that goes on without a new press.
    Held,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub stroke: Stroke,
    /// Real time. What has come on screen since is not for this press.
    pub decided: Duration,
}

/// The real time in which this frame's presses were made. After a slow frame that may be long ago.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    pub from: Duration,
    pub to: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pressed {
    Button(Button),
    Mouse(MouseButton, Vec2),
}

impl Pressed {
    fn is_like(self, other: Pressed) -> bool {
        match (self, other) {
            (Pressed::Mouse(one, here), Pressed::Mouse(other, there)) => {
                one == other && here.distance(there) < SAME_PLACE
            }
            _ => self == other,
        }
    }
}

/// A press and its echoes.
struct Flurry {
    of: Pressed,
    began: Duration,
    last: Duration,
    wary: bool,
}

/// Each device's latest flurry.
#[derive(Default)]
pub(super) struct Flurries(HashMap<Device, Flurry>);

impl Flurries {
    pub fn judge(&mut self, device: Device, pressed: Pressed, now: Span) -> Press {
        let mut decided = now.to;
        if let Some(flurry) = self.0.get_mut(&device).filter(|flurry| flurry.of.is_like(pressed)) {
            let rest = now.from.saturating_sub(flurry.last);
            let insists = now.from.saturating_sub(flurry.began) >= INSISTING;
            if if flurry.wary { rest < WARY_DOUBLE } else { rest < DOUBLE && !insists } {
                flurry.last = now.to;
                return Press { stroke: Stroke::Echo, decided };
            }
            if flurry.wary && rest < STILL_HURRYING {
                decided = decided.saturating_sub(REACTION);
            }
        }
        self.0.insert(device, Flurry { of: pressed, began: now.to, last: now.to, wary: false });
        Press { stroke: Stroke::Fresh, decided }
    }

    /// The device has done something else, so its next press is a decision.
    pub fn end(&mut self, device: Device) {
        self.0.remove(&device);
    }

    /// Only a rest will end the flurries that are going on now.
    pub fn distrust(&mut self, now: Span) {
        let going_on = self.0.values_mut().filter(|flurry| now.from.saturating_sub(flurry.last) < DOUBLE);
        going_on.for_each(|flurry| flurry.wary = true);
    }
}
