//! The cards on the table: where each lies, and as much of its face as has been decided.

use std::ops::Range;

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};

use super::halt::{Halt, Need, Stop, halt, need};
use super::piles::Piles;
use super::word::{Face, Word, card_of};
use crate::cards::Card;
use crate::language::{CardId, Value};
use crate::narrow::narrow;

#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    pub piles: Piles,
    pub cards: Vec<Piece>,
    /// The members of every pool.
    pub stock: Vec<Member>,
    /// For each pool, its part of the stock. Each way to hand that out to the pool's cards is as
    /// likely as the next.
    pub pools: Vec<Range<usize>>,
    /// Riffles that are not decided yet, at most one for a pile.
    pub riffles: Vec<Riffle>,
    /// Sets of cards that may have been turned together, with a bit for each card.
    pub coins: Vec<u128>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    /// Its face, or else its pool.
    pub id: u32,
    pub state: State,
    /// While it is in a pool, it faces the other way if its member is `turned`.
    pub up: bool,
    /// Whether the member that it turned out to be was `turned`. Only a counterexample asks.
    pub turned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Known,
    /// Known, since it was drawn from a pool. A scan may forget it.
    Drawn,
    Forgotten,
    Pooled,
    /// Forgotten, but for the faces that it and the others of its pool have between them.
    Mixed,
}

/// Like cards of a pool.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Member {
    pub face: Face,
    pub turned: bool,
    pub copies: u16,
}

/// In `pile`, above `below` settled cards, lie `left` cards and then `right` cards that are yet to
/// be interleaved.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Riffle {
    pub pile: usize,
    pub left: usize,
    pub right: usize,
    pub below: usize,
    /// Its entry in the journal, if one is being kept.
    pub entry: usize,
}

impl Piece {
    pub(crate) fn new(id: u32, state: State, up: bool) -> Self {
        Self { id, state, up, turned: false }
    }

    /// The pool that holds its face, whether that is undecided or mixed.
    #[inline]
    pub(crate) fn holder(self) -> Option<usize> {
        matches!(self.state, State::Pooled | State::Mixed).then_some(self.id as usize)
    }
}

impl Layout {
    pub(crate) fn new_card(&mut self, piece: Piece) -> CardId {
        self.cards.push(piece);
        narrow(self.cards.len() - 1)
    }

    pub(crate) fn new_pool(&mut self, members: impl IntoIterator<Item = (Face, bool)>) -> u32 {
        let mut members: SmallVec<[(Face, bool); 64]> = members.into_iter().collect();
        members.sort_unstable();
        let member = |(copies, (face, turned))| Member { face, turned, copies: narrow(copies) };
        self.pools.push(0..0);
        self.restock(self.pools.len() - 1, members.into_iter().dedup_with_count().map(member));
        narrow(self.pools.len() - 1)
    }

    pub(crate) fn restock(&mut self, pool: usize, members: impl IntoIterator<Item = Member>) {
        let start = self.stock.len();
        self.stock.extend(members);
        self.pools[pool] = start..self.stock.len();
    }

    #[inline(always)]
    pub(crate) fn piece(&self, card: CardId) -> Piece {
        self.cards[card as usize]
    }

    #[inline]
    pub(crate) fn pool_of(&self, card: CardId) -> Option<usize> {
        let piece = self.piece(card);
        (piece.state == State::Pooled).then_some(piece.id as usize)
    }

    /// The members that a pool still has, with their places in the stock.
    pub(crate) fn members(&self, pool: usize) -> impl Iterator<Item = (usize, Member)> + Clone {
        let range = self.pools[pool].clone();
        range.clone().zip(self.stock[range].iter().copied()).filter(|(_, member)| member.copies > 0)
    }

    pub(crate) fn pool_size(&self, pool: usize) -> usize {
        self.stock[self.pools[pool].clone()].iter().map(|member| usize::from(member.copies)).sum()
    }

    #[inline(always)]
    pub(crate) fn read(&self, card: CardId) -> Result<Face, Halt> {
        let piece = self.piece(card);
        match piece.state {
            State::Known | State::Drawn => Ok(piece.id),
            State::Forgotten | State::Mixed => halt(Stop::Misjudged(Some(Word::held(card)))),
            State::Pooled => need(Need::Faces(smallvec![card])),
        }
    }

    pub(crate) fn face(&self, card: CardId) -> Result<Card, Halt> {
        self.read(card).map(card_of)
    }

    pub(crate) fn is_forgotten(&self, card: CardId) -> bool {
        matches!(self.piece(card).state, State::Forgotten | State::Mixed)
    }

    /// Whether it is in a pool whose members say which way they face.
    pub(crate) fn faces_either_way(&self, card: CardId) -> bool {
        self.pool_of(card).is_some_and(|pool| self.members(pool).any(|(_, member)| member.turned))
    }

    /// For a table of real cards.
    pub(crate) fn is_face_up(&self, card: CardId) -> bool {
        self.piece(card).up
    }

    /// `value`, with each card of the table replaced by its face.
    pub(crate) fn faces(&self, value: &Value) -> Result<Value, Halt> {
        match value {
            Value::Held(card) => self.face(*card).map(Value::Face),
            Value::List(all) => {
                all.iter().map(|it| self.faces(it)).process_results(|it| Value::list(it))
            }
            _ => Ok(value.clone()),
        }
    }

    #[inline]
    pub(crate) fn riffle_in(&self, pile: usize) -> Option<&Riffle> {
        self.riffles.iter().find(|riffle| riffle.pile == pile)
    }

    /// How many cards lie above a riffle.
    pub(crate) fn above(&self, riffle: &Riffle) -> usize {
        self.piles[riffle.pile].len() - riffle.below - riffle.left - riffle.right
    }

    /// Halts unless the order of the top `depth` cards is settled.
    #[inline]
    pub(crate) fn reach(&self, pile: usize, depth: usize) -> Result<(), Halt> {
        let is_open = self.riffle_in(pile).is_some_and(|riffle| depth > self.above(riffle));
        if is_open { need(Need::Riffle(pile)) } else { Ok(()) }
    }

    /// Becomes a copy of `other`, in the memory that it already has.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.piles.cards.clone_from(&other.piles.cards);
        self.piles.edges.clone_from(&other.piles.edges);
        self.cards.clone_from(&other.cards);
        self.stock.clone_from(&other.stock);
        self.pools.clone_from(&other.pools);
        self.riffles.clone_from(&other.riffles);
        self.coins.clone_from(&other.coins);
    }
}
