//! Every pile, end to end in one list, so that they copy as one.

use std::ops::{Index, IndexMut, Range};

use crate::language::CardId;

/// A stretch of a pile.
#[derive(Clone, Copy)]
pub(crate) struct Block {
    pub pile: usize,
    /// How many cards lie above it.
    pub depth: usize,
    pub size: usize,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Piles {
    pub cards: Vec<CardId>,
    /// Where each pile starts, and where the last one ends.
    pub edges: Vec<usize>,
}

impl Index<usize> for Piles {
    type Output = [CardId];

    #[inline]
    fn index(&self, pile: usize) -> &[CardId] {
        &self.cards[self.edges[pile]..self.edges[pile + 1]]
    }
}

impl IndexMut<usize> for Piles {
    fn index_mut(&mut self, pile: usize) -> &mut [CardId] {
        &mut self.cards[self.edges[pile]..self.edges[pile + 1]]
    }
}

impl Piles {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &[CardId]> {
        self.edges.windows(2).map(|edges| &self.cards[edges[0]..edges[1]])
    }

    pub(crate) fn range(&self, block: Block) -> Range<usize> {
        let start = self.edges[block.pile] + block.depth;
        start..start + block.size
    }

    pub(crate) fn block(&self, block: Block) -> &[CardId] {
        &self.cards[self.range(block)]
    }

    pub(crate) fn whole(&self, pile: usize) -> Block {
        Block { pile, depth: 0, size: self[pile].len() }
    }

    /// Ends one pile, if there is one, after the last card, and starts the next.
    pub(crate) fn close(&mut self) {
        self.edges.push(self.cards.len());
    }

    pub(crate) fn remove_pile(&mut self, pile: usize) {
        self.remove(self.whole(pile));
    }

    pub(crate) fn remove(&mut self, block: Block) {
        self.cards.drain(self.range(block));
        self.edges[block.pile + 1..].iter_mut().for_each(|edge| *edge -= block.size);
    }

    pub(crate) fn insert(&mut self, pile: usize, cards: &[CardId]) {
        self.cards.extend_from_slice(cards);
        self.cards[self.edges[pile]..].rotate_right(cards.len());
        self.edges[pile + 1..].iter_mut().for_each(|edge| *edge += cards.len());
    }

    /// Moves `block` to `depth` in `pile`, counted once it has been taken out. Gives its new place.
    pub(crate) fn carry(&mut self, block: Block, pile: usize, depth: usize) -> Block {
        let (from, size) = (self.range(block), block.size);
        let (low, high) = (block.pile.min(pile) + 1, block.pile.max(pile) + 1);
        for edge in &mut self.edges[low..high] {
            *edge = if block.pile < pile { *edge - size } else { *edge + size };
        }
        let to = self.edges[pile] + depth;
        match (size, from.start <= to) {
            (1, true) => {
                let card = self.cards[from.start];
                self.cards.copy_within(from.end..=to, from.start);
                self.cards[to] = card;
            }
            (_, true) => self.cards[from.start..to + size].rotate_left(size),
            (_, false) => self.cards[to..from.end].rotate_right(size),
        }
        Block { pile, depth, size }
    }
}
