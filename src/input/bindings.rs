//! Which button gives which command.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Key(KeyCode),
    Pad(GamepadButton),
}

/// Every command has a button of its own. Binding swaps, so that this always holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Listed", into = "Listed")]
pub struct Bindings {
    keys: [KeyCode; Command::ALL.len()],
    pad: [GamepadButton; Command::ALL.len()],
}

impl Default for Bindings {
    fn default() -> Bindings {
        use {GamepadButton::*, KeyCode as K};
        Bindings {
            keys: [
                K::ArrowUp,
                K::ArrowDown,
                K::ArrowLeft,
                K::ArrowRight,
                K::Enter,
                K::Escape,
                K::KeyP,
                K::KeyH,
                K::KeyI,
                K::KeyL,
                K::KeyF,
                K::Space,
                K::KeyG,
                K::ShiftLeft,
            ],
            pad: [
                DPadUp,
                DPadDown,
                DPadLeft,
                DPadRight,
                South,
                East,
                Start,
                North,
                West,
                Select,
                RightTrigger,
                RightTrigger2,
                LeftTrigger2,
                LeftTrigger,
            ],
        }
    }
}

impl Bindings {
    pub fn key(&self, command: Command) -> KeyCode {
        self.keys[command as usize]
    }

    pub fn pad(&self, command: Command) -> GamepadButton {
        self.pad[command as usize]
    }

    pub fn command(&self, button: Button) -> Option<Command> {
        let bound = |button| {
            Command::ALL
                .into_iter()
                .find(|&command| [Button::Key(self.key(command)), Button::Pad(self.pad(command))].contains(&button))
        };
        bound(button).or_else(|| {
            if button == Button::Key(KeyCode::NumpadEnter) { bound(Button::Key(KeyCode::Enter)) } else { None }
        })
    }

    /// Whichever command had the button gets this one's old button.
    pub fn bind(&mut self, command: Command, button: Button) {
        fn swap_in<T: PartialEq + Copy>(buttons: &mut [T], index: usize, button: T) {
            match buttons.iter().position(|&other| other == button) {
                Some(other) => buttons.swap(index, other),
                None => buttons[index] = button,
            }
        }
        match button {
            // These name no button that could be pressed again, on this device or the next.
            Button::Key(KeyCode::Unidentified(_)) | Button::Pad(GamepadButton::Other(_)) => {}
            // Most pads lack these, or the system keeps them for itself.
            Button::Pad(GamepadButton::C | GamepadButton::Z | GamepadButton::Mode) => {}
            Button::Key(key) => swap_in(&mut self.keys, command as usize, key),
            Button::Pad(pad) => swap_in(&mut self.pad, command as usize, pad),
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Listed {
    keys: BTreeMap<Command, KeyCode>,
    pad: BTreeMap<Command, GamepadButton>,
}

impl From<Bindings> for Listed {
    fn from(bindings: Bindings) -> Listed {
        Listed {
            keys: Command::ALL.into_iter().zip(bindings.keys).collect(),
            pad: Command::ALL.into_iter().zip(bindings.pad).collect(),
        }
    }
}

impl From<Listed> for Bindings {
    fn from(listed: Listed) -> Bindings {
        let mut bindings = Bindings::default();
        listed.keys.into_iter().for_each(|(command, key)| bindings.bind(command, Button::Key(key)));
        listed.pad.into_iter().for_each(|(command, pad)| bindings.bind(command, Button::Pad(pad)));
        bindings
    }
}
