//! Reading the keyboard, the mouse and the window's focus, in the order in which things happened.

use std::{collections::HashSet, time::Duration};

use bevy::{
    input::{
        keyboard::{Key, KeyboardInput},
        mouse::{MouseButtonInput, MouseScrollUnit},
    },
    prelude::*,
    window::WindowEvent,
};

use super::{
    device::Device,
    intents::{Input, Listening},
    press::{Pressed, Stroke},
};
use crate::{
    frame::Surface,
    settings::{Button, Control, Settings},
};

/// Desktops give the focus first, and pass on the click that asked for it a moment later.
const FOCUSING: Duration = Duration::from_millis(150);
const PIXELS_A_LINE: f32 = 40.0;
const ALT: [KeyCode; 2] = [KeyCode::AltLeft, KeyCode::AltRight];
/// Shift is not among them: it makes no shortcut of the desktop's, and is held for a gang's second bandit.
const CHORD_KEYS: [KeyCode; 6] =
    [ALT[0], ALT[1], KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];

#[derive(Default)]
pub struct Desk {
    /// Those of the `CHORD_KEYS` that are down, and that the player has given no control.
    chord: HashSet<KeyCode>,
    /// With Shift down, a key types something other than its label.
    shifted: bool,
    /// Until then, a click is the one that brought the window to the front.
    focusing_until: Duration,
}

pub fn read(
    (mut input, mut settings, surface): (ResMut<Input>, ResMut<Settings>, Res<Surface>),
    mut events: MessageReader<WindowEvent>,
    mut desk: Local<Desk>,
) {
    let input = &mut *input;
    for event in events.read() {
        match event {
            WindowEvent::WindowFocused(window) => desk.focus(input, window.focused),
            WindowEvent::KeyboardInput(key) => desk.key(input, key, &mut settings),
            WindowEvent::MouseButtonInput(click) if click.state.is_pressed() => desk.click(input, click, &surface),
            WindowEvent::MouseButtonInput(release) => input.pointer.held &= release.button != MouseButton::Left,
            WindowEvent::CursorMoved(moved) => {
                input.pointer.move_to(moved.position * surface.native_scale, surface.pixels.y);
            }
            WindowEvent::CursorLeft(_) => input.pointer.at = None,
            WindowEvent::MouseWheel(turn) if !input.away => {
                input.pointer.wheel -= turn.y / if turn.unit == MouseScrollUnit::Line { 1.0 } else { PIXELS_A_LINE };
            }
            _ => {}
        }
    }
    input.pointer.moved &= !input.away;
}

impl Desk {
    fn focus(&mut self, input: &mut Input, focused: bool) {
        if focused && input.away {
            self.focusing_until = input.now.to + FOCUSING;
        } else if !focused {
            // Their releases will go to the other window.
            self.chord.clear();
            input.partnered.clear();
            input.pointer.held = false;
        }
        input.away = !focused;
    }

    fn key(&mut self, input: &mut Input, key: &KeyboardInput, settings: &mut Settings) {
        let (code, button) = (key.key_code, Button::Key(key.key_code));
        let bound = settings.bindings.control(button);
        let enter = matches!(code, KeyCode::Enter | KeyCode::NumpadEnter);
        let control = match input.listening {
            // Whatever the bindings, which may all be letters now.
            Listening::Typing | Listening::Form if enter => Some(Control::Confirm),
            Listening::Form if code == KeyCode::ArrowUp => Some(Control::Up),
            Listening::Form if code == KeyCode::ArrowDown => Some(Control::Down),
            Listening::Typing | Listening::Form => (code == KeyCode::Escape).then_some(Control::Back),
            _ => bound,
        };
        if key.logical_key == Key::Shift {
            self.shifted = key.state.is_pressed();
        }
        if !key.state.is_pressed() {
            self.chord.remove(&code);
            return input.button_up(Device::Keyboard, bound, settings);
        }
        let full_screen =
            enter && ALT.iter().any(|alt| self.chord.contains(alt)) || code == KeyCode::F11 && bound.is_none();
        if input.away || key.repeat && !self.chord.is_empty() {
            return;
        }
        if key.repeat {
            control.into_iter().for_each(|control| input.step(Device::Keyboard, control, Stroke::Held));
        } else if full_screen {
            let press = input.flurries.judge(Device::Keyboard, Pressed::Button(button), input.now);
            settings.full_screen ^= press.stroke == Stroke::Fresh;
        } else if self.chord.is_empty() {
            input.button_down(Device::Keyboard, button, control, settings);
            let shown = bound.is_some() || input.listening == Listening::Buttons;
            if let Some(label) = label(&key.logical_key).filter(|_| shown && !self.shifted) {
                settings.key_labels.insert(code, label);
            }
        }
        if CHORD_KEYS.contains(&code) && bound.is_none() {
            self.chord.insert(code);
        }
    }

    fn click(&mut self, input: &mut Input, click: &MouseButtonInput, surface: &Surface) {
        let at = input.pointer.at.unwrap_or_default();
        let pressed = Pressed::Mouse(click.button, at / surface.native_scale);
        let press = input.flurries.judge(Device::Keyboard, pressed, input.now);
        // With no window manager, a click is all the focus that there will ever be.
        let focusing = std::mem::take(&mut input.away) | (input.now.from < std::mem::take(&mut self.focusing_until));
        if focusing || !self.chord.is_empty() {
            return;
        }
        input.latest = Device::Keyboard;
        match click.button {
            MouseButton::Left if input.pointer.at.is_some() => {
                input.pointer.click.get_or_insert((at, press));
                input.pointer.held = true;
            }
            MouseButton::Right => input.intend(Device::Keyboard, Control::Back, press),
            _ => {}
        }
    }
}

/// As it is printed on the key.
fn label(key: &Key) -> Option<String> {
    let letter = match key {
        Key::Character(text) => text.chars().next(),
        Key::Dead(accent) => *accent,
        _ => None,
    };
    // The capital of ß is two letters.
    letter.map(|letter| if letter.to_uppercase().len() == 1 { letter.to_uppercase().collect() } else { letter.into() })
}
