//! Keys, pads and the mouse become intents here. No screen reads a button.

mod bindings;
mod gather;

use std::collections::{HashMap, HashSet, VecDeque};

use bevy::prelude::{Entity, Resource, Vec2};
use serde::{Deserialize, Serialize};

pub use bindings::{Bindings, Button};
pub use gather::gather;

/// The mouse goes with the keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Device {
    #[default]
    Keyboard,
    Pad(Entity),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Command {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Pause,
    Hint,
    /// Move the focus over things that only explain themselves.
    Look,
    Log,
    Speed,
    Skip,
    /// Ghost's card: face down or face up.
    Flip,
    /// Held for a gang's second bandit at an open table.
    Partner,
}

impl Command {
    pub const ALL: [Command; 14] = {
        use self::Command::*;
        [Up, Down, Left, Right, Confirm, Back, Pause, Hint, Look, Log, Speed, Skip, Flip, Partner]
    };

    /// On the screen, y down.
    pub fn direction(self) -> Option<Vec2> {
        [Vec2::NEG_Y, Vec2::Y, Vec2::NEG_X, Vec2::X].get(self as usize).copied()
    }

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Intent {
    pub device: Device,
    pub command: Command,
    /// [`Command::Partner`] was in force.
    pub partner: bool,
}

/// Whose glyphs a device wears.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Family {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    Text(String),
    Erase,
}

/// What the next press is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Listening {
    #[default]
    Commands,
    /// Letters are text, not shortcuts.
    Typing,
    /// For a button to bind.
    Buttons,
}

#[derive(Resource, Default)]
pub struct Input {
    /// This frame's: at most one a device, so that quick presses survive a slow frame in order.
    pub intents: Vec<Intent>,
    pub pointer: Pointer,
    pub typed: Vec<Typed>,
    pub captured: Option<Button>,
    pub listening: Listening,
    /// Connected pads.
    pub pads: HashMap<Entity, Family>,
    /// The device last used, whose glyphs the menus show.
    pub latest: Device,
    waiting: VecDeque<Intent>,
    partnered: HashSet<Device>,
}

impl Input {
    /// Forgets presses meant for what was on screen before.
    pub fn flush(&mut self) {
        self.intents.clear();
        self.waiting.clear();
        self.pointer.clicked = false;
    }

    /// Lets go of a toggled [`Command::Partner`], so that every choice starts from the first bandit.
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
