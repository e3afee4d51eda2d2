//! Reading the pads' buttons and sticks.

use std::collections::HashMap;

use bevy::{input::gamepad::GamepadButtonStateChangedEvent, prelude::*};

use super::{
    device::Device,
    intents::{Input, Intent},
    press::Stroke,
};
use crate::settings::{Button, Control, Settings};

/// The stick has to come back further than it went out, so that it does not chatter at the edge.
const STICK_PUSHED: f32 = 0.6;
const STICK_RELEASED: f32 = 0.35;
const FIRST_REPEAT: f32 = 0.4;
const NEXT_REPEAT: f32 = 0.12;

/// What a thumb is doing with a pad's directions.
#[derive(Default)]
pub struct Steering {
    /// The direction buttons that are down.
    down: Vec<Control>,
    /// Two have been down at once, so none counts until the thumb is lifted.
    rolled: bool,
    /// The direction being held, and the seconds until it repeats.
    held: Option<(Control, f32)>,
}

pub fn read(
    (mut input, settings, time): (ResMut<Input>, Res<Settings>, Res<Time<Real>>),
    pads: Query<&Gamepad>,
    mut changes: MessageReader<GamepadButtonStateChangedEvent>,
    mut steerings: Local<HashMap<Entity, Steering>>,
) {
    let input = &mut *input;
    steerings.retain(|pad, _| input.pads.contains_key(pad) && !input.away);
    let changes: Vec<_> = changes.read().filter(|change| input.pads.contains_key(&change.entity)).collect();
    if input.away {
        return;
    }
    for change in changes {
        let (device, button) = (Device::Pad(change.entity), Button::Pad(change.button));
        let control = settings.bindings.on(input.roster.model(change.entity)).control(button);
        let down = change.state.is_pressed();
        if down && !input.roster.is_own_press(change.entity, change.button, input.now.to) {
            continue;
        }
        let direction = control.filter(|control| control.direction().is_some());
        let counts =
            direction.is_none_or(|direction| steerings.entry(change.entity).or_default().follow(direction, down));
        // With the pad's home button down, a press is for the system or for Steam.
        let chord = pads.get(change.entity).is_ok_and(|pad| pad.pressed(GamepadButton::Mode));
        if !down {
            input.button_up(device, control, &settings);
        } else if counts && !chord {
            input.button_down(device, button, control, &settings);
        } else {
            // Two directions in one frame leave no telling which was meant.
            let now = input.now.to;
            let at_once = |intent: &Intent| intent.device == device && intent.press.decided == now;
            input.waiting.retain(|intent| !at_once(intent) || intent.control.direction().is_none());
        }
    }
    for entity in input.pads.keys().copied().collect::<Vec<_>>() {
        let Ok(pad) = pads.get(entity) else { continue };
        if let Some((control, stroke)) = steerings.entry(entity).or_default().step(pad, time.delta_secs()) {
            input.step(Device::Pad(entity), control, stroke);
        }
    }
}

impl Steering {
    /// Returns whether this change of a direction button counts.
    fn follow(&mut self, direction: Control, down: bool) -> bool {
        self.down.retain(|&other| other != direction);
        self.down.extend(down.then_some(direction));
        self.rolled = self.down.len() > 1 || self.rolled && !self.down.is_empty();
        !self.rolled
    }

    /// A push of the stick, or a repeat of the stick or the D-pad.
    fn step(&mut self, pad: &Gamepad, seconds: f32) -> Option<(Control, Stroke)> {
        let before = self.held.take().filter(|_| !self.rolled);
        let stick = pad.left_stick() * Vec2::new(1.0, -1.0);
        let lean = |control: Control| control.direction().map_or(0.0, |direction| direction.dot(stick));
        let pressed = self.down.first().copied().filter(|_| !self.rolled);
        let kept = before.map(|(control, _)| control).filter(|&control| lean(control) > STICK_RELEASED);
        let furthest = Control::ALL.into_iter().max_by(|&a, &b| lean(a).total_cmp(&lean(b)));
        let control = pressed.or(kept).or(furthest.filter(|&control| lean(control) > STICK_PUSHED))?;
        let (wait, stroke) = match before {
            Some((same, wait)) if same == control && wait > seconds => (wait - seconds, None),
            Some((same, _)) if same == control => (NEXT_REPEAT, Some(Stroke::Held)),
            // The D-pad's own press has been counted already.
            _ if pressed.is_some() => (FIRST_REPEAT, None),
            // A stick that swings round, or springs back past its middle, has not been pushed anew.
            Some(_) => (FIRST_REPEAT, Some(Stroke::Held)),
            None => (FIRST_REPEAT, Some(Stroke::Fresh)),
        };
        self.held = Some((control, wait));
        stroke.map(|stroke| (control, stroke))
    }
}
