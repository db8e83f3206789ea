//! The one reader for cards as people write them. It never guesses and never drops a card.

mod advice;
mod encoding;
mod list;
mod spelling;
mod table;
mod title;
mod words;
mod write;

use std::str::FromStr;

use super::{Card, Rank, Suit};
use crate::words::nearest;
use advice::quoted;
pub use encoding::decode;
use spelling::Face;
pub use write::Format;
pub(crate) use write::write_cards;

/// Why some text could not be read as cards. The message names the line, the text and the mend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    message: String,
}

impl ReadError {
    fn new(message: impl Into<String>) -> Self {
        Self { message: message.into() }
    }
}

/// Something unreadable, on a line counted from 1.
struct Mistake {
    line: usize,
    message: String,
}

/// Whether a value may stand without its suit.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Suits {
    Needed,
    Optional,
}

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

/// Whether `text` is a list of values with no suit anywhere, rather than a deck with a slip in it.
pub(crate) fn is_suitless(text: &str) -> bool {
    let is_suited = |(_, face): &(usize, Face)| matches!(face, Face::Card(Card::Suited(..)));
    faces(&words::tidy(text), Suits::Optional).is_ok_and(|faces| !faces.iter().any(is_suited))
}

fn faces(text: &str, suits: Suits) -> Result<Vec<(usize, Face)>, Mistake> {
    table::read(text, suits).unwrap_or_else(|| list::read(text, suits))
}

fn read(text: &str, suits: Suits) -> Result<Vec<Card>, ReadError> {
    let text = words::tidy(text);
    let located = |mistake: Mistake| {
        let is_long = text.trim().contains('\n');
        let line = if is_long { format!("line {}: ", mistake.line) } else { String::new() };
        ReadError::new(line + &mistake.message)
    };
    let faces = faces(&text, suits);
    let card = |(place, (line, face)): (usize, (usize, Face))| match face {
        Face::Card(card) => Ok(card),
        Face::Value(value) => match Card::worth(value, place) {
            Card::Suited(rank, _) if suits == Suits::Needed => {
                Err(Mistake { line, message: advice::no_suit(rank) })
            }
            card => Ok(card),
        },
    };
    faces.and_then(|faces| faces.into_iter().enumerate().map(card).collect()).map_err(located)
}

impl FromStr for Card {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        match read_cards(text)?[..] {
            [card] => Ok(card),
            [] => Err(ReadError::new("there is no card here; write one like 10H")),
            ref cards => Err(ReadError::new(format!(
                "{} is {} cards; give just one",
                quoted(text.trim()),
                cards.len()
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
        let mend = meant.map_or(mend.into(), |name| format!("did you mean `{name}`?"));
        ReadError::new(format!("{} is not a {noun}; {mend}", quoted(text)))
    })
}

impl FromStr for Rank {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let about = ("rank", &Self::ALL.map(Self::name)[..], "write A, 2 to 10, J, Q or K");
        part(text, spelling::lone_rank, about)
    }
}

impl FromStr for Suit {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mend = "write clubs, hearts, spades or diamonds";
        part(text, spelling::suit, ("suit", &Self::ALL.map(Self::name), mend))
    }
}
