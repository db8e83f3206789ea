//! Laying out text.

use itertools::Itertools;
use sleightless::cards::Card;

use crate::terminal::{BOLD, paint};

const WIDTH: usize = 80;

/// Lines up `rows` under a bold `heading`, two spaces in.
pub fn columns(heading: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let heading = heading.iter().map(|cell| cell.to_string()).collect_vec();
    let rows = [heading].into_iter().chain(rows).collect_vec();
    let width = |column| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell: &String| cell.chars().count())
            .max()
    };
    let widths = (0..).map_while(width).collect_vec();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).map(|(cell, width)| format!("  {cell:width$}"));
        cells.collect::<String>().trim_end().to_owned()
    };
    let body: String = rows[1..].iter().map(|row| line(row) + "\n").collect();
    format!("{}\n{body}", paint(BOLD, line(&rows[0])))
}

/// A paragraph, folded to fit a terminal.
pub fn fold(text: &str) -> String {
    hang("", text)
}

/// A paragraph that starts with `lead` and stays clear of it.
pub fn hang(lead: &str, text: &str) -> String {
    let indent = " ".repeat(lead.chars().count());
    let options = textwrap::Options::new(WIDTH).initial_indent(lead).subsequent_indent(&indent);
    textwrap::fill(text, options) + "\n"
}

pub fn cards(cards: &[Card], between: &str) -> String {
    cards.iter().map(|card| format!("{card:#}")).join(between)
}
