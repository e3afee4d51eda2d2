//! How far onto the network the player lets the game go.

use std::{
    fmt, io,
    net::{IpAddr, SocketAddr},
    str::FromStr,
    time::Duration,
};

use iroh::{
    Endpoint, NetReportConfig, RelayMode, RelayUrl,
    endpoint::{Builder, QuicTransportConfig, presets},
};
use serde::{Deserialize, Serialize};

/// It never changes. Versions are compared in the first message, so that a mismatch can say who has to update.
pub(crate) const PROTOCOL: &[u8] = b"colt-express";
const KEEP_ALIVE: Duration = Duration::from_secs(1);
/// A line that has been silent for this long is down.
const SILENCE: Duration = Duration::from_secs(6);

/// The server that introduces two computers, and carries their traffic if they cannot reach one another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Relay(Kind);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Kind {
    /// One of those that iroh's makers run.
    #[default]
    Public,
    None,
    At(RelayUrl),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a relay is \"public\", \"none\", or an address that begins with https:// or http://")]
#[non_exhaustive]
pub struct BadRelay;

impl Relay {
    pub const PUBLIC: Relay = Relay(Kind::Public);
    pub const NONE: Relay = Relay(Kind::None);
}

impl FromStr for Relay {
    type Err = BadRelay;

    fn from_str(text: &str) -> Result<Relay, BadRelay> {
        let is_web = |url: &RelayUrl| matches!(url.scheme(), "http" | "https") && url.has_host();
        match text.trim().to_ascii_lowercase().as_str() {
            "public" => Ok(Relay::PUBLIC),
            "none" => Ok(Relay::NONE),
            _ => text.trim().parse().ok().filter(is_web).map(|url| Relay(Kind::At(url))).ok_or(BadRelay),
        }
    }
}

impl fmt::Display for Relay {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Kind::Public => out.write_str("public"),
            Kind::None => out.write_str("none"),
            Kind::At(url) => url.fmt(out),
        }
    }
}

impl TryFrom<String> for Relay {
    type Error = BadRelay;

    fn try_from(text: String) -> Result<Relay, BadRelay> {
        text.parse()
    }
}

impl From<Relay> for String {
    fn from(relay: Relay) -> String {
        relay.to_string()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reach {
    /// The only address to use. From a loopback one, nothing is sent to any other.
    pub listen: Option<SocketAddr>,
    pub relay: Relay,
}

impl Reach {
    pub fn new(listen: Option<SocketAddr>, relay: Relay) -> Reach {
        Reach { listen, relay }
    }

    pub(crate) fn allows(&self, address: IpAddr) -> bool {
        address.is_loopback() || self.listen.is_none_or(|listen| !listen.ip().is_loopback())
    }

    pub(crate) fn allows_relay(&self, url: &RelayUrl) -> bool {
        let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
        let address = if host == "localhost" { Ok([127, 0, 0, 1].into()) } else { host.parse() };
        self.relay != Relay::NONE && self.allows(address.unwrap_or([0, 0, 0, 0].into()))
    }

    /// `known` is a relay that the other side expects. Keeping to it tells no further one of the game.
    pub(crate) fn relays(&self, known: Option<&RelayUrl>) -> Vec<RelayUrl> {
        let mut urls = match (&self.relay.0, known) {
            (Kind::At(url), _) | (_, Some(url)) => vec![url.clone()],
            _ => RelayMode::Default.relay_map().urls(),
        };
        urls.retain(|url| self.allows_relay(url));
        urls
    }
}

/// An endpoint with these relays, and no other service of anybody's.
pub(crate) fn endpoint(relays: &[RelayUrl], listen: Option<SocketAddr>) -> io::Result<Builder> {
    let transport = QuicTransportConfig::builder()
        .keep_alive_interval(KEEP_ALIVE)
        .max_idle_timeout(SILENCE.try_into().ok())
        .max_concurrent_bidi_streams(1_u8.into())
        .max_concurrent_uni_streams(0_u8.into())
        .datagram_receive_buffer_size(None);
    let mut probes = NetReportConfig::minimal();
    probes.https_probes = true;
    let relays = if relays.is_empty() { RelayMode::Disabled } else { RelayMode::custom(relays.iter().cloned()) };
    let builder = Endpoint::builder(presets::Minimal)
        .relay_mode(relays)
        .net_report_config(probes)
        .transport_config(transport.build());
    match listen {
        Some(listen) => builder.clear_ip_transports().bind_addr(listen).map_err(io::Error::other),
        None => Ok(builder),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn from_a_loopback_address_no_other_relay_is_used() {
        let relays = |listen: Option<&str>, relay: &str, known: Option<&str>| {
            let reach = Reach::new(listen.map(|listen| listen.parse().unwrap()), relay.parse().unwrap());
            reach.relays(known.map(|known| known.parse().unwrap()).as_ref()).len()
        };
        let (here, far) = (Some("127.0.0.1:0"), "https://relay.example");
        assert!(relays(None, "public", None) > 1);
        assert_eq!([relays(None, "public", Some(far)), relays(None, far, None)], [1, 1]);
        assert_eq!([relays(here, "http://127.0.0.1:9", None), relays(here, "http://[::1]:9", None)], [1, 1]);
        assert_eq!([relays(here, "public", None), relays(here, far, None), relays(here, "public", Some(far))], [0; 3]);
        assert_eq!(relays(None, " None ", Some(far)), 0);
        assert_eq!(["", "relay.example", "ftp://relay.example"].map(Relay::from_str), [const { Err(BadRelay) }; 3]);
    }
}
