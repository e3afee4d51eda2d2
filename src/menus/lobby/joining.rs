//! Joining, leaving, and pads that drop out.

use bevy::prelude::*;

use super::seating::{Claim, Guest, Lobby};
use crate::{
    input::{Device, Input},
    settings::Control,
    ui::Canvas,
};

pub fn greet(mut ui: ResMut<Canvas>, mut lobby: ResMut<Lobby>, input: Res<Input>) {
    for seat in 0..lobby.seats().len() {
        if let Claim::Guest(Guest { ready: Some(seconds), .. }) = &mut lobby.claims[seat] {
            *seconds += ui.delta;
        }
        let Some(Guest { device, ready }) = lobby.guest(seat) else { continue };
        let back = ui.take_if(|intent| intent.device == device && intent.control == Control::Back).is_some();
        if back && ready.is_some() {
            lobby.toggle_ready(seat);
        } else if back || !input.is_connected(device) {
            lobby.leave(seat);
            ui.sound("back");
        } else if !input.is_connected(lobby.host) {
            take_over(&mut lobby, seat, device);
        }
    }
    while let Some(intent) = ui.take_if(|intent| intent.control == Control::Confirm && !lobby.knows(intent.device)) {
        if input.is_connected(lobby.host) {
            ui.sound(if lobby.join(intent.device) { "join" } else { "refuse" });
        } else {
            lobby.host = intent.device;
        }
    }
    // Until it joins, a device has no say: a stray Back would close the lobby for everyone.
    while ui.take_if(|intent| !lobby.knows(intent.device)).is_some() {}
    ui.seat_guests(lobby.guests().map(|guest| guest.device).collect());
}

/// A guest becomes the host, and the lost host's seats go to bots.
fn take_over(lobby: &mut Lobby, seat: usize, device: Device) {
    while let Some(lost) = lobby.claims.iter().position(|&claim| claim == Claim::Host) {
        lobby.leave(lost);
    }
    (lobby.host, lobby.claims[seat]) = (device, Claim::Host);
}
