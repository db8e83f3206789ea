//! Real stacks and shuffles.

mod order;
mod path;
mod show;
mod source;

use clap::Subcommand;
use sleightless::api::{self, DeckList, DeckName};

use crate::terminal::{Answer, Outcome, Terminal, grid, heading, wrap};

#[derive(Subcommand)]
pub enum Command {
    /// Real stacks and shuffles: check, compare, and find the moves between them
    #[command(
        subcommand,
        after_help = "Examples:
  sleightless deck show my-stack.svf
  sleightless deck order out-faro
  sleightless deck path top 15
  sleightless deck list"
    )]
    Deck(Job),
}

#[derive(Subcommand)]
pub enum Job {
    /// Read a stack, name its repeated and missing cards, and move, compare or save it
    #[command(after_help = "Examples:
  sleightless deck show si-stebbins
  sleightless deck show mine.txt --against theirs.svf
  sleightless deck show new-deck --moves out-faro,cut:10
  sleightless deck show new-deck --moves in-faro --times 26
  sleightless deck show mine.txt --output mine.svf

`sleightless deck list` names the moves and the built-in stacks.")]
    Show(show::Arguments),
    /// Count the repeats of a shuffle that restore the deck, and show its cycles
    #[command(after_help = "Examples:
  sleightless deck order out-faro
  sleightless deck order monge --size 13
  sleightless deck order out-faro,cut:1

`sleightless deck list` names the moves.")]
    Order(order::Arguments),
    /// Find the fewest moves from one stack to another, or for one card from place to place
    #[command(after_help = "Examples:
  sleightless deck path top 15                 Faro the top card to 15th
  sleightless deck path 9 top --size 20 --moves milk,monge
  sleightless deck path \"A 2 3 4 5\" \"3 A 5 2 4\" --moves cut:1..4,deal-and-drop:2..4
  sleightless deck path old.svf new.svf --moves out-faro,in-faro,cut:45..52 --depth 10

`sleightless deck list` names the moves and the built-in stacks.")]
    Path(path::Arguments),
    /// List the moves and the built-in stacks
    #[command(after_help = "Examples:
  sleightless deck list")]
    List,
}

pub fn run(Command::Deck(job): Command, terminal: &Terminal) -> Outcome {
    match job {
        Job::Show(arguments) => show::run(&arguments, terminal),
        Job::Order(arguments) => order::run(&arguments, terminal),
        Job::Path(arguments) => path::run(&arguments, terminal),
        Job::List => {
            terminal.report(&api::deck_list(), list);
            Ok(Answer::Yes)
        }
    }
}

fn list(names: &DeckList) -> String {
    let table = |names: &[DeckName]| {
        grid(&[], names.iter().map(|entry| vec![entry.name.clone(), entry.about.clone()]))
    };
    let notes = wrap(
        "Put undo- before any move to do it backwards: undo-out-faro is a reverse faro. \
         In `deck path`, a number may be a range, such as cut:45..52.",
    );
    let (moves, stacks) = (table(&names.moves), table(&names.stacks));
    format!("{}\n{notes}\n{}", heading("Moves", &moves).trim_start(), heading("Stacks", &stacks))
}
