use std::collections::{HashMap, HashSet, VecDeque};

use bevy::prelude::{Entity, Resource, Vec2};

use super::device::{Device, Family};
use crate::settings::{Button, Control};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Intent {
    pub device: Device,
    pub control: Control,
    /// [`Control::Partner`] was in force.
    pub partner: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    /// In physical pixels.
    pub at: Option<Vec2>,
    pub moved: bool,
    pub clicked: bool,
    /// Lines scrolled, down positive.
    pub wheel: f32,
}

/// What the next press is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Listening {
    #[default]
    Controls,
    /// Letters are for egui's text field, not shortcuts.
    Typing,
    /// For a button to bind.
    Buttons,
}

#[derive(Resource, Default)]
pub struct Input {
    /// This frame's: at most one a device, so that quick presses survive a slow frame in order.
    pub intents: Vec<Intent>,
    pub pointer: Pointer,
    pub captured: Option<Button>,
    pub listening: Listening,
    /// Connected pads.
    pub pads: HashMap<Entity, Family>,
    /// The device last used, whose glyphs the menus show.
    pub latest: Device,
    pub(super) waiting: VecDeque<Intent>,
    pub(super) partnered: HashSet<Device>,
}

impl Input {
    /// Forgets presses meant for what was on screen before.
    pub fn flush(&mut self) {
        self.intents.clear();
        self.waiting.clear();
        self.pointer.clicked = false;
    }

    /// Lets go of a toggled [`Control::Partner`], so that every choice starts from the first bandit.
    pub fn release_partner(&mut self) {
        self.partnered.clear();
    }

    pub fn is_connected(&self, device: Device) -> bool {
        match device {
            Device::Keyboard => true,
            Device::Pad(pad) => self.pads.contains_key(&pad),
        }
    }
}
