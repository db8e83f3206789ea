//! A room's results as CSV: a row for each share of each round.

use itertools::Itertools;

use super::round::{Round, Share, Stage};
use super::settings::Game;

const HEADINGS: [&str; 15] = [
    "round",
    "game",
    "scheme",
    "decks",
    "nickname",
    "cards",
    "answer",
    "right answer",
    "right",
    "before recount",
    "seconds",
    "hidden card",
    "card named",
    "team right",
    "recounts",
];

pub fn csv(rounds: &[Round]) -> Result<String, csv::Error> {
    // Without this mark, Excel misreads every name with an accent.
    let mut text = Vec::from("\u{FEFF}");
    let mut sheet = csv::Writer::from_writer(&mut text);
    sheet.write_record(HEADINGS)?;
    for round in rounds {
        for share in &round.shares {
            sheet.write_record(row(round, share).map(|cell| inert(&cell)))?;
        }
    }
    sheet.flush()?;
    drop(sheet);
    Ok(String::from_utf8_lossy(&text).into())
}

fn row(round: &Round, share: &Share) -> [String; HEADINGS.len()] {
    let yes_or_no =
        |right: Option<bool>| right.map_or("", |right| if right { "yes" } else { "no" });
    let game = match round.settings.game {
        Game::Screen => "team",
        Game::Real => "team, real cards",
        Game::Race => "race",
    };
    let named =
        round.sum.iter().filter(|_| round.stage == Stage::Turned).flat_map(|sum| &sum.missing);
    [
        round.number.to_string(),
        game.into(),
        round.settings.scheme.clone(),
        round.settings.decks_used().to_string(),
        share.name.clone(),
        share.cards.iter().map(|step| step.card).join(" "),
        share.said().unwrap_or_default().into(),
        share.truth.clone().unwrap_or_default(),
        yes_or_no(share.is_right()).into(),
        share.before_recount.clone().unwrap_or_default(),
        share.answer.iter().map(|answer| format!("{:.1}", answer.took.as_secs_f64())).collect(),
        round.hidden.iter().join(""),
        named.into_iter().join(""),
        yes_or_no(round.right).into(),
        round.recounts.to_string(),
    ]
}

/// Puts an apostrophe before whatever would start a formula. In much of the world a spreadsheet
/// parts cells at semicolons, so a cell may also start in the middle of the text.
fn inert(text: &str) -> String {
    let (mut cell, mut at_start) = (String::new(), true);
    for letter in text.chars() {
        if at_start && "=+-@＝＋－＠".contains(letter) {
            cell.push('\'');
        }
        cell.push(letter);
        at_start = ";,\t\r\n".contains(letter) || (at_start && " \"".contains(letter));
    }
    cell
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_part_of_a_cell_starts_a_formula() {
        let cells = ["=1+1", "@a", "x; -2", "x;\"=2", "Mary-Jo"].map(super::inert);
        assert_eq!(cells, ["'=1+1", "'@a", "x; '-2", "x;\"'=2", "Mary-Jo"]);
    }
}
