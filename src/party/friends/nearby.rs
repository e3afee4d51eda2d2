//! The lobbies that are open on this network.

use std::time::{Duration, Instant};

use distant::{Address, Listener, Reach};
use tabletop::{GameName, MAX_SEATS};

use super::messages::Notice;
use crate::{party::network::Network, settings::SeatPlan};

const FORGOTTEN: Duration = Duration::from_secs(4);

pub struct NearbyTable {
    pub address: Address,
    pub game: GameName,
    /// Of one of its players, if any has one.
    pub name: String,
    pub room: usize,
    heard: Instant,
}

pub struct Nearby {
    /// `None` if this computer may not listen, and then invitations must do.
    listener: Option<Listener>,
    tables: Vec<NearbyTable>,
}

impl Nearby {
    pub const MOST: usize = 3;

    pub fn listen(network: &Network, reach: &Reach) -> Nearby {
        Nearby { listener: Listener::new(reach, network.nearby_port).ok(), tables: Vec::new() }
    }

    /// Each keeps its place in the list for as long as it is heard.
    pub fn tables(&mut self) -> &[NearbyTable] {
        self.tables.retain(|table| table.heard.elapsed() < FORGOTTEN);
        for (from, notice) in self.listener.iter().flat_map(Listener::notices) {
            let Ok(Notice { address, port, game, name, room }) = serde_json::from_slice(&notice) else { continue };
            // Anybody can send a notice, so it leads only to whoever did.
            let (address, room) = (address.only_at((from, port).into()), room.min(MAX_SEATS));
            let name = if SeatPlan::is_name(&name) { name } else { String::new() };
            let place = self.tables.iter().position(|table| table.address.host() == address.host());
            let table = NearbyTable { address, game, name, room, heard: Instant::now() };
            match place {
                Some(place) => self.tables[place] = table,
                None if self.tables.len() < Nearby::MOST => self.tables.push(table),
                None => {}
            }
        }
        &self.tables
    }
}
