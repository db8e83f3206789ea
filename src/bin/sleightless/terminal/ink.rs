//! Colour. Styles travel through the program as private marks and become escape codes only on the
//! way out, after every control character has been removed, so users' text cannot drive the terminal.

use std::fmt::{Display, Write};

use anstyle::{AnsiColor, Style};

#[derive(Clone, Copy)]
pub struct Ink(char);

// Unicode keeps these code points for a program's own use.
const PLAIN: char = '\u{FDD0}';
pub const BOLD: Ink = Ink('\u{FDD1}');
pub const DIM: Ink = Ink('\u{FDD2}');
pub const GOOD: Ink = Ink('\u{FDD3}');
pub const BAD: Ink = Ink('\u{FDD4}');
pub const WARN: Ink = Ink('\u{FDD5}');

/// Pad `text` before painting it: the marks count as characters.
pub fn paint(ink: Ink, text: impl Display) -> String {
    format!("{}{text}{PLAIN}", ink.0)
}

fn style_of(mark: char) -> Option<Style> {
    Some(match mark {
        PLAIN => Style::new(),
        mark if mark == BOLD.0 => Style::new().bold(),
        mark if mark == DIM.0 => Style::new().dimmed(),
        mark if mark == GOOD.0 => AnsiColor::Green.on_default().bold(),
        mark if mark == BAD.0 => AnsiColor::Red.on_default().bold(),
        mark if mark == WARN.0 => AnsiColor::Yellow.on_default().bold(),
        _ => return None,
    })
}

fn suit_style(symbol: char, four_colour: bool) -> Option<Style> {
    Some(match symbol {
        '♦' if four_colour => AnsiColor::BrightBlue.on_default().bold(),
        '♣' if four_colour => AnsiColor::Green.on_default().bold(),
        '♥' | '♦' => AnsiColor::Red.on_default().bold(),
        '♣' | '♠' => Style::new().bold(),
        _ => return None,
    })
}

fn drives_terminal(letter: char) -> bool {
    (letter.is_control() && !matches!(letter, '\n' | '\t'))
        || matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// The columns that `text` fills, which its marks do not.
pub fn columns(text: &str) -> usize {
    text.split(|letter| style_of(letter).is_some()).map(textwrap::core::display_width).sum()
}

/// The text with no styles, and nothing that could drive a terminal.
pub fn plain(text: &str) -> String {
    text.replace(|letter| drives_terminal(letter) || style_of(letter).is_some(), "")
}

/// JSON escapes only the first 32 control characters, and terminals obey more than those.
pub fn escape_json(json: &str) -> String {
    let mut out = String::with_capacity(json.len() + 1);
    for letter in json.chars() {
        if drives_terminal(letter) {
            let _ = write!(out, "\\u{:04x}", u32::from(letter));
        } else {
            out.push(letter);
        }
    }
    out
}

/// Turns marks into escape codes, and colours every card written like `10♥`.
pub fn finish(text: &str, four_colour: bool) -> String {
    let mut out = String::with_capacity(text.len());
    let mut current = Style::new();
    let mut rank = String::new();
    for letter in text.chars().filter(|letter| !drives_terminal(*letter)) {
        if matches!(letter, '0'..='9' | 'A' | 'J' | 'Q' | 'K') {
            rank.push(letter);
            continue;
        }
        let _ = if let Some(suit) = suit_style(letter, four_colour) {
            write!(out, "{current:#}{suit}{rank}{letter}{suit:#}{current}")
        } else if let Some(next) = style_of(letter) {
            let before = std::mem::replace(&mut current, next);
            write!(out, "{rank}{before:#}{next}")
        } else {
            write!(out, "{rank}{letter}")
        };
        rank.clear();
    }
    format!("{out}{rank}{current:#}")
}
