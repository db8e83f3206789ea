//! Why a run could not simply go on. Whatever halts has changed nothing.

use num_bigint::BigUint;
use smallvec::SmallVec;

use super::word::{Word, sort};
use crate::language::{CardId, Leaning};

/// Boxed, so that the usual result stays small.
pub(crate) type Halt = Box<Stop>;

pub(crate) type Cards = SmallVec<[CardId; 8]>;
pub(crate) type Packet = SmallVec<[CardId; 64]>;

/// What was chosen: the indices of the options taken, from 0.
pub(crate) type Choice = SmallVec<[usize; 6]>;

#[derive(Clone, Debug)]
pub(crate) enum Stop {
    /// This run of the trick goes wrong.
    Fail(String),
    /// An `assume` rules this run out.
    Dropped,
    /// The run has gone on too long to follow.
    Endless,
    /// The trick cannot be judged: it is past a limit, or has a hole.
    Refuse(String),
    /// Somebody must choose, and the run then goes on with the choice.
    Ask(Dilemma),
    /// Something left undecided must be decided.
    Need(Need),
    /// A value depends on a name or a table that is not there.
    Unset,
    /// The run needs something that a reduction guessed it would not: perhaps this forgotten card,
    /// or to know which masks hide this face, rank or suit.
    Misjudged(Option<Word>),
}

/// A choice to be made. Unless it leans, each way to make it is as likely as the next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Dilemma {
    /// One of so many.
    One(usize),
    /// One of so many, of which some are likelier.
    Leaning(usize, Leaning<Box<[u32]>>),
    /// 0 to stop repeating, 1 to go round again.
    Again,
    /// Some places, in rising order.
    Some { of: usize, take: usize },
    /// Some places, in any order.
    Order { of: usize, take: usize },
}

#[derive(Clone, Debug)]
pub(crate) enum Need {
    /// Which faces these cards have between them. They are all of one pool.
    Faces(Cards),
    /// Which of these cards, all of one pool, is this member of the stock.
    Place(Cards, usize),
    /// Only the runs in which each of these cards is this member of the stock are wanted. They are so
    /// many in so many.
    Given(Vec<(CardId, usize)>, Box<[BigUint; 2]>),
    /// Which half of a riffle gives this pile its next card.
    Riffle(usize),
    /// Which way this card faces.
    Coin(CardId),
    /// The size of this pile, for a performer who has no table to look at.
    Size(usize),
}

#[cold]
pub(crate) fn halt<T>(stop: Stop) -> Result<T, Halt> {
    Err(Box::new(stop))
}

#[cold]
pub(crate) fn fail<T>(reason: String) -> Result<T, Halt> {
    halt(Stop::Fail(reason))
}

#[cold]
pub(crate) fn refuse<T>(reason: impl Into<String>) -> Result<T, Halt> {
    halt(Stop::Refuse(reason.into()))
}

pub(crate) fn need<T>(need: Need) -> Result<T, Halt> {
    halt(Stop::Need(need))
}

/// `word` is not of the sort that was wanted.
#[cold]
pub(crate) fn muddle<T>(word: Word) -> Result<T, Halt> {
    if word.is_masked() || word.sort() == sort::BAG {
        return halt(Stop::Misjudged(None));
    }
    // The checker cannot always tell what an empty list will come to hold.
    refuse("a list here holds things of different sorts; keep to one")
}

impl Word {
    /// Checks that it is of this sort.
    #[inline(always)]
    pub(crate) fn of_sort(self, sort: i64) -> Result<Self, Halt> {
        if self.sort() == sort { Ok(self) } else { muddle(self) }
    }

    #[inline(always)]
    pub(crate) fn pile(self) -> Result<usize, Halt> {
        self.of_sort(sort::PILE).map(|pile| pile.id() as usize)
    }
}
