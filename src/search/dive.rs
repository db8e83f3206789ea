//! Following every run one by one, so that one which goes wrong is met early and little is held.

use std::collections::VecDeque;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::budget::{Ledger, OrTrouble, Trail};
use super::fork::Fork;
use super::walk::{Aim, Goal, Pause, Walker};
use super::weight::Weight;
use crate::machine::Table;

/// An entry in a set, with the set's slack and the allocator's.
const ENTRY_BYTES: usize = 80;
/// So much work on one table counts as another table.
const TABLE_EFFORT: u64 = 100;

/// A fork that still has ways to try.
struct Branching {
    table: Table,
    fork: Fork,
    part: Option<Weight>,
    trail: Trail,
}

/// It can be left, and taken up again.
pub(crate) struct Dive<'a> {
    pub walker: Walker<'a>,
    pub ledger: Ledger<'a>,
    /// The table from which it starts. It is left as the last run left it.
    pub table: Table,
    /// The tables that need not be followed again: those of `repeat any` or, where holes are being
    /// filled and no chance is wanted, all that fork.
    pub met: IndexSet<Box<[u8]>, FxBuildHasher>,
    met_bytes: usize,
    open: VecDeque<Branching>,
    open_bytes: usize,
    begun: bool,
}

impl<'a> Dive<'a> {
    pub(crate) fn new(walker: Walker<'a>, ledger: Ledger<'a>) -> Self {
        let (met, met_bytes, open, open_bytes, begun) = Default::default();
        Self { table: walker.start(), walker, ledger, met, met_bytes, open, open_bytes, begun }
    }

    /// Forgets all but the first `kept` tables that it has met.
    pub(crate) fn forget(&mut self, kept: usize) {
        self.met_bytes -= self.met.drain(kept..).map(|key| ENTRY_BYTES + key.len()).sum::<usize>();
    }

    /// The first so many pools stand for `holes`.
    fn is_new(&mut self, holes: usize) -> bool {
        let (packed, packer) = (self.walker.pack(&self.table).len(), &mut self.walker.packer);
        // Packing renames pools, and it matters which hole each one stands for.
        let pools = packer.pools.iter().filter(|_| holes > 0).map(|it| holes.min(*it as usize));
        for number in pools.chain([self.table.pc, packed]) {
            packer.bytes.extend(&number.to_le_bytes()[..4]);
        }
        let new = !self.met.contains(packer.bytes.as_slice());
        if new {
            self.met_bytes += ENTRY_BYTES + packer.bytes.len();
            self.met.insert(packer.bytes.as_slice().into());
        }
        new
    }

    /// Starts afresh from its table, and goes on to the end. Returns `false` if the goal called a halt.
    pub(crate) fn go_through(&mut self, goal: &mut dyn Goal) -> OrTrouble<bool> {
        (self.open, self.open_bytes, self.begun) = Default::default();
        self.go(goal, u64::MAX).map(|ended| ended == Some(true))
    }

    /// The same from where it was left, but it gives `None` once it has taken so many `steps`.
    pub(crate) fn go(&mut self, goal: &mut dyn Goal, mut steps: u64) -> OrTrouble<Option<bool>> {
        let holes = if let Aim::Fill(holes) = self.walker.aim { Some(holes) } else { None };
        while steps > 0 {
            let (at, trail, weight, pause);
            let table = &mut self.table;
            if !std::mem::replace(&mut self.begun, true) {
                (at, trail) = (table.at, Trail::default());
                weight = holes.is_none().then(Weight::all);
                pause = self.walker.walk(table, None);
            } else if let Some(next) = self.open.back_mut() {
                table.copy_from(&next.table);
                (at, trail) = (table.at, next.trail);
                weight = next.part.as_ref().map(|part| next.fork.share(part));
                pause = self.walker.walk(table, Some(&next.fork));
                next.trail.way += 1;
                if !next.fork.advance() {
                    self.open_bytes -= next.table.bytes().min(self.open_bytes);
                    self.open.pop_back();
                } else if next.fork.goes_round_again() {
                    // Going round again waits its turn, so that a run that repeats less is never starved.
                    self.open.rotate_right(1);
                }
            } else {
                return Ok(Some(true));
            }
            let effort = self.walker.effort(table);
            let tables = 1 + holes.map_or(0, |_| effort / TABLE_EFFORT);
            steps = steps.saturating_sub(20 + effort);
            match pause {
                Pause::End(end) => {
                    let weight = || weight.clone().unwrap_or_else(Weight::none);
                    if !end.report(goal, table, &weight, trail)? {
                        return self.ledger.count(at, tables, effort, 0).map(|()| Some(false));
                    }
                }
                Pause::Fork(question) => {
                    let again = question.is_again();
                    again.then(|| goal.chance_is_lost());
                    if !(again || holes.is_some()) || self.is_new(holes.unwrap_or(0)) {
                        let fork = self.walker.fork(&self.table, question);
                        let before = self.ledger.open(self.table.at, &fork, trail)?;
                        let (table, trail) = (self.table.clone(), Trail { before, way: 0 });
                        let part = weight.filter(|_| !again).map(|weight| fork.part_of(&weight));
                        self.open_bytes += table.bytes();
                        self.open.push_back(Branching { table, fork, part, trail });
                    }
                }
            }
            let bytes = self.open_bytes + self.met_bytes + goal.bytes();
            self.ledger.count(at, tables, effort, bytes)?;
        }
        Ok(None)
    }
}
