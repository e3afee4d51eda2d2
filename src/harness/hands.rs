//! Simulated keys, pads and mouse. They enter as the same messages that real ones do.

use std::time::Duration;

use bevy::{
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
            RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::MouseButtonInput,
    },
    prelude::*,
    window::{WindowEvent, WindowFocused},
};
use bevy_egui::egui;

use super::stepping::Harness;
use crate::{
    frame::Surface,
    input::{Device, Input},
    settings::{Control, Settings},
    ui::Canvas,
};

/// Long enough for the next press to be a decision of its own.
const THOUGHT: Duration = Duration::from_secs(2);

impl Harness {
    /// Real time passes, as it does while a player makes up their mind. The game's own clock stands still.
    fn think_before(&mut self, pressing: bool) {
        if pressing && !self.hasty {
            self.world().resource_mut::<Time<Real>>().update_with_duration(THOUGHT);
        }
    }

    pub fn window_event(&mut self, event: impl Into<WindowEvent>) {
        self.world().write_message(event.into());
    }

    pub fn plug(&mut self, vendor: u16) -> Device {
        let pad = self.world().spawn_empty().id();
        self.connect(Device::Pad(pad), Some(vendor));
        Device::Pad(pad)
    }

    /// With no vendor, unplugs it.
    pub fn connect(&mut self, device: Device, vendor_id: Option<u16>) {
        let Device::Pad(pad) = device else { return };
        let connected = GamepadConnection::Connected { name: "Pad".to_owned(), vendor_id, product_id: None };
        self.world().write_message(GamepadConnectionEvent::new(
            pad,
            if vendor_id.is_some() { connected } else { GamepadConnection::Disconnected },
        ));
        self.frames(3);
    }

    pub fn key(&mut self, key_code: KeyCode, down: bool, text: Option<&str>) {
        self.think_before(down);
        let state = if down { ButtonState::Pressed } else { ButtonState::Released };
        let logical_key = Key::Unidentified(NativeKey::Unidentified);
        let key = KeyboardInput {
            key_code,
            logical_key,
            state,
            text: text.map(Into::into),
            repeat: false,
            window: Entity::PLACEHOLDER,
        };
        self.world().write_message(key.clone());
        self.window_event(key);
    }

    pub fn button(&mut self, pad: Entity, button: GamepadButton, down: bool) {
        self.think_before(down);
        self.world().write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(
            pad,
            button,
            f32::from(u8::from(down)),
        )));
    }

    pub fn stick(&mut self, pad: Entity, axis: GamepadAxis, value: f32) {
        self.world().write_message(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, value)));
    }

    /// Puts down or lets go of whatever button is bound to a control.
    pub fn hold(&mut self, device: Device, control: Control, down: bool) {
        let bindings = self.get::<Settings>().bindings.clone();
        match device {
            Device::Keyboard => self.key(bindings.key(control), down, None),
            Device::Pad(pad) => {
                let button = bindings.on(self.get::<Input>().roster.model(pad)).pad(control);
                self.button(pad, button, down);
            }
        }
    }

    pub fn press(&mut self, device: Device, control: Control) {
        self.hold(device, control, true);
        self.frames(1);
        self.hold(device, control, false);
        self.frames(2);
    }

    pub fn point(&mut self, at: egui::Pos2) {
        let position =
            Vec2::new(at.x, at.y) * self.get::<Surface>().interface_scale(self.get::<Settings>().interface_size);
        self.window_event(CursorMoved { window: Entity::PLACEHOLDER, position, delta: None });
    }

    pub fn focus_window(&mut self, focused: bool) {
        self.window_event(WindowFocused { window: Entity::PLACEHOLDER, focused });
    }

    pub fn click(&mut self, at: egui::Pos2) {
        self.mouse_down(at);
        self.mouse_up();
        self.frames(3);
    }

    pub fn mouse_up(&mut self) {
        let (button, state) = (MouseButton::Left, ButtonState::Released);
        self.window_event(MouseButtonInput { button, state, window: Entity::PLACEHOLDER });
    }

    pub fn mouse_down(&mut self, at: egui::Pos2) {
        self.think_before(true);
        self.point(at);
        self.window_event(MouseButtonInput {
            button: MouseButton::Left,
            state: ButtonState::Pressed,
            window: Entity::PLACEHOLDER,
        });
    }

    pub fn choose(&mut self, device: Device, spot: impl std::hash::Hash + std::fmt::Debug) {
        self.steer(device, spot);
        self.press(device, Control::Confirm);
    }

    /// Takes a device's cursor to a spot with its direction buttons, as a player would.
    ///
    /// # Panics
    /// If the spot is not on screen or cannot be reached.
    pub fn steer(&mut self, device: Device, spot: impl std::hash::Hash + std::fmt::Debug) {
        let goal = egui::Id::new(&spot);
        let mut tried = std::collections::HashMap::new();
        for _ in 0..200 {
            let canvas = self.get::<Canvas>();
            let place = |id| canvas.spots().find(|&(other, _)| Some(other) == id).map(|(_, rect)| rect.center());
            let (here, there) =
                (canvas.focused(device), place(Some(goal)).unwrap_or_else(|| panic!("{spot:?} is not on screen")));
            if here == Some(goal) {
                return;
            }
            let way = there - place(here).unwrap_or(there);
            let (across, along) = (
                if way.x > 0.0 { Control::Right } else { Control::Left },
                if way.y > 0.0 { Control::Down } else { Control::Up },
            );
            // Up and down first, since left and right may change a value. A way that led nowhere is not taken twice.
            let ways = if way.y.abs() > 12.0 {
                [along, across, Control::Down, Control::Up]
            } else {
                [across, along, Control::Up, Control::Down]
            };
            let visits: &mut usize = tried.entry(here).or_default();
            *visits += 1;
            let way = ways[(*visits - 1) % ways.len()];
            self.press(device, way);
            if way == across && self.get::<Canvas>().focused(device) == here {
                // It changed a value instead of moving on, so change it back.
                self.press(device, if across == Control::Left { Control::Right } else { Control::Left });
            }
        }
        panic!("{spot:?} cannot be reached");
    }
}
