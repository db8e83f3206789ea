//! Lists of cards, plain or numbered, and StackView files.

use super::advice::{not_a_card, quoted};
use super::spelling::{self, Face};
use super::title::{MOST_TITLE_LINES, is_title};
use super::words::{self, Word, is_digits, is_ornament};
use super::{Mistake, Suits};
use crate::cards::Card;

/// Each heading like `#2 Second half` must be told from an entry like `#2 4C`, which is slow.
const MOST_NUMBERED_HEADINGS: usize = 500;

struct Entry {
    line: usize,
    face: Face,
    /// Its value, if it is written in digits alone and so may be the number of the next card.
    number: Option<u16>,
}

/// Each face in `text`, with its line.
pub(super) fn read(text: &str, suits: Suits) -> Result<Vec<(usize, Face)>, Mistake> {
    let mut entries = Vec::new();
    let mut titles = Vec::new();
    let mut headings = 0;
    let mut is_numbered_heading = |words: &[Word<'_>]| {
        headings += 1;
        words.len() == 1 || headings <= MOST_NUMBERED_HEADINGS && is_title(&words[1..], suits)
    };
    for (text, line) in text.lines().zip(1..) {
        if text.trim_start().starts_with("BackDesign=") || words::is_fence(text) {
            continue;
        }
        let words = words::split(text);
        let is_heading = text.trim_start().starts_with('#');
        let may_be_title = entries.is_empty() && titles.len() < MOST_TITLE_LINES;
        match faces(&words) {
            Ok(faces) => {
                entries.extend(faces.into_iter().map(|(face, number)| Entry {
                    line,
                    face,
                    number,
                }));
            }
            Err(_) if is_heading && is_numbered_heading(&words) => {}
            Err(message) if may_be_title && is_title(&words, suits) => {
                titles.push(Mistake { line, message });
            }
            Err(mut message) => {
                if may_be_title && words.iter().any(|word| word.text.len() > 9) {
                    message.push_str(" (a line that starts with # is skipped)");
                }
                return Err(Mistake { line, message });
            }
        }
    }
    match titles.into_iter().next() {
        Some(title) if entries.is_empty() => Err(title),
        _ => without_numbering(&entries, suits),
    }
}

/// The faces on one line, each with the number that it might be instead.
pub(super) fn faces(words: &[Word<'_>]) -> Result<Vec<(Face, Option<u16>)>, String> {
    if let [first, second] = words
        && let Some((suit, rank)) = spelling::suit(&first.lower).zip(spelling::rank(&second.lower))
    {
        return Ok(vec![(Face::Card(Card::Suited(rank, suit)), None)]);
    }
    let mut found = Vec::new();
    let mut at = 0;
    while let Some(word) = words.get(at) {
        let ahead = |by: usize| words.get(at + by).map_or("", |word| word.lower.as_str());
        let joined = usize::from(matches!(ahead(1), "of" | "-" | ":"));
        let named = spelling::rank(ahead(0)).zip(spelling::suit(ahead(1 + joined)));
        let value = spelling::value(ahead(0));
        if let Some((rank, suit)) = named {
            found.push((Face::Card(Card::Suited(rank, suit)), None));
            at += 1 + joined;
        } else if word.is_label && !ahead(1).is_empty() && !words[at + 1].is_label
            || is_ornament(word.text)
            || matches!(ahead(0), "and" | "the" | "then")
        {
        } else if word.is_label && words.len() == 1 {
            return Err(format!("entry {} has no card; add one or take it out", quoted(word.text)));
        } else if ahead(1) == "-" && value.is_some() && spelling::value(ahead(2)).is_some() {
            return Err(format!(
                "`{} - {}` looks like a range; write out each card",
                word.text,
                words[at + 2].text
            ));
        } else if let Some(card) = spelling::card(ahead(0)) {
            found.push((Face::Card(card), None));
        } else if let Some(cards) = spelling::run_of_cards(ahead(0)) {
            found.extend(cards.into_iter().map(|card| (Face::Card(card), None)));
        } else if let Some(value) = value.filter(|_| !has_bad_suit(ahead(0), ahead(1))) {
            found.push((Face::Value(value), Some(value).filter(|_| is_digits(word.text))));
        } else {
            return Err(not_a_card(&words[at..]));
        }
        at += 1;
    }
    Ok(found)
}

/// Whether a value is followed by a try at a suit, which makes the two one mistake.
fn has_bad_suit(value: &str, next: &str) -> bool {
    let is_card = spelling::card(next).is_some();
    next == "of"
        || spelling::lone_rank(value).is_some()
            && !is_card
            && super::advice::like_suit(next).is_some()
}

/// Takes out bare numbers that count the cards, as in `1 4C` or in StackView's pairs of lines.
fn without_numbering(entries: &[Entry], suits: Suits) -> Result<Vec<(usize, Face)>, Mistake> {
    let is_pair = |pair: &&[Entry]| {
        matches!(pair, [Entry { number: Some(_), .. }, Entry { face: Face::Card(_), .. }])
    };
    let pairs: Vec<&[Entry]> = entries.chunks(2).take_while(is_pair).collect();
    let mut numbers: Vec<usize> =
        pairs.iter().flat_map(|pair| pair[0].number).map(usize::from).collect();
    let is_whole = 2 * pairs.len() == entries.len();
    let are_apart = pairs.windows(2).all(|two| two[0][1].line < two[1][0].line);
    let are_rows = pairs.iter().all(|pair| pair[0].line == pair[1].line);
    let count_up = numbers.windows(2).all(|two| two[0] + 1 == two[1]);
    numbers.sort_unstable();
    let from_one = numbers.iter().copied().eq(1..=numbers.len());
    // A value up to 13 is no card without a suit, so there it can only be a number in the list.
    let must_count =
        suits == Suits::Needed && numbers.first().is_some_and(|least| (1..=13).contains(least));
    let is_numbered = pairs.len() >= if is_whole { 2 } else { 3 }
        && (are_apart && (from_one || must_count || are_rows && count_up)
            || from_one && count_up && must_count);
    if !is_numbered {
        return Ok(entries.iter().map(|entry| (entry.line, entry.face)).collect());
    }
    match entries.get(2 * pairs.len()) {
        None => Ok(pairs.iter().map(|pair| (pair[1].line, pair[1].face)).collect()),
        Some(odd) => Err(Mistake {
            line: odd.line,
            message: match odd.number {
                Some(number) => {
                    format!("no card follows the number {number}; add it, with its suit")
                }
                None => "this card has no number, unlike those above; is a line missing?".into(),
            },
        }),
    }
}
