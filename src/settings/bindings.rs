//! Which button gives which control.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::control::Control;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Key(KeyCode),
    Pad(GamepadButton),
}

/// Every control has a button of its own. Binding swaps, so that this always holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Listed", into = "Listed")]
pub struct Bindings {
    keys: [KeyCode; Control::ALL.len()],
    pad: [GamepadButton; Control::ALL.len()],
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
    pub fn key(&self, control: Control) -> KeyCode {
        self.keys[control as usize]
    }

    pub fn pad(&self, control: Control) -> GamepadButton {
        self.pad[control as usize]
    }

    pub fn control(&self, button: Button) -> Option<Control> {
        let bound = |button| {
            Control::ALL
                .into_iter()
                .find(|&control| [Button::Key(self.key(control)), Button::Pad(self.pad(control))].contains(&button))
        };
        bound(button).or_else(|| {
            if button == Button::Key(KeyCode::NumpadEnter) { bound(Button::Key(KeyCode::Enter)) } else { None }
        })
    }

    /// Whichever control had the button gets this one's old button.
    pub fn bind(&mut self, control: Control, button: Button) {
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
            Button::Key(key) => swap_in(&mut self.keys, control as usize, key),
            Button::Pad(pad) => swap_in(&mut self.pad, control as usize, pad),
        }
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Listed {
    keys: BTreeMap<Control, KeyCode>,
    pad: BTreeMap<Control, GamepadButton>,
}

impl From<Bindings> for Listed {
    fn from(bindings: Bindings) -> Listed {
        Listed {
            keys: Control::ALL.into_iter().zip(bindings.keys).collect(),
            pad: Control::ALL.into_iter().zip(bindings.pad).collect(),
        }
    }
}

impl From<Listed> for Bindings {
    fn from(listed: Listed) -> Bindings {
        let mut bindings = Bindings::default();
        listed.keys.into_iter().for_each(|(control, key)| bindings.bind(control, Button::Key(key)));
        listed.pad.into_iter().for_each(|(control, pad)| bindings.bind(control, Button::Pad(pad)));
        bindings
    }
}
