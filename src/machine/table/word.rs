//! A value in eight bytes: four bits say what sort it is, and the rest say which.

use crate::cards::{Card, Colour, Own, Rank, Suit};
use crate::language::CardId;

/// A face as a number. Faces and their codes have the same order.
pub(crate) type Face = u32;

const SUITED: Face = 52;
const JOKER: Face = SUITED + (1 << 16);
/// From here up, a face is a mask, which says only which other masks it is like.
pub(crate) const MASKS: Face = JOKER + 1 + Own::MOST;

pub(crate) fn face_of(card: Card) -> Face {
    match card {
        Card::Suited(rank, suit) => 4 * (rank as Face - 1) + suit as Face,
        Card::Number(number) => SUITED + Face::from(number),
        Card::Joker => JOKER,
        Card::Own(own) => JOKER + 1 + own.0,
    }
}

pub(crate) fn card_of(face: Face) -> Card {
    match face.checked_sub(SUITED) {
        None => Card::Suited(Rank::ALL[face as usize / 4], Suit::ALL[face as usize % 4]),
        Some(_) if (JOKER + 1..MASKS).contains(&face) => Card::Own(Own(face - JOKER - 1)),
        Some(number) => u16::try_from(number).map_or(Card::Joker, Card::Number),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Word(pub i64);

/// The sorts. The first eight are plain: two such words are equal just when their bits are.
pub(crate) mod sort {
    pub(crate) const NUMBER: i64 = 0;
    pub(crate) const TRUTH: i64 = 1;
    pub(crate) const FACE: i64 = 2;
    pub(crate) const RANK: i64 = 3;
    pub(crate) const SUIT: i64 = 4;
    pub(crate) const COLOUR: i64 = 5;
    pub(crate) const PILE: i64 = 6;
    pub(crate) const NOTHING: i64 = 7;
    /// The very card on the table.
    pub(crate) const HELD: i64 = 8;
    /// A masked face.
    pub(crate) const MASK: i64 = 9;
    /// The value, rank or suit of a masked face.
    pub(crate) const TOKEN: i64 = 10;
    /// Room in the heap, into which the list before it may grow.
    pub(crate) const SPARE: i64 = 11;
    // These four are boxed: each is a stretch of the heap.
    pub(crate) const LIST: i64 = 12;
    pub(crate) const TEXT: i64 = 13;
    /// A number of over 60 bits, in two halves.
    pub(crate) const BIG: i64 = 14;
    /// A list whose order nothing may depend on.
    pub(crate) const BAG: i64 = 15;
}

const LENGTH_BITS: i64 = 30;

#[expect(clippy::cast_possible_truncation, reason = "each field is masked or shifted to fit")]
impl Word {
    pub(crate) const ZERO: Self = Self::new(sort::NUMBER, 0);
    pub(crate) const ONE: Self = Self::new(sort::NUMBER, 1);
    pub(crate) const FALSE: Self = Self::truth(false);
    pub(crate) const TRUE: Self = Self::truth(true);
    pub(crate) const NOTHING: Self = Self::new(sort::NOTHING, 0);
    pub(crate) const SPARE: Self = Self::new(sort::SPARE, 0);

    pub(crate) const fn new(sort: i64, which: i64) -> Self {
        Self(which << 4 | sort)
    }

    pub(crate) const fn truth(truth: bool) -> Self {
        Self::new(sort::TRUTH, truth as i64)
    }

    pub(crate) const fn count(count: usize) -> Self {
        Self::new(sort::NUMBER, count as i64)
    }

    pub(crate) const fn letter(letter: char) -> Self {
        Self::count(letter as usize)
    }

    pub(crate) const fn held(card: CardId) -> Self {
        Self::new(sort::HELD, card as i64)
    }

    pub(crate) const fn face(face: Face) -> Self {
        match face.checked_sub(MASKS) {
            None => Self::new(sort::FACE, face as i64),
            Some(mask) => Self::new(sort::MASK, mask as i64),
        }
    }

    pub(crate) const fn colour(colour: Colour) -> Self {
        Self::new(sort::COLOUR, colour as i64)
    }

    pub(crate) const fn boxed(sort: i64, start: usize, length: usize) -> Self {
        Self::new(sort, (start as i64) << LENGTH_BITS | length as i64)
    }

    pub(crate) const fn sort(self) -> i64 {
        self.0 & 15
    }

    pub(crate) const fn which(self) -> i64 {
        self.0 >> 4
    }

    /// Which face, card, pile, rank, suit or mask it is.
    pub(crate) const fn id(self) -> u32 {
        self.which() as u32
    }

    pub(crate) const fn is_plain(self) -> bool {
        self.0 & 8 == 0
    }

    pub(crate) const fn is_boxed(self) -> bool {
        self.sort() >= sort::LIST
    }

    pub(crate) const fn has_items(self) -> bool {
        matches!(self.sort(), sort::LIST | sort::BAG)
    }

    pub(crate) const fn is_masked(self) -> bool {
        matches!(self.sort(), sort::MASK | sort::TOKEN)
    }

    pub(crate) const fn start(self) -> usize {
        (self.which() >> LENGTH_BITS) as usize
    }

    pub(crate) const fn len(self) -> usize {
        (self.which() & ((1 << LENGTH_BITS) - 1)) as usize
    }

    pub(crate) const fn end(self) -> usize {
        self.start() + self.len()
    }

    /// The same stretch of the heap, without its first item.
    pub(crate) const fn rest(self) -> Self {
        Self(self.0 + (16 << LENGTH_BITS) - 16)
    }

    /// The index of this place, counted from 1, if it is one of `size`.
    pub(crate) const fn index_in(self, size: usize) -> Option<usize> {
        let index = (self.which() - 1) as u64;
        if self.sort() == sort::NUMBER && index < size as u64 { Some(index as usize) } else { None }
    }
}
