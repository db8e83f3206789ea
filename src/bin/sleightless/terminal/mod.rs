//! Talking to the terminal: output, files and progress.

mod files;
mod ink;
mod progress;

use std::io::{self, Write};

use serde::Serialize;
use sleightless::api::{Error, ErrorKind};

pub use files::read_text;
pub use ink::{BAD, BOLD, DIM, GOOD, WARN, paint};
pub use progress::{Stopwatch, Timeout};

/// How a command ended, which is its exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
    GaveUp,
}

pub type Outcome = Result<Answer, Error>;

pub struct Terminal {
    pub json: bool,
    four_colour: bool,
}

impl Terminal {
    pub fn new(json: bool, four_colour: bool) -> Self {
        Self { json, four_colour }
    }

    /// Prints `report` as JSON if that was asked for, and otherwise the text that `words` makes.
    pub fn report<T: Serialize>(&self, report: &T, words: impl FnOnce(&T) -> String) {
        if self.json {
            self.raw(&(serde_json::to_string(report).unwrap_or_default() + "\n"));
        } else {
            self.line(words(report).trim_end());
        }
    }

    /// A line for a person to read, with its cards coloured. Under `--json` it goes to standard
    /// error, which keeps standard output to one object.
    pub fn line(&self, text: &str) {
        if self.json {
            return self.note(text);
        }
        quit_if_closed(writeln!(anstream::stdout(), "{}", ink::finish(text, self.four_colour)));
    }

    /// Text exactly as given, for files and other programs.
    pub fn raw(&self, text: &str) {
        quit_if_closed(io::stdout().write_all(text.as_bytes()));
    }

    /// A line on standard error.
    pub fn note(&self, text: &str) {
        let _ = writeln!(anstream::stderr(), "{}", ink::finish(text, self.four_colour));
    }

    /// Reports an error and returns its exit status.
    pub fn fail(&self, error: &Error) -> u8 {
        if self.json {
            self.raw(&format!("{}\n", serde_json::json!({ "error": error })));
        } else if error.diagnostics.is_empty() {
            self.note(&format!("{} {error}", paint(BAD, "error:")));
        } else {
            for diagnostic in &error.diagnostics {
                self.note(&format!("{}\n", diagnostic.rendered));
            }
        }
        if error.kind == ErrorKind::GaveUp { 3 } else { 2 }
    }
}

/// A reader that has gone, such as `head`, has all that it wants.
fn quit_if_closed(written: io::Result<()>) {
    match written {
        Ok(()) => {}
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => std::process::exit(0),
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: the output cannot be written: {error}");
            std::process::exit(2);
        }
    }
}
