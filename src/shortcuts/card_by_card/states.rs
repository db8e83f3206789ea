//! The states of a trick between one card and the next, and the moves between them. What is left in the
//! pool is no part of a state, so each move is worked out only once.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use crate::machine::{Member, Need, Table};
use crate::search::{End, Pause, Question, Walker};
use crate::shortcuts::case::{Aside::Unfit, Fit, fits};

/// The walker is shown a pool with so many copies of each class, which never runs out.
const PLENTY: u16 = 1000;
/// A state's number fits in so many bits.
pub(super) const STATE_BITS: u32 = 18;
const UNTRIED: usize = usize::MAX;

/// How a run has ended, if it has, its instruction and its packed table.
type Standing = (Option<End>, usize, Box<[u8]>);

pub(super) struct States<'a, 'b> {
    pub walker: &'b mut Walker<'a>,
    pub table: Table,
    pub classes: Vec<Member>,
    pub met: IndexSet<Standing, FxBuildHasher>,
    /// For each state and class, the state that drawing it leads to.
    pub moves: Vec<usize>,
    pub bytes: usize,
    pub effort: u64,
}

impl States<'_, '_> {
    /// Makes `pool` the only one, with plenty of everything.
    fn restock(&mut self, pool: usize) {
        let plenty = self.classes.iter().map(|class| Member { copies: PLENTY, ..*class });
        self.table.restock(pool, plenty);
    }

    /// The state of the table, once it has been walked on. It draws from `pool`.
    pub(super) fn walk_on(&mut self, pool: usize) -> Fit<usize> {
        self.restock(pool);
        let pause = self.walker.walk(&mut self.table, None);
        self.effort += 20 + self.walker.effort(&self.table);
        let end = match pause {
            Pause::End(End::Misjudged(_)) => return Err(Unfit),
            Pause::End(end) => Some(end),
            Pause::Fork(question) => {
                let Question::Need(Need::Faces(cards)) = &question else { return Err(Unfit) };
                fits(cards.len() == 1 && self.table.pool_of(cards[0]) == Some(pool))?;
                self.walker.stepper.code.forget_rounds(self.table.pc, &mut self.table.memory);
                self.walker.tidy(&mut self.table, &question);
                None
            }
        };
        self.walker.stepper.code.clear_unused(self.table.pc, &mut self.table.memory);
        self.restock(pool);
        let packed: Box<[u8]> = self.walker.pack(&self.table).into();
        fits(end.is_some() || self.walker.packer.pools.len() == 1)?;
        fits(self.met.len() < 1 << STATE_BITS)?;
        let size = 150 + packed.len() + 8 * self.classes.len();
        let (state, new) = self.met.insert_full((end, self.table.pc, packed));
        self.bytes += if new { size } else { 0 };
        self.moves.resize(self.met.len() * self.classes.len(), UNTRIED);
        Ok(state)
    }

    /// The state to which drawing a card of this class leads.
    #[inline]
    pub(super) fn after(&mut self, state: usize, class: usize) -> Fit<usize> {
        let known = self.moves[state * self.classes.len() + class];
        if known == UNTRIED { self.try_move(state, class) } else { Ok(known) }
    }

    #[cold]
    fn try_move(&mut self, state: usize, class: usize) -> Fit<usize> {
        let (_, pc, packed) = &self.met[state];
        self.walker.unpack(&mut self.table, *pc, packed);
        self.restock(0);
        let pause = self.walker.stride(&mut self.table, None);
        let Pause::Fork(Question::Need(Need::Faces(cards))) = pause else { return Err(Unfit) };
        let member = self.table.pools[0].start + class;
        self.table.settle(&cards[..1], &[member]);
        self.table.cards[cards[0] as usize].state = self.walker.drawn;
        let next = self.walk_on(0)?;
        self.moves[state * self.classes.len() + class] = next;
        Ok(next)
    }
}
