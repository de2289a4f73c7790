//! Tells where the page is: the person at this computer, and a class on its network.

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};

use anstyle::{AnsiColor, Color, Style};
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use crate::app::cli::context::Context;
use crate::app::failure::Failure;
use crate::app::system::warn;
use crate::service::words::args;

/// A camera needs dark on light, whatever the terminal's colours are.
const INK: Style =
    AnsiColor::Black.on_default().bg_color(Some(Color::Ansi(AnsiColor::BrightWhite)));

/// A network interface's name and address.
type Interface = (String, IpAddr);

/// The address from which this computer would reach other networks.
fn on_default_route() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    // This sends nothing. The address is one of those kept for examples.
    socket.connect((Ipv4Addr::new(192, 0, 2, 1), 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// The addresses that another computer could type, the likeliest first. A virtual adapter may have
/// an ordinary name, such as "Ethernet 2", and a VPN may hold the default route, so both count.
fn reachable(mut interfaces: Vec<Interface>, routed: Option<IpAddr>) -> Vec<IpAddr> {
    const VIRTUAL: [&str; 15] = [
        "docker",
        "br-",
        "veth",
        "virbr",
        "virtual",
        "vbox",
        "vm",
        "tun",
        "utun",
        "tap",
        "wg",
        "wireguard",
        "openvpn",
        "tailscale",
        "zerotier",
    ];
    interfaces.retain(|(_, address)| match address {
        IpAddr::V4(address) => !address.is_loopback() && !address.is_link_local(),
        IpAddr::V6(_) => false,
    });
    let is_virtual =
        |name: &str| VIRTUAL.iter().any(|start| name.to_lowercase().starts_with(start));
    interfaces.sort_by_key(|(name, address)| (is_virtual(name), routed != Some(*address)));
    interfaces.into_iter().map(|(_, address)| address).collect()
}

fn page_at(socket: SocketAddr, context: &Context) -> String {
    let language = context.common.lang.map(|language| format!("?lang={language}"));
    format!("http://{socket}/{}", language.unwrap_or_default())
}

fn invite_class(bound: SocketAddr, context: &Context) {
    let hosts = if bound.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        reachable(
            interfaces.map(|found| (found.name.clone(), found.ip())).collect(),
            on_default_route(),
        )
    } else {
        vec![bound.ip()]
    };
    let addresses: Vec<String> = hosts
        .into_iter()
        .map(|host| page_at(SocketAddr::new(host, bound.port()), context))
        .collect();
    let Some((address, others)) = addresses.split_first() else {
        return warn(&context.words.say("web-no-network"));
    };
    warn(&context.words.format("web-open-to-all", args!(address)));
    if let Ok(code) = QrCode::new(address) {
        for line in code.render::<Dense1x2>().build().lines() {
            let _ = writeln!(anstream::stderr(), "{INK}{line}{INK:#}");
        }
    }
    if !others.is_empty() {
        let addresses = others.join(" ");
        warn(&context.words.format("web-other-addresses", args!(addresses)));
    }
}

/// Prints the address and opens it in the browser.
pub fn announce(bound: SocketAddr, no_open: bool, context: &Context) -> Result<(), Failure> {
    let loopback = if bound.is_ipv4() {
        IpAddr::V4(Ipv4Addr::LOCALHOST)
    } else {
        std::net::Ipv6Addr::LOCALHOST.into()
    };
    let own = SocketAddr::new(
        if bound.ip().is_unspecified() { loopback } else { bound.ip() },
        bound.port(),
    );
    let address = page_at(own, context);
    writeln!(io::stdout(), "{address}")?;
    if !bound.ip().is_loopback() {
        invite_class(bound, context);
    }
    warn(&context.words.say("web-running"));
    if !no_open {
        let words = context.words;
        let apologise = move || warn(&words.say("web-no-browser"));
        let open = move || webbrowser::open(&address).unwrap_or_else(|_| apologise());
        // A text browser would not return until it is closed.
        if std::thread::Builder::new().spawn(open).is_err() {
            apologise();
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::reachable;

    #[test]
    fn a_class_is_given_the_real_network_first() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("eth0", "169.254.0.9"),
            ("wlan0", "fe80::1"),
            ("vEthernet (WSL)", "172.20.0.1"),
            ("Ethernet 2", "192.168.56.1"),
            ("wlan0", "192.0.2.7"),
        ];
        let interfaces =
            interfaces.map(|(name, address)| (name.to_owned(), address.parse().unwrap()));
        let addresses: Vec<String> = reachable(interfaces.into(), "192.0.2.7".parse().ok())
            .iter()
            .map(ToString::to_string)
            .collect();
        assert_eq!(addresses, ["192.0.2.7", "192.168.56.1", "172.17.0.1", "172.20.0.1"]);
    }
}
