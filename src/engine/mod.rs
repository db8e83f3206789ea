//! One step function over a table of cards, and the drivers that play, explore and listen with it.

mod belief;
mod crib;
mod eval;
mod explore;
mod fold;
mod fork;
mod halt;
pub(crate) mod holes;
mod moves;
mod pack;
mod plain;
mod plan;
mod play;
mod prove;
mod reduce;
mod sample;
mod scouts;
mod step;
mod table;
mod walk;
mod weight;
mod witness;

pub(crate) use belief::Belief;
pub(crate) use crib::{Topic, crib, has_crib};
pub(crate) use explore::{Limits, Stopped, Trouble};
pub(crate) use fork::{Choice, Dilemma};
pub(crate) use halt::{Halt, Need, Stop};
pub(crate) use plan::{Plan, Setting, Unready};
pub(crate) use play::{Player, random_choice};
pub(crate) use prove::{Findings, fitting_secrets, prove};
#[cfg(test)]
pub(crate) use reduce::Fault;
pub(crate) use sample::sample;
pub(crate) use step::{Clue, Stepper};
pub(crate) use table::Table;
