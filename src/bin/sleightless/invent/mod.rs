//! Filling the holes of a trick.

use clap::Subcommand;

use crate::terminal::{Outcome, Terminal};

#[derive(Subcommand)]
pub enum Command {}

pub fn run(command: Command, _: &Terminal) -> Outcome {
    match command {}
}
