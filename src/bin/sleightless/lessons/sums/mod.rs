//! The `sums` commands.

mod challenge;
mod check;
mod decode;
mod search;

use clap::Subcommand;

use crate::terminal::{Outcome, Terminal};

pub const EXAMPLES: &str = "Examples:
  sleightless sums decode 13
  sleightless sums check A 2 3 7 10 K
  sleightless sums search --size 6 --max 13
  sleightless sums smallest --size 10";

#[derive(Subcommand)]
pub enum Command {
    /// Tabulate a packet's totals, and see whether each names its cards
    #[command(after_help = "Examples:
  sleightless sums check                     Little Fibs itself
  sleightless sums check A 2 3 7 10 K
  sleightless sums check --take 3
  sleightless sums check 1 2 4 8 16 --take any")]
    Check(check::Arguments),
    /// Name the cards behind a total, and show the working
    #[command(after_help = "Examples:
  sleightless sums decode 13
  sleightless sums decode 21 --take 4
  sleightless sums decode 17 --packet \"A 2 3 7 10 K\"")]
    Decode(decode::Arguments),
    /// Try to find the other six-card packets that work, with hints
    #[command(after_help = "Examples:
  sleightless sums challenge
  sleightless sums challenge --hints 2
  sleightless sums challenge \"A 3 5 8 9 K\" \"A 2 4 8 Q K\"")]
    Challenge(challenge::Arguments),
    /// List or count the packets in which every hand has its own total
    #[command(after_help = "Examples:
  sleightless sums search --size 6 --max 13
  sleightless sums search --size 9 --max 52 --count
  sleightless sums search --size 5 --max 13 --take any")]
    Search(search::SearchArguments),
    /// Find and prove the least top value that such a packet can have
    #[command(after_help = "Examples:
  sleightless sums smallest --size 10
  sleightless sums smallest --size 7 --take 3
  sleightless sums smallest --size 20 --timeout 10")]
    Smallest(search::SmallestArguments),
}

pub fn run(command: Command, terminal: &Terminal) -> Outcome {
    match command {
        Command::Check(arguments) => check::run(arguments, terminal),
        Command::Decode(arguments) => decode::run(arguments, terminal),
        Command::Challenge(arguments) => challenge::run(arguments, terminal),
        Command::Search(arguments) => search::search(arguments, terminal),
        Command::Smallest(arguments) => search::smallest(arguments, terminal),
    }
}
