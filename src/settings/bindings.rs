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

type PadButtons = [GamepadButton; Control::ALL.len()];

/// Every control has a button of its own. Binding swaps, so that this always holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Listed", into = "Listed")]
pub struct Bindings {
    keys: [KeyCode; Control::ALL.len()],
    /// For every model that has none of its own.
    pad: PadButtons,
    models: BTreeMap<String, PadButtons>,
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
            models: BTreeMap::new(),
        }
    }
}

impl Bindings {
    /// As they are for one model of pad.
    pub fn on(&self, model: &str) -> Bindings {
        Bindings { keys: self.keys, pad: *self.models.get(model).unwrap_or(&self.pad), models: BTreeMap::new() }
    }

    /// Leaves every other model as it is.
    pub fn bind_on(&mut self, model: &str, control: Control, button: GamepadButton) {
        let mut own = self.on(model);
        own.bind(control, Button::Pad(button));
        self.models.insert(model.to_owned(), own.pad);
    }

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
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    models: BTreeMap<String, BTreeMap<Control, GamepadButton>>,
}

impl From<Bindings> for Listed {
    fn from(bindings: Bindings) -> Listed {
        let listed = |pad: PadButtons| Control::ALL.into_iter().zip(pad).collect();
        Listed {
            keys: Control::ALL.into_iter().zip(bindings.keys).collect(),
            pad: listed(bindings.pad),
            models: bindings.models.into_iter().map(|(model, pad)| (model, listed(pad))).collect(),
        }
    }
}

impl From<Listed> for Bindings {
    fn from(listed: Listed) -> Bindings {
        let mut bindings = Bindings::default();
        listed.keys.into_iter().for_each(|(control, key)| bindings.bind(control, Button::Key(key)));
        listed.pad.into_iter().for_each(|(control, pad)| bindings.bind(control, Button::Pad(pad)));
        for (model, buttons) in listed.models {
            buttons.into_iter().for_each(|(control, button)| bindings.bind_on(&model, control, button));
        }
        bindings
    }
}
