//! Why a step could not simply be taken.

use smallvec::SmallVec;

use super::Dilemma;
use crate::language::CardId;

/// Boxed, so that the usual result of a step stays small.
pub(crate) type Halt = Box<Stop>;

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
    /// Somebody must choose. The step has changed nothing, and is to be taken again with the choice.
    Ask(Dilemma),
    /// Something left undecided must be decided, and the step taken again.
    Need(Need),
    /// A value depends on a name or a table that is not there.
    Unset,
    /// A function has its result.
    Return,
}

#[derive(Clone, Debug)]
pub(crate) enum Need {
    /// Which faces these cards have between them. They are all of one pool.
    Faces(SmallVec<[CardId; 8]>),
    /// Which of these cards, all of one pool, has the face that is this member of the pool.
    Place(SmallVec<[CardId; 8]>, usize),
    /// Which half of a riffle gives this pile its next card.
    Weave(usize),
    /// The size of this pile, for a performer who has no table to look at.
    Size(usize),
}

#[cold]
pub(super) fn fail<T>(reason: String) -> Result<T, Halt> {
    Err(Box::new(Stop::Fail(reason)))
}

#[cold]
pub(super) fn refuse<T>(reason: impl Into<String>) -> Result<T, Halt> {
    Err(Box::new(Stop::Refuse(reason.into())))
}

pub(super) fn need<T>(need: Need) -> Result<T, Halt> {
    Err(Box::new(Stop::Need(need)))
}
