//! Every pad that has been seen, and which of them are listened to.

use std::{collections::BTreeMap, time::Duration};

use bevy::prelude::*;

use super::device::Family;
use crate::settings::Settings;

/// The vendor and product of the pad that Steam makes up, beside the real one that it reads.
const STEAM: (Option<u16>, Option<u16>) = (Some(0x28de), Some(0x11ff));
/// Steam passes a press on within this.
const RELAY: Duration = Duration::from_millis(60);

#[derive(Clone, Debug)]
pub struct Pad {
    pub name: String,
    /// What settings know it by. Two pads of one model cannot be told apart.
    pub model: String,
    pub(super) family: Family,
    pub(super) connected: bool,
    is_steams: bool,
    /// It only repeats this other pad.
    twin_of: Option<Entity>,
    /// Switched off for this run, while others of its model stay on.
    off: bool,
    last_press: Option<(GamepadButton, Duration)>,
}

#[derive(Default)]
pub struct Roster(BTreeMap<Entity, Pad>);

impl Roster {
    /// Those that are switched off too, but no twins.
    pub fn connected(&self) -> impl Iterator<Item = (Entity, &Pad)> {
        self.0.iter().filter(|(_, pad)| pad.connected && pad.twin_of.is_none()).map(|(&entity, pad)| (entity, pad))
    }

    pub fn model(&self, pad: Entity) -> &str {
        self.0.get(&pad).map_or("", |pad| &pad.model)
    }

    pub fn is_on(&self, pad: Entity, settings: &Settings) -> bool {
        self.0.get(&pad).is_some_and(|pad| !pad.off && !settings.pads_off.contains(&pad.model))
    }

    /// The only one of its model stays off in later runs too.
    pub fn switch(&mut self, entity: Entity, on: bool, settings: &mut Settings) {
        let alone = self.connected().all(|(other, pad)| other == entity || pad.model != self.model(entity));
        let Some(pad) = self.0.get_mut(&entity) else { return };
        pad.off = !on;
        if on {
            settings.pads_off.remove(&pad.model);
        } else if alone {
            settings.pads_off.insert(pad.model.clone());
        }
    }

    /// It has dropped out, and so has another like it. Whichever comes back first may be taken for either.
    pub fn could_swap(&self, entity: Entity) -> bool {
        let mut out = self.0.iter().filter(|(_, pad)| !pad.connected && pad.model == self.model(entity));
        out.clone().count() > 1 && out.any(|(&other, _)| other == entity)
    }

    pub(super) fn take(&mut self, connected: &Query<(Entity, &Gamepad, &Name)>) {
        for (entity, pad) in &mut self.0 {
            pad.connected &= connected.contains(*entity);
            pad.twin_of.take_if(|other| !connected.contains(*other));
        }
        for (entity, gamepad, name) in connected {
            if self.0.get(&entity).is_none_or(|pad| !pad.connected) {
                self.0.insert(entity, Pad::new(gamepad, name));
            }
        }
    }

    /// Returns whether the press is this pad's own. One that repeats another's makes it a twin from then on.
    pub(super) fn is_own_press(&mut self, entity: Entity, button: GamepadButton, now: Duration) -> bool {
        let Some(is_steams) = self.0.get(&entity).map(|pad| pad.is_steams) else { return false };
        let has_twin = |entity| self.0.values().any(|pad| pad.twin_of == Some(entity));
        let repeats = |pad: &Pad| pad.last_press.is_some_and(|(last, at)| last == button && now - at < RELAY);
        let original = self
            .connected()
            .find(|&(other, pad)| pad.is_steams != is_steams && repeats(pad) && !has_twin(other) && !has_twin(entity));
        let original = original.map(|(other, _)| other);
        self.0.get_mut(&entity).is_some_and(|pad| {
            (pad.last_press, pad.twin_of) = (Some((button, now)), pad.twin_of.or(original));
            pad.twin_of.is_none()
        })
    }
}

impl Pad {
    fn new(gamepad: &Gamepad, name: &Name) -> Pad {
        let (vendor, product) = (gamepad.vendor_id(), gamepad.product_id());
        Pad {
            name: name.to_string(),
            model: format!("{:04x}:{:04x} {name}", vendor.unwrap_or(0), product.unwrap_or(0)),
            family: match vendor {
                Some(0x054c) => Family::PlayStation,
                Some(0x057e) => Family::Nintendo,
                _ => Family::Xbox,
            },
            connected: true,
            is_steams: (vendor, product) == STEAM,
            twin_of: None,
            off: false,
            last_press: None,
        }
    }
}
