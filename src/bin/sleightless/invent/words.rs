//! An invention, for a person to read.

use itertools::Itertools;
use sleightless::api::{Invention, Solution};
use sleightless::cards::Card;

use crate::terminal::{BAD, BOLD, DIM, GOOD, WARN, hang, paint, wrap};
use crate::tricks::choice::quoted;

/// The answer, and whatever qualifies it.
pub fn verdict(invention: &Invention) -> String {
    let ink = match (invention.finished, invention.count.to_u64()) {
        (true, Some(0)) => BAD,
        (false, _) if invention.solutions.is_empty() => WARN,
        _ => GOOD,
    };
    let notes = invention.notes.iter().map(|note| wrap(note));
    std::iter::once(wrap(&paint(ink, &invention.summary))).chain(notes).join("\n")
}

/// Cards get their suit signs, and with those their colours.
fn drawn(value: &str) -> String {
    let card = |word: &str| word.parse::<Card>().ok().filter(|card| card.to_string() == word);
    value
        .split(' ')
        .map(|word| card(word).map_or(word.into(), |card| format!("{card:#}")))
        .join(" ")
}

fn solution(number: &str, solution: &Solution) -> String {
    let values = solution.values().map(|(name, value)| format!("{name} = {}", drawn(&value)));
    let mut lines: Vec<String> = Some(values.format("; ").to_string()).into_iter().collect();
    lines.retain(|line| !line.is_empty());
    let several = solution.menus().count() > 1;
    for (name, moves) in solution.menus() {
        lines.extend(several.then(|| paint(DIM, format!("{name}:"))));
        lines.extend(moves.is_empty().then(|| "no moves".into()));
        lines.extend(moves.into_iter().map(String::from));
    }
    hang(&format!("  {}  ", paint(BOLD, number)), &lines.join("\n"))
}

/// `written` is which solution went to which file.
pub fn of(invention: &Invention, written: Option<(usize, &str)>) -> String {
    let (shown, mut parts) = (invention.solutions.len(), vec![verdict(invention)]);
    if shown == 0 {
        return parts.join("");
    }
    let width = shown.to_string().len();
    let numbered = invention.solutions.iter().zip(1..);
    let blocks = numbered.map(|(one, number)| solution(&format!("{number:width$}."), one));
    let blocks = blocks.collect_vec();
    parts.push(blocks.join(if blocks.iter().any(|block| block.contains('\n')) {
        "\n\n"
    } else {
        "\n"
    }));
    let proved = if shown == 1 { "It has been proved." } else { "Each has been proved." };
    let more = match (invention.finished, invention.count.to_u64() == Some(shown as u64)) {
        (true, true) => "",
        (true, false) => " --all lists every one.",
        (false, _) => " --count and --all go through everything.",
    };
    parts.push(match written {
        None => paint(DIM, wrap(&format!("{proved}{more} --write FILE saves one as a trick."))),
        Some((pick, path)) => {
            let is_path = path.contains(['/', '\\']) || path.ends_with(".trick");
            let trick = quoted(&format!("{}{path}", if is_path { "" } else { "./" }));
            format!(
                "Solution {pick} is now in {path}. To see it played:\n  sleightless run {trick}"
            )
        }
    });
    parts.join("\n\n")
}
