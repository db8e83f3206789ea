//! The `sleightless` program: all of the input and output.

mod lessons;
mod server;
mod terminal;
mod tricks;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use terminal::{Answer, Outcome, Terminal};

/// Performs, teaches, proves and invents mathematical card tricks.
#[derive(Parser)]
#[command(name = "sleightless", version, max_term_width = 100)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object, for other programs to read
    #[arg(long, global = true)]
    json: bool,
    /// Give each suit a colour of its own
    #[arg(long, global = true, env = "SLEIGHTLESS_FOUR_COLOUR")]
    four_colour: bool,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Server(server::Command),
    #[command(flatten)]
    Tricks(tricks::Command),
    #[command(flatten)]
    Lessons(lessons::Command),
}

fn run(command: Command, terminal: &Terminal) -> Outcome {
    match command {
        Command::Server(command) => server::run(command, terminal),
        Command::Tricks(command) => tricks::run(command, terminal),
        Command::Lessons(command) => lessons::run(command, terminal),
    }
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let terminal = Terminal::new(arguments.json, arguments.four_colour);
    ExitCode::from(match run(arguments.command, &terminal) {
        Ok(Answer::Yes) => 0,
        Ok(Answer::No) => 1,
        Ok(Answer::GaveUp) => 3,
        Err(error) => terminal.fail(&error),
    })
}
