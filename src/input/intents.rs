use std::collections::{HashMap, HashSet, VecDeque};

use bevy::prelude::{Entity, Resource};

use super::{
    device::{Device, Family},
    pointer::Pointer,
    press::{Flurries, Press, Pressed, Span, Stroke},
    roster::Roster,
};
use crate::settings::{Button, Control, Settings};

const MAX_WAITING: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Intent {
    pub device: Device,
    pub control: Control,
    /// [`Control::Partner`] was in force.
    pub partner: bool,
    pub press: Press,
}

/// What the next press is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Listening {
    #[default]
    Controls,
    /// Letters are for egui's text field, not shortcuts.
    Typing,
    /// The same, but Up and Down still go from button to button.
    Form,
    /// For a button to bind.
    Buttons,
}

#[derive(Resource, Default)]
pub struct Input {
    /// This frame's: at most one a device, so that quick presses survive a slow frame in order.
    pub intents: Vec<Intent>,
    pub pointer: Pointer,
    pub captured: Option<(Device, Button)>,
    pub listening: Listening,
    pub roster: Roster,
    /// The pads that are connected and listened to.
    pub pads: HashMap<Entity, Family>,
    /// The device last used, whose glyphs the menus show.
    pub latest: Device,
    /// Another window has the focus.
    pub(super) away: bool,
    pub(super) now: Span,
    pub(super) flurries: Flurries,
    pub(super) waiting: VecDeque<Intent>,
    pub(super) partnered: HashSet<Device>,
}

impl Input {
    /// Forgets presses meant for what was on screen before.
    pub(super) fn flush(&mut self) {
        self.intents.clear();
        self.waiting.clear();
        self.pointer.click = None;
    }

    /// The same for a new question, which does not change what Pause means.
    pub fn flush_answers(&mut self) {
        let pause = self.intents.iter().find(|intent| intent.control == Control::Pause).copied();
        self.flush();
        self.intents.extend(pause);
    }

    /// Whoever is pressing now, however long they go on, must stop before they can choose anything.
    pub fn distrust_flurries(&mut self) {
        self.flurries.distrust(self.now);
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

    /// Somebody has pressed, pointed or scrolled this frame.
    pub fn is_stirring(&self) -> bool {
        !self.intents.is_empty() || self.pointer.moved || self.pointer.click.is_some() || self.pointer.wheel != 0.0
    }

    pub(super) fn button_down(
        &mut self,
        device: Device,
        button: Button,
        control: Option<Control>,
        settings: &Settings,
    ) {
        let press = self.flurries.judge(device, Pressed::Button(button), self.now);
        match control {
            _ if self.listening == Listening::Buttons => {
                self.captured = self.captured.or((press.stroke == Stroke::Fresh).then_some((device, button)));
            }
            Some(Control::Partner) if settings.toggle_holds && self.partnered.remove(&device) => {}
            Some(Control::Partner) => _ = self.partnered.insert(device),
            Some(control) if control.counts_steps() => {
                self.intend(device, control, Press { stroke: Stroke::Fresh, ..press })
            }
            Some(control) => self.intend(device, control, press),
            None => {}
        }
    }

    pub(super) fn button_up(&mut self, device: Device, control: Option<Control>, settings: &Settings) {
        if control == Some(Control::Partner) && !settings.toggle_holds {
            self.partnered.remove(&device);
        }
    }

    /// A direction that comes from a stick, or from holding on. Nothing else repeats.
    pub(super) fn step(&mut self, device: Device, control: Control, stroke: Stroke) {
        if control.direction().is_some() && self.listening != Listening::Buttons {
            self.flurries.end(device);
            self.intend(device, control, Press { stroke, decided: self.now.to });
        }
    }

    pub(super) fn intend(&mut self, device: Device, control: Control, press: Press) {
        self.latest = device;
        if self.waiting.len() < MAX_WAITING {
            self.waiting.push_back(Intent { device, control, partner: self.partnered.contains(&device), press });
        }
    }
}
