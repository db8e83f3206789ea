//! What a run holds: its names, its piles, and as much of each card as has been decided.

mod coins;
mod halt;
mod layout;
mod memory;
mod piles;
mod pools;
mod state;
mod word;

pub(crate) use {coins::*, halt::*, layout::*, memory::*, piles::*, state::*, word::*};
