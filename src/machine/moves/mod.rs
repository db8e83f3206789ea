//! The step function, and the moves that it makes.

mod cards;
mod forget;
mod shuffles;
mod sightings;
mod step;

pub(crate) use step::{Chosen, Entry, MENU_IS_A_HOLE, Stepper};
