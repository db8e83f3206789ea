//! Laying text out: wrapped prose, tables and small pieces of English.

use std::io::{self, IsTerminal};
use std::sync::LazyLock;

use indicatif::HumanCount;

use super::ink::{BOLD, columns, paint};

/// Longer lines are hard to read, however wide the window.
const WIDEST: usize = 100;
const NARROWEST: usize = 30;

/// Text for a program is not wrapped. A pager leaves standard error on the terminal.
static WIDTH: LazyLock<usize> = LazyLock::new(|| {
    if !io::stdout().is_terminal() && !io::stderr().is_terminal() {
        return usize::MAX;
    }
    let window = crossterm::terminal::size().ok().filter(|(width, _)| *width > 0);
    window.map_or(80, |(width, _)| usize::from(width) - 1).clamp(NARROWEST, WIDEST)
});

/// Prose, wrapped to the terminal.
pub fn wrap(text: &str) -> String {
    hang("", text)
}

/// Wrapped prose that starts after `lead` and stays clear of it.
pub fn hang(lead: &str, text: &str) -> String {
    let margin = columns(lead);
    let room = WIDTH.saturating_sub(margin).max(NARROWEST / 2);
    let indent = format!("\n{:margin$}", "");
    let mut out = lead.to_owned();
    for (place, line) in text.lines().enumerate() {
        if place > 0 {
            out.push_str(if line.is_empty() { "\n" } else { &indent });
        }
        let mut used = 0;
        for word in line.split_inclusive(' ') {
            if used > 0 && used + columns(word.trim_end()) > room {
                out.truncate(out.trim_end_matches(' ').len());
                out.push_str(&indent);
                used = 0;
            }
            out.push_str(word);
            used += columns(word);
        }
    }
    out
}

/// A heading with its body below, or nothing if there is no body.
pub fn heading(title: &str, body: &str) -> String {
    if body.trim().is_empty() {
        return String::new();
    }
    format!("\n{}\n{}\n", paint(BOLD, title), body.trim_end())
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

/// An indented table. Columns past the end of `aligns` keep left, and the last of those wraps.
pub fn grid(aligns: &[Align], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let rows: Vec<Vec<String>> = rows.into_iter().collect();
    let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for row in &rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            // One huge cell must not pad every other row.
            *width = columns(cell).min(WIDEST).max(*width);
        }
    }
    let draw = |row: &Vec<String>| {
        let mut line = String::new();
        for (place, cell) in row.iter().enumerate() {
            let gap = " ".repeat(widths[place].saturating_sub(columns(cell)));
            line.push_str("  ");
            match aligns.get(place) {
                None if place + 1 == row.len() => line = hang(&line, cell),
                Some(Align::Right) => line.extend([&gap, cell].map(String::as_str)),
                _ => line.extend([cell, &gap].map(String::as_str)),
            }
        }
        line.trim_end().to_owned()
    };
    rows.iter().map(draw).collect::<Vec<_>>().join("\n")
}

/// "1 round", "1,200 rounds".
pub fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", HumanCount(number as u64), if number == 1 { "" } else { "s" })
}

/// The text with a capital letter to start it.
pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
