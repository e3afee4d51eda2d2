use std::time::Duration;

use bevy::{
    ecs::system::SystemParam,
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};

use crate::settings::Settings;

/// The mouse goes with the keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Device {
    #[default]
    Keyboard,
    Pad(Entity),
}

impl Device {
    pub fn icon(self) -> &'static str {
        if self == Device::Keyboard { "keyboard" } else { "pad" }
    }
}

/// Whose glyphs a device wears.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Family {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

#[derive(SystemParam)]
pub struct Rumble<'w> {
    requests: MessageWriter<'w, GamepadRumbleRequest>,
    settings: Res<'w, Settings>,
}

impl Rumble<'_> {
    /// For a player whose turn it is.
    pub fn nudge(&mut self, device: Option<Device>) {
        self.send(device, GamepadRumbleIntensity::weak_motor(0.6));
    }

    /// For a player who is hit.
    pub fn jolt(&mut self, device: Option<Device>) {
        self.send(device, GamepadRumbleIntensity::strong_motor(0.9));
    }

    fn send(&mut self, device: Option<Device>, intensity: GamepadRumbleIntensity) {
        if let Some(Device::Pad(gamepad)) = device.filter(|_| self.settings.rumble) {
            self.requests.write(GamepadRumbleRequest::Add { gamepad, intensity, duration: Duration::from_millis(180) });
        }
    }
}
