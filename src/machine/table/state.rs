//! Everything that one run of a trick has done so far.

use std::ops::{Deref, DerefMut};

use super::layout::Layout;
use super::memory::{Memory, Stored};
use crate::language::{Slot, Value};
use crate::narrow::narrow;

#[derive(Clone, Debug, Default)]
pub(crate) struct Table {
    /// The next step, or the one that is under way.
    pub at: usize,
    /// The next instruction.
    pub pc: usize,
    pub memory: Memory,
    pub layout: Layout,
    /// The piles that the performer has counted in a step that is under way.
    pub counted: Vec<(usize, usize)>,
    /// What the performer has learned, packed, while something ahead needs it.
    pub heard: Vec<u8>,
    /// What the bare `reveal` asked for, packed. Empty until then.
    pub secret: Vec<u8>,
    /// How much of `heard` came before that.
    pub heard_in_time: usize,
}

impl Deref for Table {
    type Target = Layout;

    fn deref(&self) -> &Layout {
        &self.layout
    }
}

impl DerefMut for Table {
    fn deref_mut(&mut self) -> &mut Layout {
        &mut self.layout
    }
}

impl Table {
    pub(crate) fn name(&self, slot: Slot) -> Value {
        self.memory.value(self.memory.get(narrow(slot)))
    }

    pub(crate) fn set_name(&mut self, slot: Slot, value: &Value) {
        let word = self.memory.store(value, &mut Stored::default());
        self.memory.set(narrow(slot), word);
    }

    /// All that the performer had to go on at the bare `reveal`.
    pub(crate) fn clues_for_secret(&self) -> &[u8] {
        &self.heard[..self.heard_in_time]
    }

    /// Becomes a copy of `other`, a table of the same plan, in the memory that it already has.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        (self.at, self.pc, self.heard_in_time) = (other.at, other.pc, other.heard_in_time);
        self.memory.copy_from(&other.memory);
        self.layout.copy_from(&other.layout);
        // Most runs have none of these, and to copy nothing still takes a call.
        let heeded = |it: &Self| it.counted.len() + it.heard.len() + it.secret.len();
        if heeded(self) + heeded(other) > 0 {
            self.counted.clone_from(&other.counted);
            self.heard.clone_from(&other.heard);
            self.secret.clone_from(&other.secret);
        }
    }

    /// The work of copying it, in steps.
    pub(crate) fn effort(&self) -> u64 {
        let words = self.memory.changing + self.memory.heap.len() - self.memory.fixed;
        (words + self.cards.len()) as u64 / 64
    }

    /// Roughly how much memory it holds.
    pub(crate) fn bytes(&self) -> usize {
        let words = self.memory.regs.len() + self.memory.heap.len() + self.piles.edges.len();
        let cards = self.cards.len() + self.stock.len() + self.pools.len();
        2 * size_of::<Self>() + 8 * words + 12 * cards + self.heard.len() + self.secret.len()
    }
}
