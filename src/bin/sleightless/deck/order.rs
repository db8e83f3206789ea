//! `deck order`.

use clap::Args;
use itertools::Itertools;
use sleightless::api::{self, DeckOrder, DeckOrderRequest};
use sleightless::math::Parity;

use crate::terminal::{Answer, BOLD, DIM, Outcome, Terminal, count, hang, heading, paint, wrap};

/// The most places shown without `--all`.
const MOST_SHOWN: usize = 208;

#[derive(Args)]
pub struct Arguments {
    /// A move such as out-faro, in-faro, monge, milk or cut:10, or several to make in turn
    #[arg(value_name = "MOVE", required = true)]
    moves: Vec<String>,
    /// How many cards, up to 10,000
    #[arg(long, value_name = "N", default_value_t = 52)]
    size: usize,
    /// Show every cycle, however large the deck
    #[arg(long)]
    all: bool,
}

pub fn run(arguments: &Arguments, terminal: &Terminal) -> Outcome {
    let mut request = DeckOrderRequest::default();
    (request.moves, request.size) = (arguments.moves.join(","), Some(arguments.size));
    terminal.report(&api::deck_order(&request)?, |found| words(found, arguments.all));
    Ok(Answer::Yes)
}

fn words(found: &DeckOrder, all: bool) -> String {
    let (moves, cards) = (found.moves.join(" then "), count(found.size, "card"));
    if found.cycles.is_empty() {
        return wrap(&format!("With {cards}, {moves} changes nothing: its order is 1."));
    }
    let order = paint(BOLD, format!("order {}", found.order));
    let reversal =
        found.reverses_after.as_ref().map(|half| format!(" After {half} it is reversed."));
    let verdict = format!(
        "With {cards}, {moves} has {order}: that many repeats restore the deck.{}",
        reversal.unwrap_or_default()
    );
    let lengths = found.cycles.iter().map(Vec::len).sorted().rev().dedup_with_count();
    let shape = lengths
        .map(|(cycles, length)| format!("{} of {}", count(cycles, "cycle"), count(length, "card")))
        .chain(
            (!found.fixed.is_empty())
                .then(|| format!("{} unmoved", count(found.fixed.len(), "card"))),
        )
        .join(", ");
    let parity = if found.parity == Parity::Even { "even" } else { "odd" };
    let summary = wrap(&format!("{verdict}\nIt is an {parity} permutation: {shape}."));
    if found.size > MOST_SHOWN && !all {
        return format!("{summary}\n{}", paint(DIM, "Add --all to see the cycles."));
    }
    let cycles =
        found.cycles.iter().map(|cycle| hang("  (", &format!("{})", cycle.iter().join(" "))));
    let cycles =
        heading("The card in each place goes to the next", &cycles.format("\n").to_string());
    let fixed =
        heading("These places keep their cards", &hang("  ", &found.fixed.iter().join(" ")));
    format!("{summary}\n{cycles}{fixed}")
}
