//! A program lowered to register code, the table of cards that it runs on, and the step function.

mod code;
mod eval;
mod lowering;
mod moves;
mod outlook;
mod plan;
mod play;
mod table;

pub(crate) use code::{Code, Effect};
pub(crate) use eval::{Feature, Masks, Scratch};
pub(crate) use lowering::Form;
pub(crate) use moves::{Chosen, Entry, MENU_IS_A_HOLE, Stepper};
pub(crate) use outlook::{Ahead, Clue, Outlook, Packer, packed_value, unpacked_value};
pub(crate) use plan::{Plan, Setting};
pub(crate) use play::Player;
pub(crate) use table::*;
