//! What stands between one player's secrets and the rest of the room.

use bevy::prelude::Resource;
use host::Privacy;
use tabletop::Seat;

use super::seats::Seats;
use crate::input::Device;

#[derive(Resource, Default)]
pub struct Curtain {
    /// Who has lifted it.
    pub lifted: Option<Seat>,
    /// The asked player wants it for a choice that does not need it.
    pub(super) wanted: bool,
}

impl Curtain {
    /// At an open table, a secret can be chosen on this device without the curtain, as it can be held out of sight.
    pub fn spares(device: Device) -> bool {
        matches!(device, Device::Pad(_))
    }

    pub(super) fn hides(&self, seats: &Seats, seat: Seat, privacy: Privacy) -> bool {
        let has_pad = seats.chair(seat).device.is_some_and(Curtain::spares);
        let private = match privacy {
            Privacy::Public => false,
            Privacy::Hand => !seats.is_open(),
            _ => !seats.is_open() || !has_pad,
        };
        self.lifted.is_none() && seats.is_shared() && (private || self.wanted)
    }
}
