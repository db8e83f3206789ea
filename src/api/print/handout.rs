//! The handout: one sheet, with the trick on the front and the reason on the back.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use itertools::Itertools;

use super::grid;
use super::html::{each, inline, paragraphs, section};
use crate::api::{
    self, Budget, Crib, CribRequest, Error, ErrorKind, Explanation, PileView, Progress, Proof,
    ProveRequest, Trick, TrickRequest, Verdict, Watch,
};
use crate::cards::Card;

/// A handout should come at once, so it goes without a proof or a crib that needs more tables.
const MOST_STATES: u64 = 100_000;
const MOST_POCKET_ROWS: usize = 120;
const MOST_POCKET_LETTERS: usize = 70;
/// The letters that fit across the page, at the pocket crib's size.
const LETTERS_ACROSS: usize = 108;

pub(super) struct Handout {
    about: Explanation,
    /// The parameters that the user set, in words.
    settings: String,
    proof: Option<Proof>,
    crib: Option<Crib>,
}

impl Handout {
    pub(super) fn gather(trick: &Trick, budget: Budget, watch: &dyn Watch) -> Result<Self, Error> {
        let about = api::explain(&TrickRequest { trick: trick.clone() }, watch)?;
        let stopped = AtomicBool::new(false);
        let watch = |progress: Progress<'_>| {
            let carry_on = watch.carry_on(progress);
            stopped.fetch_or(!carry_on, Relaxed);
            carry_on
        };
        let budget = Budget { max_states: budget.max_states.min(MOST_STATES), ..budget };
        let request = ProveRequest { trick: trick.clone(), budget, ..ProveRequest::default() };
        let proof = Some(api::prove(&request, &watch)?);
        let proof = proof.filter(|proof| proof.verdict != Verdict::Unknown);
        let crib = || api::crib(&CribRequest { trick: trick.clone(), budget }, &watch).ok();
        let crib = about.has_crib.then(crib).flatten();
        if stopped.load(Relaxed) {
            return Err(Error::new(ErrorKind::GaveUp, "the handout was stopped before its end"));
        }
        let settings = trick.set.iter().map(|(name, value)| format!("{name} = {value}")).join("; ");
        Ok(Self { about, settings, proof, crib })
    }

    pub(super) fn to_html(&self) -> String {
        format!(
            "<!doctype html>\n<html lang=\"en-GB\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{}</title>\n<style>\n{}</style>\n</head>\n<body>\n<div class=\"handout\">\n\
             <article>\n{}</article>\n<article>\n{}</article>\n</div>\n</body>\n</html>\n",
            html_escape::encode_text(&self.about.title.replace(char::is_control, " ")),
            include_str!("handout.css"),
            self.front(),
            self.back(),
        )
    }

    fn masthead(&self, side: &str, byline: &str) -> String {
        let title = inline(&self.about.title);
        format!("<header><small>{side}</small><h1>{title}</h1>{}</header>\n", paragraphs(byline))
    }

    fn front(&self) -> String {
        let Explanation { credit, effect, setup, steps, table, .. } = &self.about;
        let settings = match self.settings.as_str() {
            "" => String::new(),
            settings => paragraphs(&format!("This sheet is for {settings}.")),
        };
        let piles: String = table.iter().filter(|pile| !pile.cards.is_empty()).map(pile).collect();
        let steps = match each("li", steps) {
            items if items.is_empty() => items,
            items => format!("<ol>{items}</ol>"),
        };
        self.masthead("The trick", credit)
            + &section("What they see", &paragraphs(effect))
            + &section("What to prepare", &(paragraphs(setup) + &settings + &piles))
            + &section("What to do", &steps)
    }

    fn back(&self) -> String {
        let verdict = self.proof.as_ref().map(|proof| paragraphs(&proof.summary));
        let crib = self.crib.as_ref().and_then(pocket_crib);
        self.masthead("The secret", "")
            + &section("Why it works", &paragraphs(&self.about.why))
            + &section("Does it always work?", &verdict.unwrap_or_default())
            + &crib.unwrap_or_default()
    }
}

fn pile(pile: &PileView) -> String {
    let cards = pile.cards.iter().map(|view| view.card).collect_vec();
    let name = inline(&pile.name.replace('_', " "));
    if cards == Card::new_deck() {
        return format!("<p class=\"pile\">{name}: all 52 cards, in the order of a new deck</p>");
    }
    let order = if pile.row { "from the left" } else { "from the top" };
    let size = if cards.len() > 10 { "cards many" } else { "cards" };
    let faces = each("span", cards.iter().map(|card| format!("{card:#}")));
    format!("<p class=\"pile\">{name}, {order}</p><p class=\"{size}\">{faces}</p>")
}

/// The crib in short columns inside a line to cut along, unless it is too big for a pocket.
fn pocket_crib(crib: &Crib) -> Option<String> {
    if crib.rows.len() > MOST_POCKET_ROWS {
        return None;
    }
    let rows = grid::rows(crib).collect_vec();
    let letters = |row: &Vec<String>| row.iter().map(|cell| cell.chars().count() + 3).sum();
    let headings = grid::headings(crib);
    let widest: usize = rows.iter().map(letters).max().filter(|row| *row <= MOST_POCKET_LETTERS)?;
    let fit = LETTERS_ACROSS / (widest.max(letters(&headings)) + 3);
    let columns = rows.len().div_ceil(8).min(fit).max(1);
    let table = |rows: &[Vec<String>]| {
        let cells = |row: &Vec<String>| each("td", row.iter().map(|cell| grid::with_symbols(cell)));
        let body = rows.iter().map(|row| format!("<tr>{}</tr>", cells(row))).join("");
        format!("<table><tr>{}</tr>{body}</table>\n", each("th", &headings))
    };
    let tables: String = rows.chunks(rows.len().div_ceil(columns)).map(table).collect();
    Some(format!(
        "<aside><h2>Pocket crib</h2><div class=\"crib\"><h3>{}</h3><div>\n{tables}</div></div></aside>\n",
        inline(&crib.title)
    ))
}
