//! A program lowered to register code, the table of cards that it runs on, and the step function.

mod code;
mod eval;
mod lowering;
mod moves;
mod outlook;
mod plan;
mod play;
mod table;

pub(crate) use code::Code;
pub(crate) use eval::{Feature, Masks};
pub(crate) use moves::{Entry, Event, Stepper};
pub(crate) use outlook::{Ahead, Clue, Outlook, Packer, packed_value, unpacked_value};
pub(crate) use plan::{Plan, Setting, Unready};
pub(crate) use play::{Player, random_choice};
pub(crate) use table::*;
