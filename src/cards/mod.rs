//! Cards, and reading and writing them as people type them.

mod card;
mod notation;
mod pile;
mod rank;
mod suit;

pub use card::Card;
pub use notation::*;
pub use pile::Pile;
pub use rank::Rank;
pub use suit::{Colour, Suit};
