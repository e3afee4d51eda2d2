//! Finding tables on the same network. It is a plain broadcast: mDNS libraries join every interface as they start.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket},
};

use socket2::{Domain, Socket, Type};

use crate::reach::Reach;

const LONGEST: usize = 1024;
const MOST_AT_ONCE: usize = 32;

/// Tells the local network of a table.
pub struct Crier {
    socket: UdpSocket,
    hearers: Vec<SocketAddr>,
}

impl Crier {
    pub fn new(reach: &Reach, port: u16) -> io::Result<Crier> {
        let own = reach.listen.map_or(Ipv4Addr::UNSPECIFIED.into(), |listen| listen.ip());
        let socket = UdpSocket::bind((own, 0))?;
        socket.set_nonblocking(true)?;
        if own.is_loopback() {
            return Ok(Crier { socket, hearers: vec![(own, port).into()] });
        }
        socket.set_broadcast(true)?;
        let cards = netdev::get_interfaces().into_iter().filter(|card| card.is_up() && card.is_broadcast());
        let networks = cards.flat_map(|card| card.ipv4).filter(|network| own.is_unspecified() || own == network.addr());
        Ok(Crier { socket, hearers: networks.map(|network| (network.broadcast(), port).into()).collect() })
    }

    /// A cry that is lost is made up for by the next.
    pub fn cry(&self, notice: &[u8]) {
        self.hearers.iter().for_each(|hearer| drop(self.socket.send_to(notice, hearer)));
    }
}

/// Hears of tables, and sends nothing.
pub struct Listener(UdpSocket);

impl Listener {
    pub fn new(reach: &Reach, port: u16) -> io::Result<Listener> {
        // A socket that is bound to one card's address gets no broadcasts.
        let own = reach.listen.map(|listen| listen.ip()).filter(IpAddr::is_loopback);
        let address = SocketAddr::new(own.unwrap_or(Ipv4Addr::UNSPECIFIED.into()), port);
        let socket = Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
        socket.set_reuse_address(true)?;
        socket.set_nonblocking(true)?;
        socket.bind(&address.into())?;
        Ok(Listener(socket.into()))
    }

    /// Never waits. Each notice comes with the address that it was sent from.
    pub fn notices(&self) -> Vec<(IpAddr, Vec<u8>)> {
        let mut buffer = [0; LONGEST];
        let next = || self.0.recv_from(&mut buffer).ok().map(|(length, from)| (from.ip(), buffer[..length].to_vec()));
        std::iter::from_fn(next).take(MOST_AT_ONCE).collect()
    }
}
