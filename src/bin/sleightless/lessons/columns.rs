//! The lessons' blocks of text. Each ends its last line, so that they can be joined.

use itertools::Itertools;
use sleightless::cards::Card;

use crate::terminal::{self, BOLD, grid, paint};

/// Lines up `rows` under a bold `heading`.
pub fn columns(heading: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let heading = heading.iter().map(|cell| paint(BOLD, cell)).collect();
    grid(&[], [heading].into_iter().chain(rows)) + "\n"
}

/// A paragraph, folded to fit the terminal.
pub fn fold(text: &str) -> String {
    hang("", text)
}

/// A paragraph that starts with `lead` and stays clear of it.
pub fn hang(lead: &str, text: &str) -> String {
    terminal::hang(lead, text) + "\n"
}

pub fn cards(cards: &[Card], between: &str) -> String {
    cards.iter().map(|card| format!("{card:#}")).join(between)
}
