//! The commands that work on any trick.

use clap::Subcommand;

use crate::terminal::{Outcome, Terminal};

#[derive(Subcommand)]
pub enum Command {}

pub fn run(command: Command, _terminal: &Terminal) -> Outcome {
    match command {}
}
