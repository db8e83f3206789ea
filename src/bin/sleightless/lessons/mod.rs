//! The commands that explain the founding tricks.

use clap::Subcommand;

use crate::terminal::{Outcome, Terminal};

#[derive(Subcommand)]
pub enum Command {}

pub fn run(command: Command, _terminal: &Terminal) -> Outcome {
    match command {}
}
