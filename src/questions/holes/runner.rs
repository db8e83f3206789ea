//! Following every run from one table, as far as it can go before a hole is filled.

use super::meter::Meter;
use crate::machine::{Plan, Table};
use crate::search::{Aim, Dive, End, Goal, Ledger, Stopped, Trail, Trouble, Walker, Weight};

/// An entry in a set, with the set's slack and the allocator's.
pub(super) const ENTRY_BYTES: usize = 80;

/// Takes a run that has come to rest, and a count of bytes to which to add what it keeps. A run
/// that cannot be judged comes as lost. Returns whether to carry on.
type Rests<'r> = &'r mut dyn FnMut(End, &Table, &mut usize) -> bool;

pub(super) struct Runner<'a> {
    pub dive: Dive<'a>,
    meter: &'a Meter<'a>,
}

struct Resting<'r> {
    rests: Rests<'r>,
    doubt: &'r dyn Fn(Trouble),
    bytes: usize,
}

impl Goal for Resting<'_> {
    fn ended(&mut self, end: End, table: &Table, _: &dyn Fn() -> Weight, _: Trail) -> bool {
        let at = table.at;
        (self.doubt)(match end {
            End::Dropped => return true,
            End::Endless => Trouble::GaveUp { why: Stopped::Endless, at, riffle: false },
            End::Refused(reason) => Trouble::Refused { reason, at },
            end => return (self.rests)(end, table, &mut self.bytes),
        });
        (self.rests)(End::Lost, table, &mut self.bytes)
    }

    fn bears_refusals(&self) -> bool {
        true
    }

    fn bytes(&self) -> usize {
        self.bytes
    }
}

pub(super) fn stopped(trouble: Trouble) -> Stopped {
    if let Trouble::GaveUp { why, .. } = trouble { why } else { Stopped::Endless }
}

impl<'a> Runner<'a> {
    /// Each undecided card of an order hole has a pool to itself: the first so many `holes`.
    pub(super) fn new(plan: &'a Plan, holes: usize, meter: &'a Meter<'a>) -> Self {
        let walker = Walker::new(plan, Aim::Fill(holes), true);
        let ledger = Ledger::new(plan.program.code.len(), &meter.budget);
        Self { dive: Dive::new(walker, ledger), meter }
    }

    /// Hands every run from its table to `rests`, until that returns `false`, as this then does.
    pub(super) fn spread(&mut self, rests: Rests) -> Result<bool, Stopped> {
        let Self { dive, meter } = self;
        let plan = dive.walker.stepper.plan;
        let mut resting = Resting { rests, doubt: &|trouble| meter.doubt(plan, trouble), bytes: 0 };
        let dived = dive.go_through(&mut resting);
        dive.ledger.bytes += resting.bytes;
        dived.map_err(stopped)
    }
}
