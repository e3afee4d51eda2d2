//! Opening a door at the player's wish.

use bevy::{ecs::system::SystemParam, prelude::*};
use wording::{Phrase, t};

use crate::{
    party::{Away, Network, Party},
    settings::Settings,
};

#[derive(SystemParam)]
pub struct Doors<'w> {
    pub party: ResMut<'w, Party>,
    pub network: Res<'w, Network>,
}

impl Doors<'_> {
    pub fn open(&mut self, away: Away, settings: &Settings) -> Result<(), Phrase> {
        let opened = self.party.open(away, &self.network, &self.network.reach(settings));
        opened.map_err(|error| t!("cannot-listen", why = error.to_string()))
    }
}
