//! Everything that one run of a trick has done so far.

use smallvec::{SmallVec, smallvec};

use super::halt::{Halt, Need, need};
use crate::cards::{Card, Pile};
use crate::language::{CardId, Value};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Table {
    /// The next step.
    pub at: usize,
    pub rounds: Rounds,
    pub piles: Vec<Pile<CardId>>,
    pub names: Vec<Value>,
    pub(super) cards: Vec<Piece>,
    /// The faces that shuffled cards may turn out to have. Each way to hand them out is as likely as the next.
    pub(super) pools: Vec<Pool>,
    /// Riffles that are not decided yet, at most one for a pile.
    pub(super) weaves: SmallVec<[Weave; 1]>,
    /// What the performer has learned, packed, while a bare `reveal` needs it.
    pub(super) heard: Vec<u8>,
    /// What the bare `reveal` asked for.
    pub(super) secret: Value,
}

/// For each loop that is running, outermost first: its first step and its finished rounds.
pub(crate) type Rounds = SmallVec<[[u32; 2]; 3]>;

pub(super) type Pool = SmallVec<[Card; 8]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Piece {
    pub face: Face,
    pub up: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Face {
    Known(Card),
    InPool(u32),
}

/// In `pile`, above `below` settled cards, lie `left` cards and then `right` cards that are yet to be interleaved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Weave {
    pub pile: usize,
    pub left: usize,
    pub right: usize,
    pub below: usize,
    /// Its entry in the journal, if one is being kept.
    pub entry: usize,
}

impl Table {
    pub(super) fn new_card(&mut self, face: Face, up: bool) -> CardId {
        self.cards.push(Piece { face, up });
        (self.cards.len() - 1) as CardId
    }

    pub(super) fn piece(&self, card: CardId) -> Piece {
        self.cards[card as usize]
    }

    pub(crate) fn face(&self, card: CardId) -> Result<Card, Halt> {
        match self.piece(card).face {
            Face::Known(face) => Ok(face),
            Face::InPool(_) => need(Need::Faces(smallvec![card])),
        }
    }

    pub(crate) fn is_face_up(&self, card: CardId) -> bool {
        self.piece(card).up
    }

    /// `value`, with each card of the table replaced by its face.
    pub(crate) fn faces(&self, value: &Value) -> Result<Value, Halt> {
        match value {
            Value::Held(card) => self.face(*card).map(Value::Face),
            Value::List(items)
                if items.iter().any(|item| matches!(item, Value::Held(_) | Value::List(_))) =>
            {
                items
                    .iter()
                    .map(|item| self.faces(item))
                    .collect::<Result<Vec<_>, _>>()
                    .map(|items| Value::List(items.into()))
            }
            _ => Ok(value.clone()),
        }
    }

    /// Becomes a copy of `other`, in the memory that it already has.
    pub(super) fn copy_from(&mut self, other: &Self) {
        self.at = other.at;
        self.rounds.clone_from(&other.rounds);
        self.piles.resize_with(other.piles.len(), Pile::default);
        self.piles.iter_mut().zip(&other.piles).for_each(|(pile, other)| pile.copy_from(other));
        self.names.clone_from(&other.names);
        self.cards.clone_from(&other.cards);
        self.pools.resize_with(other.pools.len(), Pool::new);
        for (pool, other) in self.pools.iter_mut().zip(&other.pools) {
            pool.clear();
            pool.extend_from_slice(other);
        }
        self.weaves.clone_from(&other.weaves);
        self.heard.clone_from(&other.heard);
        self.secret.clone_from(&other.secret);
    }

    /// The work of copying it, in steps.
    pub(super) fn effort(&self) -> u64 {
        (self.names.len() + self.cards.len()) as u64 / 16
    }

    /// Roughly how much memory it holds.
    pub(super) fn bytes(&self) -> usize {
        size_of::<Self>()
            + 48 * self.piles.len()
            + 16 * (self.names.len() + self.cards.len())
            + 16 * self.names.iter().map(Value::bulk).sum::<usize>()
            + self.heard.len()
    }
}
