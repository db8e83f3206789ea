//! Little Fibs: packets in which the total of a hand names its cards.

pub(crate) mod challenge;
pub(crate) mod check;
pub(crate) mod decode;
pub(crate) mod packet;
pub(crate) mod shortcut;

/// Colm Mulcahy's packet.
pub(crate) const LITTLE_FIBS: &str = "AC 2H 3S 5D 8C KH";
