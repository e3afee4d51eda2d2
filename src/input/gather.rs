//! The start and the end of a frame's reading of the devices.

use bevy::prelude::*;

use super::{
    device::{Device, Family},
    intents::{Input, Listening},
    press::Span,
};

pub fn begin(mut input: ResMut<Input>, time: Res<Time<Real>>, pads: Query<(Entity, &Gamepad)>) {
    let input = &mut *input;
    input.now = Span { from: time.elapsed().saturating_sub(time.delta()), to: time.elapsed() };
    (input.captured, input.pointer.click, input.pointer.moved, input.pointer.wheel) = (None, None, false, 0.0);
    input.pads = pads.iter().map(|(entity, pad)| (entity, family(pad))).collect();
    input.partnered.retain(|device| !matches!(device, Device::Pad(pad) if !input.pads.contains_key(pad)));
    if !input.is_connected(input.latest) {
        input.latest = Device::Keyboard;
    }
}

pub fn end(mut input: ResMut<Input>) {
    let input = &mut *input;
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

fn family(pad: &Gamepad) -> Family {
    match pad.vendor_id() {
        Some(0x054c) => Family::PlayStation,
        Some(0x057e) => Family::Nintendo,
        _ => Family::Xbox,
    }
}
