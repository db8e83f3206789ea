//! How a phone finds a room: an address to type, and a QR code.

use std::fmt::Write;

use qrcode::{Color, QrCode};
use serde_json::{Value, json};

use crate::server::guard::Door;
use crate::server::network;

/// Short enough to copy from a projector.
pub const JOIN_PATH: &str = "/join";
pub const JOIN_PAGE: &str = "/#/class/join";

fn origins(door: Door) -> Vec<String> {
    let addresses = if door.lan { network::addresses() } else { Vec::new() };
    addresses.iter().map(|address| format!("http://{address}:{}", door.port)).collect()
}

/// Where pupils can join, the likeliest address first.
pub fn join_addresses(door: Door) -> Vec<String> {
    origins(door).into_iter().map(|origin| origin + JOIN_PATH).collect()
}

/// The ways into the room with this code, one for each of the computer's addresses.
pub fn invitations(door: Door, code: &str) -> Vec<Value> {
    let invitation = |origin: String| {
        let link = format!("{origin}{JOIN_PAGE}/{code}");
        let qr = QrCode::new(&link).ok()?;
        let qr = json!({ "width": qr.width(), "path": outline(&qr) });
        Some(json!({ "address": origin + JOIN_PATH, "link": link, "qr": qr }))
    };
    origins(door).into_iter().filter_map(invitation).collect()
}

/// The dark squares as an SVG path, which the page can draw without reading any markup.
fn outline(qr: &QrCode) -> String {
    let mut path = String::new();
    for (place, _) in qr.to_colors().iter().enumerate().filter(|(_, ink)| **ink == Color::Dark) {
        let _ = write!(path, "M{} {}h1v1h-1z", place % qr.width(), place / qr.width());
    }
    path
}
