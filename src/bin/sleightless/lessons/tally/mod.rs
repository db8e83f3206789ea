//! The `tally` commands.

mod dealer;
mod drill;
mod missing;
mod table;
mod team;

use clap::{Args, Subcommand};
use sleightless::api::{Error, TallyStep};

use super::columns::columns;
use crate::terminal::{Outcome, Terminal, read_text};

pub const EXAMPLES: &str = "Examples:
  sleightless tally drill --track suit --cards 12 --hints
  sleightless tally missing seen.txt
  sleightless tally table Z4 klein
  sleightless tally combine \"hearts 7\" \"spades 2\" \"diamonds 12\"";

#[derive(Subcommand)]
pub enum Command {
    /// Name the card that is missing from a list
    #[command(after_help = "Examples:
  sleightless tally missing seen.txt --steps
  sleightless tally missing seen.txt --deck 32 --scheme mod20
  sleightless tally missing -       type or paste the cards")]
    Missing(missing::Arguments),
    /// Practise: count cards as they are dealt, then name the last one
    #[command(after_help = "Examples:
  sleightless tally drill --track suit --cards 12 --hints    a gentle start
  sleightless tally drill --checkpoints 13
  sleightless tally drill --seconds 1                        a deck in under a minute")]
    Drill(drill::Arguments),
    /// Print addition tables, or draw Cayley graphs
    #[command(after_help = "Examples:
  sleightless tally table
  sleightless tally table Z4 klein
  sleightless tally table Z4 klein --format svg > suits.svg")]
    Table(table::Arguments),
    /// Compare the ways of counting, and check one of your own
    #[command(after_help = "Examples:
  sleightless tally schemes --deck 32
  sleightless tally schemes --scheme \"suit mod 5: D=1 S=2 H=3 C=4; rank mod 13\"")]
    Schemes(Setup),
    /// Set a card aside and share out the rest for the team game
    #[command(after_help = "Examples:
  sleightless tally team --players 5
  sleightless tally team --players 30 --decks 4 --seed 7 --key")]
    Team(team::TeamArguments),
    /// Join a team's totals, and name the card set aside
    #[command(after_help = "Examples:
  sleightless tally combine \"hearts 7\" \"spades 2\" \"diamonds 12\"
  sleightless tally combine 7H 2S QD --seed 7      also shows whose total was off
  sleightless tally combine 400 512 390 --scheme sum")]
    Combine(team::CombineArguments),
}

/// The scheme and the deck, which every `tally` command takes.
#[derive(Args)]
pub struct Setup {
    /// sum, mod52, split, klein or mod20; or your own, such as "suit klein; rank mod 15" or @FILE
    #[arg(long, default_value = "klein")]
    scheme: String,
    /// The cards in a deck: 32, 36, 40, 52 or 54
    #[arg(long, default_value_t = 52, value_name = "CARDS")]
    deck: usize,
    /// How many decks are shuffled together
    #[arg(long, default_value_t = 1, value_name = "N")]
    decks: usize,
}

impl Setup {
    fn read(&self) -> Result<(String, usize, usize), Error> {
        let scheme =
            self.scheme.strip_prefix('@').map_or_else(|| Ok(self.scheme.clone()), read_text)?;
        Ok((scheme, self.deck, self.decks))
    }
}

pub fn run(command: Command, terminal: &Terminal) -> Outcome {
    match command {
        Command::Missing(arguments) => missing::run(arguments, terminal),
        Command::Drill(arguments) => drill::run(arguments, terminal),
        Command::Table(arguments) => table::table(arguments, terminal),
        Command::Schemes(setup) => table::schemes(&setup, terminal),
        Command::Team(arguments) => team::team(arguments, terminal),
        Command::Combine(arguments) => team::combine(arguments, terminal),
    }
}

/// The running count, with the first of `steps` numbered `first`.
fn step_table(first: usize, steps: &[TallyStep]) -> String {
    let row = |(number, step): (usize, &TallyStep)| {
        vec![
            number.to_string(),
            format!("{:#}", step.card),
            step.total.labels.join(" "),
            step.hints.join("; "),
        ]
    };
    columns(&["", "Card", "Count", "Working"], (first..).zip(steps).map(row))
}
