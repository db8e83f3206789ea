//! Shuffles as orders, and paths from one stack to another.
//!
//! An error here is a message that names the cause and the mend.

mod barrier;
mod catalogue;
mod moves;
mod path;
mod rehearsal;
mod search;
mod shelf;
mod stack;

pub(crate) use catalogue::{MOVES, STACKS};
pub(crate) use moves::{Move, menu, sequence};
pub(crate) use path::{between_orders, between_places};
pub(crate) use search::{Bounds, Ending, Search};
pub(crate) use stack::{Stack, check_size};
