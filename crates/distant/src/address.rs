//! Every way to one host.

use std::net::SocketAddr;

use iroh::{EndpointAddr, EndpointId, RelayUrl, TransportAddr};
use serde::{Deserialize, Serialize};

/// More would only lengthen the invitation, and let one make a guest call any number of strangers.
const MOST_DIRECT: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Address {
    id: EndpointId,
    pub(crate) relay: Option<RelayUrl>,
    /// With none, a guest keeps to the relay, and shows the host no address of its own.
    pub direct: Vec<SocketAddr>,
}

impl Address {
    pub(crate) fn of(found: &EndpointAddr) -> Address {
        let (relay, direct) = (found.relay_urls().next().cloned(), found.ip_addrs().take(MOST_DIRECT).copied());
        Address { id: found.id, relay, direct: direct.collect() }
    }

    /// The host's public key, which stays the same wherever it moves.
    pub fn host(&self) -> String {
        self.id.to_string()
    }

    /// The same host, to be called here and nowhere else.
    #[must_use]
    pub fn only_at(&self, place: SocketAddr) -> Address {
        Address { id: self.id, relay: None, direct: vec![place] }
    }

    pub fn has_relay(&self) -> bool {
        self.relay.is_some()
    }

    pub(crate) fn to_call(&self) -> EndpointAddr {
        let direct = self.direct.iter().take(MOST_DIRECT).copied().map(TransportAddr::Ip);
        EndpointAddr::from_parts(self.id, direct.chain(self.relay.clone().map(TransportAddr::Relay)))
    }
}
