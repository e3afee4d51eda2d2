//! What this run may do on the network.

use std::{net::SocketAddr, thread::Thread};

use bevy::prelude::Resource;
use distant::{Reach, Relay};

use crate::settings::Settings;

#[derive(Resource, Clone, Debug)]
pub struct Network {
    /// The only address to listen at and to give out.
    pub listen: Option<SocketAddr>,
    /// In place of the setting.
    pub relay: Option<Relay>,
    /// Where tables on the same network are announced.
    pub nearby_port: u16,
    /// The window's thread, which rests between frames unless it is woken.
    pub sleeper: Option<Thread>,
}

impl Default for Network {
    fn default() -> Network {
        Network { listen: None, relay: None, nearby_port: 18991, sleeper: None }
    }
}

impl Network {
    pub fn reach(&self, settings: &Settings) -> Reach {
        Reach::new(self.listen, self.relay.clone().unwrap_or_else(|| settings.relay.clone()))
    }

    pub(super) fn doorbell(&self) -> impl Fn() + Send + Sync + use<> {
        let sleeper = self.sleeper.clone();
        move || sleeper.iter().for_each(Thread::unpark)
    }
}
