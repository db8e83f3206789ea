//! The one reader for cards as people write them. It never guesses and never drops a card.

mod advice;
mod encoding;
mod foreign;
mod forms;
mod json;
mod line;
mod list;
mod numbering;
mod reading;
mod runs;
mod several;
mod spelling;
mod table;
mod title;
mod words;
mod write;

use std::str::FromStr;

use super::{Card, Rank, Suit};
use crate::grammar::nearest;
use crate::locale::all_of;
use crate::plain;
use advice::quoted;
pub use encoding::decode;
pub(crate) use encoding::plain_text;
use forms::reading;
pub use reading::ReadError;
use reading::{Entry, Reading, Remark, Suits};
pub use several::named_stacks;
use spelling::Face;
pub use write::Format;
pub(crate) use write::write_cards;

const MOST_WARNINGS: usize = 5;

/// Reads a list of cards, each with its suit. Blank text is an empty list.
///
/// ```
/// use sleightless::cards::read_cards;
///
/// let cards = read_cards("1. ace of spades\n2. 10♥\n3. Td").unwrap();
/// assert_eq!(cards, read_cards("AS 10H 10D").unwrap());
/// ```
pub fn read_cards(text: &str) -> Result<Vec<Card>, ReadError> {
    read(text, Suits::Needed)
}

/// Reads a list of cards in which suits do not matter, so values may stand alone: `A 2 3 5 8 K`.
/// Such values get their suits from [`Card::worth`].
pub fn read_packet(text: &str) -> Result<Vec<Card>, ReadError> {
    read(text, Suits::Optional)
}

/// Warnings about a list that can be read, but perhaps not as its writer meant.
///
/// ```
/// let warnings = sleightless::cards::warnings("2. AC\n1. 7H");
/// assert!(warnings[0].starts_with("line 2: number 1 comes after 2"));
/// ```
pub fn warnings(text: &str) -> Vec<String> {
    let suits = if is_suitless(text) { Suits::Optional } else { Suits::Needed };
    let Ok(Reading { entries, doubts }) = reading(text, suits) else { return Vec::new() };
    let doubts = numbering::doubt(&entries).into_iter().chain(doubts);
    doubts.take(MOST_WARNINGS).map(|doubt| doubt.located(text)).collect()
}

/// Whether `text` is a list of values with no suit anywhere, rather than a deck with a slip in it.
pub(crate) fn is_suitless(text: &str) -> bool {
    let is_suited =
        |entry: &Entry| matches!(entry.face, Face::Card(Card::Suited(..) | Card::Own(_)));
    reading(text, Suits::Optional).is_ok_and(|reading| !reading.entries.iter().any(is_suited))
}

fn read(text: &str, suits: Suits) -> Result<Vec<Card>, ReadError> {
    let card = |(place, entry): (usize, &Entry)| match entry.face {
        Face::Card(card) => Ok(card),
        Face::Value(value) => match Card::worth(value, place) {
            Card::Suited(rank, _) if suits == Suits::Needed => {
                Err(entry.remark(advice::no_suit(&entry.typed, rank)))
            }
            card => Ok(card),
        },
    };
    let refusal = |mistake: Remark| match &named_stacks(text)[..] {
        [] => mistake.located(&words::tidy(text)),
        stacks => plain!(
            "notation-several",
            count = stacks.len(),
            names = all_of(stacks.iter().map(|(name, _)| quoted(name)))
        ),
    };
    reading(text, suits)
        .and_then(|reading| reading.entries.iter().enumerate().map(card).collect())
        .map_err(|mistake| ReadError::new(refusal(mistake)))
}

impl FromStr for Card {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        // Every trick reads the prelude's cards, so the usual codes skip the guesswork.
        let rank = text.strip_suffix(['C', 'H', 'S', 'D']).unwrap_or_default();
        if (rank == "10" || rank.len() == 1 && "A23456789TJQK".contains(rank))
            && let Some(card) = spelling::card(&text.to_lowercase())
        {
            return Ok(card);
        }
        match read_cards(text)?[..] {
            [card] => Ok(card),
            [] => Err(ReadError::new(plain!("notation-no-card"))),
            ref cards => Err(ReadError::new(plain!(
                "notation-many-cards",
                typed = quoted(text.trim()),
                count = cards.len()
            ))),
        }
    }
}

/// Reads a rank or a suit, alone in `text`.
fn part<T>(
    text: &str,
    read: fn(&str) -> Option<T>,
    (noun, names, mend): (&str, &[&str], &str),
) -> Result<T, ReadError> {
    let text = words::tidy(text);
    let text = text.trim();
    read(&text.to_lowercase()).ok_or_else(|| {
        let meant = nearest(text, names.iter().copied());
        let mend = meant.map_or(mend.into(), |name| plain!("notation-meant", meant = name));
        ReadError::new(plain!("notation-not-a-part", typed = quoted(text), noun, mend))
    })
}

impl FromStr for Rank {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let about = ("rank", &Self::ALL.map(Self::name)[..], &*plain!("notation-ranks"));
        part(text, spelling::lone_rank, about)
    }
}

impl FromStr for Suit {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mend = &plain!("notation-suits");
        part(
            text,
            |word| spelling::suit(word).or_else(|| foreign::suit(word)),
            ("suit", &Self::ALL.map(Self::name), mend),
        )
    }
}
