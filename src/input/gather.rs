//! Reading the devices, once a frame.

use std::collections::HashMap;

use bevy::{
    input::{
        gamepad::GamepadButtonStateChangedEvent,
        keyboard::KeyboardInput,
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
    },
    prelude::*,
};

use super::{
    device::{Device, Family},
    intents::{Input, Intent, Listening, Pointer},
};
use crate::{
    frame::Surface,
    settings::{Button, Control, Settings},
};

/// The stick has to come back further than it went out, so that it does not chatter at the edge.
const STICK_PUSHED: f32 = 0.6;
const STICK_RELEASED: f32 = 0.35;
const FIRST_REPEAT: f32 = 0.4;
const NEXT_REPEAT: f32 = 0.12;
const MAX_WAITING: usize = 24;

/// The direction that each pad is holding, and the time until it repeats.
#[derive(Default)]
pub struct Held(HashMap<Entity, (Control, f32)>);

pub fn gather(
    mut input: ResMut<Input>,
    settings: Res<Settings>,
    surface: Res<Surface>,
    time: Res<Time<Real>>,
    pads: Query<(Entity, &Gamepad)>,
    mut keys: MessageReader<KeyboardInput>,
    mut pad_buttons: MessageReader<GamepadButtonStateChangedEvent>,
    (mut moves, mut clicks, mut wheel): (
        MessageReader<CursorMoved>,
        MessageReader<MouseButtonInput>,
        MessageReader<MouseWheel>,
    ),
    mut held: Local<Held>,
) {
    let input = &mut *input;
    input.captured = None;
    input.pointer = Pointer { at: input.pointer.at, ..default() };
    input.pads = pads.iter().map(|(entity, pad)| (entity, family(pad))).collect();

    if !input.is_connected(input.latest) {
        input.latest = Device::Keyboard;
    }

    for key in keys.read() {
        let down = key.state.is_pressed();
        match (input.listening, key.key_code) {
            // Whatever the bindings, which may all be letters now.
            (Listening::Typing, KeyCode::Enter | KeyCode::NumpadEnter) if down && !key.repeat => {
                input.intend(Device::Keyboard, Control::Confirm)
            }
            (Listening::Typing, KeyCode::Escape) if down && !key.repeat => {
                input.intend(Device::Keyboard, Control::Back)
            }
            (Listening::Typing, _) => {}
            _ => input.button(Device::Keyboard, Button::Key(key.key_code), down, key.repeat, &settings),
        }
    }
    for change in pad_buttons.read() {
        input.button(
            Device::Pad(change.entity),
            Button::Pad(change.button),
            change.state.is_pressed(),
            false,
            &settings,
        );
    }
    held.0.retain(|pad, _| pads.contains(*pad));
    for (entity, pad) in &pads {
        if let Some(control) =
            held.push(entity, pad, &settings, time.delta_secs()).filter(|_| input.listening != Listening::Buttons)
        {
            input.intend(Device::Pad(entity), control);
        }
    }

    if let Some(moved) = moves.read().last() {
        (input.pointer.at, input.pointer.moved) = (Some(moved.position * surface.native_scale), true);
    }
    for click in clicks.read().filter(|click| click.state.is_pressed()) {
        input.latest = Device::Keyboard;
        match click.button {
            MouseButton::Left => input.pointer.clicked = true,
            MouseButton::Right => input.intend(Device::Keyboard, Control::Back),
            _ => {}
        }
    }
    input.pointer.wheel =
        wheel.read().map(|turn| -turn.y / if turn.unit == MouseScrollUnit::Line { 1.0 } else { 40.0 }).sum();

    input.intents.clear();
    input.waiting.retain(|intent| {
        let first = input.intents.iter().all(|other| other.device != intent.device);
        if first {
            input.intents.push(*intent);
        }
        !first
    });
    input.listening = Listening::Controls;
}

impl Input {
    fn button(&mut self, device: Device, button: Button, down: bool, repeat: bool, settings: &Settings) {
        if self.listening == Listening::Buttons {
            self.captured = self.captured.or((down && !repeat).then_some(button));
            return;
        }
        match settings.bindings.control(button) {
            Some(Control::Partner) if !repeat => {
                let on = if settings.toggle_holds { self.partnered.contains(&device) != down } else { down };
                if on {
                    self.partnered.insert(device)
                } else {
                    self.partnered.remove(&device)
                };
            }
            // Holding Confirm must not answer one question after another.
            Some(control) if down && (!repeat || control.direction().is_some()) => self.intend(device, control),
            _ => {}
        }
    }

    fn intend(&mut self, device: Device, control: Control) {
        self.latest = device;
        if self.waiting.len() < MAX_WAITING {
            self.waiting.push_back(Intent { device, control, partner: self.partnered.contains(&device) });
        }
    }
}

impl Held {
    /// A push of the stick, or a repeat of the stick or the D-pad.
    fn push(&mut self, entity: Entity, pad: &Gamepad, settings: &Settings, seconds: f32) -> Option<Control> {
        let before = self.0.get(&entity).copied();
        let stick = pad.left_stick() * Vec2::new(1.0, -1.0);
        let lean = |control: Control| control.direction().map_or(0.0, |direction| direction.dot(stick));
        let directions = Control::ALL.into_iter().filter(|control| control.direction().is_some());
        let pressed = directions.clone().find(|&control| pad.pressed(settings.bindings.pad(control)));
        let kept = before.map(|(control, _)| control).filter(|&control| lean(control) > STICK_RELEASED);
        let pushed =
            directions.max_by(|&a, &b| lean(a).total_cmp(&lean(b))).filter(|&control| lean(control) > STICK_PUSHED);
        let Some(control) = pressed.or(kept).or(pushed) else {
            self.0.remove(&entity);
            return None;
        };
        let (wait, fires) = match before {
            Some((same, wait)) if same == control && wait > seconds => (wait - seconds, false),
            Some((same, _)) if same == control => (NEXT_REPEAT, true),
            // The D-pad's own press has been counted already.
            _ => (FIRST_REPEAT, pressed.is_none()),
        };
        self.0.insert(entity, (control, wait));
        fires.then_some(control)
    }
}

fn family(pad: &Gamepad) -> Family {
    match pad.vendor_id() {
        Some(0x054c) => Family::PlayStation,
        Some(0x057e) => Family::Nintendo,
        _ => Family::Xbox,
    }
}
