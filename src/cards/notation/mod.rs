//! The one reader for cards as people write them.

use std::str::FromStr;

use super::{Card, Rank, Suit};

/// Why some text could not be read as cards. The message names the line, the text and the mend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    message: String,
}

impl FromStr for Card {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let found = Card::new_deck().into_iter().chain([Card::Joker]).find(|card| {
            card.to_string().eq_ignore_ascii_case(text) || card.name().eq_ignore_ascii_case(text)
        });
        let number = || text.parse().ok().filter(|number| *number > 13).map(Card::Number);
        found
            .or_else(number)
            .ok_or_else(|| ReadError { message: format!("`{text}` is not a card") })
    }
}

impl FromStr for Rank {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let is = |rank: &Rank| {
            [rank.index(), rank.name(), &rank.value().to_string()]
                .iter()
                .any(|word| word.eq_ignore_ascii_case(text))
        };
        Rank::ALL
            .into_iter()
            .find(is)
            .ok_or_else(|| ReadError { message: format!("`{text}` is not a rank") })
    }
}

impl FromStr for Suit {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let is = |suit: &Suit| {
            [suit.name(), &suit.letter().to_string()]
                .iter()
                .any(|word| word.eq_ignore_ascii_case(text))
        };
        Suit::ALL
            .into_iter()
            .find(is)
            .ok_or_else(|| ReadError { message: format!("`{text}` is not a suit") })
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', ',', '\n']).filter(|word| !word.is_empty())
}

/// Reads a list of cards, each with its suit.
pub fn read_cards(text: &str) -> Result<Vec<Card>, ReadError> {
    words(text).map(str::parse).collect()
}

/// Reads a list of cards in which suits do not matter, so values may stand alone: `A 2 3 5 8 K`.
/// Such values get their suits from [`Card::worth`].
pub fn read_packet(text: &str) -> Result<Vec<Card>, ReadError> {
    let card = |(place, word): (usize, &str)| match word.parse::<Rank>() {
        Ok(rank) => Ok(Card::worth(rank.value().into(), place)),
        Err(_) => word.parse(),
    };
    words(text).enumerate().map(card).collect()
}

/// The text of a file, however it was saved.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    String::from_utf8(bytes.to_vec()).map_err(|_| ReadError { message: "this is not text".into() })
}
