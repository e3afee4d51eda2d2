//! The start and the end of a frame's reading of the devices.

use bevy::prelude::*;

use super::{
    device::Device,
    intents::{Input, Listening},
    press::Span,
};
use crate::settings::Settings;

pub fn begin(
    mut input: ResMut<Input>,
    (settings, time): (Res<Settings>, Res<Time<Real>>),
    pads: Query<(Entity, &Gamepad, &Name)>,
) {
    let input = &mut *input;
    input.now = Span { from: time.elapsed().saturating_sub(time.delta()), to: time.elapsed() };
    (input.captured, input.pointer.click, input.pointer.moved, input.pointer.wheel) = (None, None, false, 0.0);
    input.roster.take(&pads);
    let listened_to = input.roster.connected().filter(|&(pad, _)| input.roster.is_on(pad, &settings));
    input.pads = listened_to.map(|(entity, pad)| (entity, pad.family)).collect();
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
