//! Where other devices can find this computer.

use std::net::{IpAddr, Ipv4Addr};

use itertools::Itertools;

/// How the names begin of adapters that lead to containers, virtual machines and tunnels.
const VIRTUAL: &[&str] = &[
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vbox",
    "virtualbox",
    "vmnet",
    "vmware",
    "tun",
    "utun",
    "tap",
    "wg",
    "tailscale",
];

/// This computer's addresses as they are now, the likeliest to reach a phone first.
pub fn addresses() -> Vec<Ipv4Addr> {
    let adapters = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    ranked(adapters.map(|adapter| (adapter.ip(), adapter.name)))
}

fn ranked(adapters: impl Iterator<Item = (IpAddr, String)>) -> Vec<Ipv4Addr> {
    let usable = adapters.filter_map(|(address, name)| match address {
        IpAddr::V4(address) if !address.is_loopback() => Some((address, name.to_lowercase())),
        _ => None,
    });
    let doubts = |(address, name): &(Ipv4Addr, String)| {
        let is_virtual = VIRTUAL.iter().any(|start| name.starts_with(start));
        (address.is_link_local(), is_virtual, !address.is_private())
    };
    usable.sorted_by_key(doubts).map(|(address, _)| address).unique().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wireless_network_comes_before_a_container_bridge() {
        let adapters = [
            ("127.0.0.1", "lo"),
            ("172.17.0.1", "docker0"),
            ("fe80::1", "wlan0"),
            ("192.168.1.20", "wlan0"),
        ];
        let adapters = adapters.map(|(address, name)| (address.parse().unwrap(), name.into()));
        assert_eq!(ranked(adapters.into_iter()).iter().join(" "), "192.168.1.20 172.17.0.1");
    }
}
