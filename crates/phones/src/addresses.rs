//! Where phones could find this computer.

use std::net::Ipv4Addr;

/// The likeliest first. The system's own first is often a VPN's or a container's.
pub fn addresses() -> Vec<Ipv4Addr> {
    let working = netdev::get_interfaces().into_iter().filter(|card| card.is_up() && !card.is_loopback());
    let candidates = working.flat_map(|card| {
        let (tunnel, routed) = (card.is_tun() || card.is_point_to_point(), card.default || card.gateway.is_some());
        card.ipv4_addrs().into_iter().map(move |address| Candidate { address, tunnel, routed })
    });
    ranked(candidates.collect())
}

struct Candidate {
    address: Ipv4Addr,
    tunnel: bool,
    /// It leads to a router, as a container's bridge does not.
    routed: bool,
}

fn ranked(mut candidates: Vec<Candidate>) -> Vec<Ipv4Addr> {
    candidates.sort_by_key(|found| (found.tunnel, !found.routed, !found.address.is_private()));
    candidates.into_iter().map(|found| found.address).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_before_a_container_and_a_vpn() {
        let found = |address: &str, tunnel, routed| Candidate { address: address.parse().unwrap(), tunnel, routed };
        let all =
            vec![found("10.8.0.2", true, true), found("172.17.0.1", false, false), found("192.168.1.9", false, true)];
        assert_eq!(
            ranked(all).iter().map(Ipv4Addr::to_string).collect::<Vec<_>>(),
            ["192.168.1.9", "172.17.0.1", "10.8.0.2"]
        );
    }
}
