//! Following every run from one table, as far as it can go before a hole is filled.

use std::collections::VecDeque;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::Meter;
use crate::engine::fork::Fork;
use crate::engine::{Dilemma, Need, Plan, Stepper, Stop, Stopped, Table, Trouble};
use crate::language::{Act, Value, limits};

/// An entry in a set, with the set's slack and the allocator's.
pub(super) const ENTRY_BYTES: usize = 80;
/// So much work on one table counts as another table.
const TABLE_EFFORT: u64 = 100;
/// How much work is done between looks at the meter.
const PULSE: u64 = 20_000;

/// Where a run has got to.
pub(super) enum Rest {
    Won,
    /// It went wrong, or cannot be judged, which the meter has noted.
    Lost,
    AtMenu,
    /// It needs the face at this place of the order holes.
    Wants(usize),
}

enum Pause {
    Rest(Rest),
    Fork(Fork),
    Dropped,
}

pub(super) struct Runner<'a> {
    stepper: Stepper<'a>,
    meter: &'a Meter<'a>,
    /// Each undecided card of an order hole has a pool to itself. These are their places.
    places: &'a [usize],
    /// The tables that have forked already.
    forked: IndexSet<Box<[u8]>, FxBuildHasher>,
    key: Vec<u8>,
    /// The memory held, here and by the runner's owner.
    pub bytes: usize,
    /// How many runners like this one share the memory.
    pub sharers: usize,
    unpaid: u64,
    effort: u64,
}

impl<'a> Runner<'a> {
    pub(super) fn new(plan: &'a Plan, places: &'a [usize], meter: &'a Meter<'a>) -> Self {
        let mut stepper = Stepper::new(plan);
        stepper.lazy = Some(plan.outlook());
        let (forked, key) = (IndexSet::default(), Vec::new());
        Self { stepper, meter, places, forked, key, bytes: 0, sharers: 1, unpaid: 0, effort: 0 }
    }

    pub(super) fn remembered(&self) -> usize {
        self.forked.len()
    }

    /// Forgets all but the first `kept` tables that forked.
    pub(super) fn forget(&mut self, kept: usize) {
        while self.forked.len() > kept {
            self.bytes -= self.forked.pop().map_or(0, |key| ENTRY_BYTES + key.len());
        }
    }

    /// Counts one table that took `effort`, with `more` bytes held for the moment.
    pub(super) fn charge(&mut self, effort: u64, more: usize) -> Result<(), Stopped> {
        self.unpaid += 1 + effort / TABLE_EFFORT;
        self.effort += 20 + effort;
        if self.effort < PULSE {
            return Ok(());
        }
        self.effort = 0;
        self.meter.pay(std::mem::take(&mut self.unpaid), (self.bytes + more) * self.sharers)
    }

    /// Hands every run from `table` to `rests`, until that returns `false`, as this then does.
    /// `rests` also gets the count of bytes, to add what it keeps.
    pub(super) fn spread(
        &mut self,
        table: Table,
        mut rests: impl FnMut(Rest, Table, &mut usize) -> bool,
    ) -> Result<bool, Stopped> {
        let mut open: VecDeque<(Table, Fork)> = VecDeque::new();
        let (mut next, mut carry_on) = (Some((table, None)), true);
        while carry_on && let Some((mut table, fork)) = next {
            let pause = self.walk(&mut table, fork);
            let effort = limits::RUN_STEPS - self.stepper.scratch.fuel;
            self.charge(effort, 2 * open.len() * table.bytes())?;
            match pause {
                Pause::Rest(rest) => carry_on = rests(rest, table, &mut self.bytes),
                Pause::Fork(fork) if self.is_new(&table) => match fork.dilemma() {
                    // Going round again waits its turn, so that it starves no other run.
                    Some(Dilemma::Again) => open.push_front((table, fork)),
                    _ => open.push_back((table, fork)),
                },
                _ => {}
            }
            next = open.pop_back().map(|(table, mut fork)| {
                let way = fork.clone();
                if fork.advance() {
                    open.push_back((table.clone(), fork));
                }
                (table, Some(way))
            });
        }
        Ok(carry_on)
    }

    fn is_new(&mut self, table: &Table) -> bool {
        let ahead = self.stepper.plan.outlook().ahead(table.at);
        table.pack(ahead, &mut self.key);
        let packed = self.key.len();
        let mut write = |number: usize| self.key.extend((number as u32).to_le_bytes());
        // Packing renames pools, and here it matters which place each one stands for.
        let mut note = |card| {
            if let Some(place) = table.pool_of(card).and_then(|pool| self.places.get(pool)) {
                write(*place);
            } else if table.pool_of(card).is_some() {
                write(u32::MAX as usize);
            }
        };
        if !self.places.is_empty() {
            for slot in &ahead.names {
                table.names[*slot].leaves(&mut |leaf| {
                    if let Value::Held(card) = leaf {
                        note(*card);
                    }
                });
            }
            ahead.piles.iter().flat_map(|pile| table.piles[*pile].iter().copied()).for_each(note);
        }
        table.rounds.as_flattened().iter().for_each(|round| write(*round as usize));
        [table.at, packed].into_iter().for_each(write);
        if self.forked.contains(self.key.as_slice()) {
            return false;
        }
        self.bytes += ENTRY_BYTES + self.key.len();
        self.forked.insert(self.key.as_slice().into())
    }

    fn walk(&mut self, table: &mut Table, mut fork: Option<Fork>) -> Pause {
        self.stepper.scratch.fuel = limits::RUN_STEPS;
        loop {
            match self.stride(table, fork.as_ref()) {
                Pause::Fork(only) if only.has_one_way() => fork = Some(only),
                pause => return pause,
            }
        }
    }

    fn stride(&mut self, table: &mut Table, fork: Option<&Fork>) -> Pause {
        let plan = self.stepper.plan;
        let mut choice = fork.and_then(|fork| fork.go(&mut self.stepper, table));
        let halt = loop {
            match plan.program.code.get(table.at).map(|step| &step.act) {
                None => return Pause::Rest(Rest::Won),
                Some(Act::Menu { .. }) => return Pause::Rest(Rest::AtMenu),
                Some(_) => {}
            }
            if let Err(halt) = self.stepper.step(table, choice.take()) {
                break halt;
            }
            if !self.stepper.clues.is_empty() && plan.outlook().ahead(table.at).remembers {
                self.stepper.clues.iter().for_each(|clue| clue.write(&mut table.heard));
            }
        };
        let at = table.at;
        let refused = |reason: &str| Trouble::Refused { reason: reason.into(), at };
        let trouble = match *halt {
            Stop::Ask(dilemma) => return Pause::Fork(Fork::choice(dilemma)),
            Stop::Need(need) => {
                if let Need::Faces(cards) = &need
                    && let Some(place) =
                        table.pool_of(cards[0]).and_then(|pool| self.places.get(pool))
                {
                    return Pause::Rest(Rest::Wants(*place));
                }
                match Fork::need(need, table, &plan.outlook().ahead(at).classes) {
                    Some(fork) => return Pause::Fork(fork),
                    None => refused("this step cannot be worked out"),
                }
            }
            Stop::Fail(_) => return Pause::Rest(Rest::Lost),
            Stop::Dropped => return Pause::Dropped,
            Stop::Endless => Trouble::GaveUp { why: Stopped::Endless, at, riffle: false },
            Stop::Refuse(reason) => refused(&reason),
            Stop::Unset | Stop::Return => refused("a name here has no value yet"),
        };
        self.meter.doubt(plan, trouble);
        Pause::Rest(Rest::Lost)
    }
}

impl Drop for Runner<'_> {
    fn drop(&mut self) {
        // Whoever goes on will meet the same stop.
        let _ = self.meter.pay(self.unpaid, 0);
    }
}
