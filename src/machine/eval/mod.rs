//! The evaluator. It runs instructions up to the next effect, and changes only registers.

mod cards;
mod compare;
mod lists;
mod run;
mod sprint;
mod state;

pub(crate) use state::{Eval, Feature, Masks, Scratch};
