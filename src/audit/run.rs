//! One run, with real cards.

use crate::cards::Card;
use crate::language::{CardId, Value};
use crate::narrow::narrow;

/// Something that the performer has learned: the step, the pile that was counted, and the value.
pub(crate) type Clue = (usize, Option<usize>, Value);

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Run {
    pub at: usize,
    pub names: Vec<Value>,
    pub piles: Vec<Vec<CardId>>,
    /// Each card's face, and whether it is up.
    pub cards: Vec<(Card, bool)>,
    pub heard: Vec<Clue>,
    /// What the bare `reveal` asked for, and how much had been heard by then.
    pub secret: Option<(Value, usize)>,
    /// The names that the assistant has made since anybody else moved a card.
    pub in_hand: Vec<usize>,
}

impl Run {
    pub(crate) fn new(names: Vec<Value>, piles: impl Iterator<Item = (Vec<Card>, bool)>) -> Self {
        let mut run = Self { names, ..Self::default() };
        for (cards, face_up) in piles {
            let first = run.cards.len();
            run.cards.extend(cards.into_iter().map(|card| (card, face_up)));
            run.piles.push((first..run.cards.len()).map(narrow).collect());
        }
        run
    }

    /// Becomes a copy of `other`, in the memory that it has.
    pub(crate) fn copy(&mut self, other: &Self) {
        let Self { at, names, piles, cards, heard, secret, in_hand } = other;
        self.at = *at;
        self.names.clone_from(names);
        self.piles.clone_from(piles);
        self.cards.clone_from(cards);
        self.heard.clone_from(heard);
        self.secret.clone_from(secret);
        self.in_hand.clone_from(in_hand);
    }
}

/// The library reads no clock, so work is counted in what it usually takes, in nanoseconds.
pub(super) mod cost {
    pub const ITEM: usize = 3;
    /// A test, or a piece of arithmetic.
    pub const PART: usize = 5;
    /// Any other part of an expression.
    pub const VALUE: usize = 8;
    pub const STEP: usize = 10;
    pub const CHOICE: usize = 12;
    pub const LIST: usize = 50;
    pub const MOVE: usize = 60;
    pub const TEXT: usize = 50;
}

/// How a run can end early. It is a whole word, as a value's parts are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u64)]
pub(crate) enum Out {
    Lost,
    Dropped,
    Refused,
    /// It has taken all the work that was allowed.
    Cut,
}

/// The options of one choice.
#[derive(Clone, Copy)]
pub(crate) enum Odds<'a> {
    Even(usize),
    Weighted(&'a [usize]),
}

/// Gives the index of the option that is taken.
pub(crate) type Chooser<'a> = &'a mut dyn FnMut(Odds) -> usize;
