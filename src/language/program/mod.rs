//! A checked trick: a flat list of steps, with every procedure and function written out in place.

mod expr;
mod handling;
mod moves;

use std::sync::Arc;

pub(crate) use expr::{Expr, Gloss, Op, Slot};
pub(crate) use handling::Handling;
pub(crate) use moves::{Amount, Move, Place, Spot};
use serde::Serialize;
use smallvec::{SmallVec, smallvec};

use super::glossary::Glossary;
use super::{Span, Type};
use crate::cards::Card;

/// Who acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// The magician.
    Performer,
    /// The person for whom the trick is done.
    Spectator,
    /// The magician's partner, who sees the cards.
    Assistant,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Program {
    pub source: String,
    /// Each heading word, such as `effect`, with its text.
    pub prose: Vec<(String, Operand)>,
    /// Wins, out of how many.
    pub odds: Option<[Operand; 2]>,
    pub params: Vec<Param>,
    pub piles: Vec<PileSetup>,
    /// The name of each slot. Those that the checker made up have none.
    pub names: Vec<String>,
    /// What each slot is to the people in the trick.
    pub terms: Vec<Term>,
    /// The numbers and tests whose chances are asked for, as they stand when a run ends.
    pub measured: Vec<Slot>,
    /// The faces from other decks that it may use.
    pub faces: Vec<Card>,
    /// The piles whose cards start torn in half.
    pub torn: Vec<usize>,
    /// Where the assistant uses something that may rest on which of two like cards is which.
    pub twins_told_apart: Option<Span>,
    /// How many slots functions and `for` expressions need.
    pub locals: usize,
    pub code: Vec<Instruction>,
    /// Its own, its guests' and the prelude's.
    pub glossaries: Vec<Arc<Glossary>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Term {
    pub name: String,
    pub origin: Origin,
    pub kind: Type,
    pub secret: bool,
    /// The author's own words for it.
    pub phrase: Option<Patter>,
    /// The step that makes it.
    pub at: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// It stands in for an expression: a procedure's input, or a slot that the checker made up.
    Proxy,
    /// Each item of a `for` in turn.
    Item,
    /// A `let` that keeps its value.
    Fixed,
    Changing,
    Chosen,
    /// The choice of an `either`.
    Way,
    Noted,
    Learned,
}

#[derive(Clone, Debug)]
pub(crate) struct Param {
    pub slot: Slot,
    pub kind: Type,
    /// A hole has none.
    pub usual: Option<Operand>,
    pub among: Option<Operand>,
    /// The value is an order of the cards in `among`, not one of its items.
    pub order: bool,
    pub about: Option<Operand>,
    /// The whole line.
    pub span: Span,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct PileSetup {
    pub name: String,
    pub row: bool,
    pub cards: Option<Operand>,
    pub face_up: bool,
    pub cell: Option<Cell>,
    /// Its row goes round, like a clock.
    pub ring: bool,
    /// The backs of the cards that start here, if they are not the usual ones.
    pub back: Option<String>,
    /// What a translation calls it, or its grid.
    pub called: Option<String>,
}

/// Where a pile lies in its grid, from 1, and the size of that. A grid's piles come row by row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    pub row: usize,
    pub column: usize,
    pub rows: usize,
    pub columns: usize,
}

/// An expression that a step uses.
#[derive(Clone, Debug)]
pub(crate) struct Operand {
    pub expr: Expr,
    pub kind: Type,
    /// The performer cannot work it out.
    pub secret: bool,
    pub span: Span,
}

/// A text, as its words and gaps.
pub(crate) type Patter = Vec<Operand>;

#[derive(Clone, Debug)]
pub(crate) struct Instruction {
    pub act: Act,
    /// The statement, or the call that led into the prelude.
    pub span: Span,
    pub role: Role,
    /// The outermost statement whose secret condition decides whether this step happens.
    pub veil: Option<Span>,
    /// Patter already tells people to do this.
    pub quiet: bool,
    pub manner: Manner,
}

/// What the audience knows of a step. It cannot affect a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Manner {
    #[default]
    Open,
    /// It is part of the set-up.
    Beforehand,
    Secretly,
    /// A direction that says what the secret steps after it look like.
    Feigned,
}

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "moves are the commonest steps, and the hottest")]
pub(crate) enum Act {
    Skip,
    Assign {
        slot: Slot,
        value: Operand,
        noted: bool,
        quiz: Option<Quiz>,
    },
    Jump(usize),
    /// Goes on if the test is true, and otherwise jumps.
    Branch {
        test: Operand,
        otherwise: usize,
    },
    EnterLoop,
    NextRound {
        head: usize,
        kind: Loop,
    },
    LeaveLoop,
    Move(Move<Operand>),
    /// Unless it is `hidden`, a `Learn` comes next.
    Choose {
        slot: Slot,
        among: Operand,
        leaning: Option<Leaning<Operand>>,
        name: String,
        ask: Option<Patter>,
        hidden: bool,
    },
    /// The spectator decides whether `repeat any` goes round again.
    Again {
        slot: Slot,
        ask: Option<Patter>,
    },
    /// A hole: `length` moves from a menu. Each is a stretch of steps, and `end` follows the last.
    Menu {
        length: Operand,
        moves: Vec<MenuMove>,
        end: usize,
    },
    Learn(Learn),
    Say(Patter),
    /// How to do the procedure that starts here.
    Direct(Patter),
    Expect {
        test: Operand,
        words: Option<Patter>,
    },
    Assume(Operand),
    Reveal(Reveal),
}

/// Which options of a choice are the likelier.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Leaning<Weights> {
    /// In proportion to these numbers.
    Weights(Weights),
    /// One option further on for each head, when a coin is tossed for every option but the first.
    Halfway,
    /// The chooser goes along the options, and stops at each so many times in so many.
    Stopping([u32; 2]),
}

impl<Weights> Leaning<Weights> {
    pub(crate) fn weights(&self) -> Option<&Weights> {
        if let Self::Weights(weights) = self { Some(weights) } else { None }
    }

    /// The same leaning, with `weights` for its weights if it has any.
    pub(crate) fn with<New>(&self, weights: impl FnOnce(&Weights) -> New) -> Leaning<New> {
        match self {
            Self::Weights(old) => Leaning::Weights(weights(old)),
            Self::Halfway => Leaning::Halfway,
            Self::Stopping(odds) => Leaning::Stopping(*odds),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Loop {
    Counted,
    While,
    Any,
}

#[derive(Clone, Debug)]
pub(crate) struct MenuMove {
    pub steps: std::ops::Range<usize>,
    pub span: Span,
}

/// Something that `practice` asks for.
#[derive(Clone, Debug)]
pub(crate) struct Quiz {
    pub ask: Patter,
    pub because: Option<Patter>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Told,
    Seen,
    /// The performer's own choice.
    Whim,
    /// Whether an open `repeat any` goes round again.
    Again,
}

#[derive(Clone, Debug)]
pub(crate) struct Learn {
    pub source: Source,
    /// Takes faces only, which is all that the performer can know of a card.
    pub slot: Slot,
    /// Takes the very cards, for claims and spectators.
    pub held: Option<Slot>,
    pub value: Operand,
    pub ask: Option<Patter>,
    pub otherwise: Option<Patter>,
}

#[derive(Clone, Debug)]
pub(crate) struct Reveal {
    pub secret: Operand,
    pub method: Option<Operand>,
    /// The slot of `it`, which the texts may use.
    pub it: Slot,
    pub saying: Option<Patter>,
    pub because: Option<Patter>,
}

/// Both forms of `Act::operands`, which differ only in how they borrow.
macro_rules! operands {
    ($act:expr, $of_move:ident, $($borrow:tt)+) => {
        match $act {
            Act::Assign { value, .. } | Act::Learn(Learn { value, .. }) | Act::Assume(value) => smallvec![value],
            Act::Branch { test, .. } | Act::Expect { test, .. } => smallvec![test],
            Act::Choose { among, leaning: Some(Leaning::Weights(weights)), .. } => smallvec![among, weights],
            Act::Choose { among, .. } => smallvec![among],
            Act::Menu { length, .. } => smallvec![length],
            Act::Move(card_move) => card_move.$of_move(),
            Act::Say(patter) => IntoIterator::into_iter($($borrow)+ patter[..]).collect(),
            Act::Reveal(Reveal { secret, method, .. }) => std::iter::once(secret).chain(method).collect(),
            _ => SmallVec::new(),
        }
    };
}

impl Act {
    /// What the step works out. Texts other than `say` are for the stage, and cannot affect a run.
    pub(crate) fn operands(&self) -> SmallVec<[&Operand; 4]> {
        operands!(self, parts, &)
    }

    pub(crate) fn operands_mut(&mut self) -> SmallVec<[&mut Operand; 4]> {
        operands!(self, parts_mut, &mut)
    }

    /// Every part of its operands, each before its own parts.
    pub(crate) fn parts(&self) -> Vec<&Expr> {
        let mut parts = Vec::new();
        self.operands().iter().for_each(|it| it.expr.walk(&mut |part| parts.push(part)));
        parts
    }

    /// The slots that the step writes.
    pub(crate) fn writes(&self) -> SmallVec<[Slot; 2]> {
        match self {
            Self::Assign { slot, .. } | Self::Choose { slot, .. } | Self::Again { slot, .. } => {
                smallvec![*slot]
            }
            Self::Learn(learn) => std::iter::once(learn.slot).chain(learn.held).collect(),
            _ => SmallVec::new(),
        }
    }

    pub(crate) fn is_claim(&self) -> bool {
        matches!(self, Self::Expect { .. } | Self::Reveal(_))
    }

    pub(crate) fn is_bare_reveal(&self) -> bool {
        matches!(self, Self::Reveal(Reveal { method: None, .. }))
    }
}

impl Program {
    /// The steps that can come straight after step `at`. The end counts as a step.
    pub(crate) fn after(&self, at: usize) -> SmallVec<[usize; 2]> {
        match self.code.get(at).map(|instruction| &instruction.act) {
            None => SmallVec::new(),
            Some(Act::Jump(to) | Act::NextRound { head: to, .. }) => smallvec![*to],
            Some(Act::Branch { otherwise, .. }) => smallvec![at + 1, *otherwise],
            Some(Act::Menu { moves, end, .. }) => {
                moves.iter().map(|option| option.steps.start).chain([*end]).collect()
            }
            Some(_) => smallvec![at + 1],
        }
    }

    /// The step after the loop or the `if` that opens at step `at`, or else just the next.
    pub(crate) fn past(&self, at: usize) -> usize {
        let closes =
            |step: &Instruction| matches!(step.act, Act::NextRound { head, .. } if head == at + 1);
        match self.code[at].act {
            Act::Branch { otherwise, .. } => match self.code[otherwise - 1].act {
                Act::Jump(end) => end,
                Act::NextRound { .. } => at + 1,
                _ => otherwise,
            },
            _ => self.code[at..].iter().position(closes).map_or(at + 1, |length| at + length + 2),
        }
    }

    /// For each step, whether a run can get there from one of `starts`.
    pub(crate) fn reached(&self, starts: impl IntoIterator<Item = usize>) -> Vec<bool> {
        let mut reached = vec![false; self.code.len() + 1];
        let mut open: Vec<usize> = starts.into_iter().collect();
        while let Some(at) = open.pop() {
            if !std::mem::replace(&mut reached[at], true) {
                open.extend(self.after(at));
            }
        }
        reached
    }

    /// The steps that no jump crosses, through which every run passes once. The end counts as one.
    pub(crate) fn gates(&self) -> Vec<usize> {
        let code = &self.code;
        let (mut crossings, mut open) = (vec![0_i32; code.len() + 2], 0);
        for at in 0..code.len() {
            for next in self.after(at) {
                let (low, high) = if next > at { (at + 1, next) } else { (next, at + 1) };
                crossings[low] += 1;
                crossings[high] -= 1;
            }
        }
        Vec::from_iter((0..=code.len()).filter(|at| {
            open += crossings[*at];
            open == 0
        }))
    }

    /// For each step, whether it can come after one of the given sort.
    pub(crate) fn follows(&self, sort: impl Fn(&Act) -> bool) -> Vec<bool> {
        self.reached((0..self.code.len()).filter(|at| sort(&self.code[*at].act)).map(|at| at + 1))
    }
}
