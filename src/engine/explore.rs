//! Following every run at once. Tables wait at each fork until all that could join them have
//! arrived; equal ones merge, and `repeat any` stops at a fixed point.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};
use smallvec::SmallVec;

use super::fork::Fork;
use super::reduce::Fault;
use super::scouts::Scouts;
use super::walk::{End, Pause, Walker};
use super::weight::Weight;
use super::{Dilemma, Table};
use crate::watch::{Progress, Watch};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub tables: u64,
    pub bytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stopped {
    TooManyTables,
    TooMuchMemory,
    /// A crib would be too long to use.
    TooManyRows,
    /// By the watch.
    Cancelled,
    /// Some run may never end.
    Endless,
}

/// Why a search has no answer.
#[derive(Clone, Debug)]
pub(crate) enum Trouble {
    /// It gave up. The tables multiplied at step `at`, perhaps because that reads a riffled pile.
    GaveUp { why: Stopped, at: usize, riffle: bool },
    /// The trick cannot be judged, because of step `at`.
    Refused { reason: String, at: usize },
}

/// The way that a run came: the way it took at its last fork, and where the trail before that is kept.
#[derive(Clone, Copy, Default)]
pub(super) struct Trail {
    pub before: u32,
    pub way: u32,
}

/// What a search does with each run that ends.
pub(super) trait Goal {
    /// Returns whether to carry on.
    fn ended(&mut self, end: End, table: &Table, weight: &dyn Fn() -> Weight, trail: Trail)
    -> bool;
    /// Some run has met `repeat any`, so weights mean nothing from now on.
    fn chance_is_lost(&mut self) {}
    /// Whether, after the first, runs that simply win can go unreported.
    fn skips_wins(&self) -> bool {
        false
    }
    fn bytes(&self) -> usize;
}

/// What both explorers keep: trails, counts and the budget.
pub(super) struct Ledger<'a> {
    limits: Limits,
    watch: &'a dyn Watch,
    /// The first is the empty trail.
    trails: Vec<Trail>,
    pub tables: u64,
    pub bytes: usize,
    effort: u64,
    /// For each step, the tables that it made and whether a riffle made them.
    made: Vec<(u64, bool)>,
}

impl<'a> Ledger<'a> {
    pub(super) fn new(steps: usize, limits: Limits, watch: &'a dyn Watch) -> Self {
        Self {
            limits,
            watch,
            trails: vec![Trail::default()],
            tables: 0,
            bytes: 0,
            effort: 0,
            made: vec![(0, false); steps + 1],
        }
    }

    fn give_up(&self, why: Stopped) -> Trouble {
        let (at, (_, riffle)) =
            self.made.iter().enumerate().max_by_key(|(_, made)| made.0).unwrap_or((0, &(0, false)));
        Trouble::GaveUp { why, at, riffle: *riffle }
    }

    /// Keeps the trail that led to `fork`, unless the fork is plainly too wide for the budget.
    pub(super) fn open(&mut self, at: usize, fork: &Fork, trail: Trail) -> Result<u32, Trouble> {
        self.made[at].1 = fork.is_weave();
        let room = self.limits.tables.min(u32::MAX.into()).saturating_sub(self.tables);
        if fork.least_ways() > room.into() {
            self.made[at].0 =
                self.made[at].0.saturating_add(fork.least_ways().try_into().unwrap_or(u64::MAX));
            return Err(self.give_up(Stopped::TooManyTables));
        }
        self.trails.push(trail);
        Ok(self.trails.len() as u32 - 1)
    }

    /// Counts one more table, made at step `at`.
    pub(super) fn count(&mut self, at: usize, effort: u64, goal: &dyn Goal) -> Result<(), Trouble> {
        self.tables += 1;
        self.made[at].0 += 1;
        self.effort += 20 + effort;
        if self.tables > self.limits.tables {
            return Err(self.give_up(Stopped::TooManyTables));
        }
        if (self.bytes + goal.bytes() + size_of::<Trail>() * self.trails.capacity()) as u64
            > self.limits.bytes
        {
            return Err(self.give_up(Stopped::TooMuchMemory));
        }
        if self.effort > 20_000 {
            self.effort = 0;
            if !self.watch.carry_on(Progress::new("tables", self.tables, None)) {
                return Err(self.give_up(Stopped::Cancelled));
            }
        }
        Ok(())
    }

    /// The way taken at each fork, from the first.
    pub(super) fn ways(&self, last: Trail) -> Vec<u32> {
        let trail =
            std::iter::successors(Some(last), |trail| Some(self.trails[trail.before as usize]));
        let mut ways: Vec<u32> =
            trail.take_while(|trail| trail.before != 0).map(|trail| trail.way).collect();
        ways.reverse();
        ways
    }
}

/// Hands an ended run to `goal`, unless it shows that the trick cannot be judged.
pub(super) fn finish(
    goal: &mut dyn Goal,
    end: End,
    table: &Table,
    weight: &dyn Fn() -> Weight,
    trail: Trail,
) -> Result<bool, Trouble> {
    match end {
        End::Refused(reason) => Err(Trouble::Refused { reason, at: table.at }),
        end => Ok(goal.ended(end, table, weight, trail)),
    }
}

/// When a table waits: rounds of `repeat any`, then each loop's step and round, then its own step,
/// and how often that step has forked already. Every run only ever goes later.
type Moment = SmallVec<[u32; 9]>;
type Waiting = IndexMap<Box<[u8]>, (Weight, Trail), FxBuildHasher>;

/// A table's entry in a map, with the map's slack and the allocator's.
const ENTRY_BYTES: usize = 200;

pub(super) struct Explorer<'a, 'b> {
    walker: Walker<'a>,
    ledger: &'b mut Ledger<'a>,
    waiting: BTreeMap<Moment, Waiting>,
    /// The tables that have already been asked whether to go round again.
    asked: FxHashSet<(Moment, Box<[u8]>)>,
    packed: Vec<u8>,
}

impl<'a, 'b> Explorer<'a, 'b> {
    pub(super) fn new(walker: Walker<'a>, ledger: &'b mut Ledger<'a>) -> Self {
        Self {
            walker,
            ledger,
            waiting: BTreeMap::new(),
            asked: FxHashSet::default(),
            packed: Vec::new(),
        }
    }

    pub(super) fn explore(
        mut self,
        starts: impl IntoIterator<Item = Table>,
        goal: &mut dyn Goal,
    ) -> Result<(), Trouble> {
        let plan = self.walker.stepper.plan;
        for mut table in starts {
            let at = table.at;
            if !self.follow(&mut table, None, [0, 0], &|| Weight::ALL, Trail::default(), goal)? {
                return Ok(());
            }
            self.ledger.count(at, self.walker.effort(), goal)?;
        }
        let (mut table, mut child) = (plan.start.clone(), Table::default());
        while let Some((moment, tables)) = self.waiting.pop_first() {
            let [repeats, ref rounds @ .., at, forks] = *moment else { continue };
            let (at, freed) = (at as usize, tables.len() * ENTRY_BYTES);
            for (packed, (weight, trail)) in tables {
                table.unpack(plan.outlook().ahead(at), &packed);
                (table.at, table.rounds) = (at, rounds.as_chunks().0.into());
                let Pause::Fork(mut fork) = self.walker.walk(&mut table, None) else {
                    return Err(Trouble::Refused {
                        reason: "the prover lost its place here; please report this trick".into(),
                        at,
                    });
                };
                let before = self.ledger.open(at, &fork, trail)?;
                let mut scouts =
                    Scouts::new(goal.skips_wins() && fork.least_ways() >= Scouts::WORTH_IT);
                for way in 0.. {
                    if let Some(effort) = scouts.won(&self.walker, &table, &fork) {
                        self.ledger.count(at, effort, goal)?;
                    } else {
                        child.copy_from(&table);
                        let when = [repeats + u32::from(fork.goes_round_again()), forks + 1];
                        if !self.follow(
                            &mut child,
                            Some(&fork),
                            when,
                            &|| weight.times(&fork.share()),
                            Trail { before, way },
                            goal,
                        )? {
                            return Ok(());
                        }
                        self.ledger.count(at, self.walker.effort(), goal)?;
                    }
                    if !fork.advance() {
                        break;
                    }
                }
                self.ledger.bytes -= packed.len();
            }
            self.ledger.bytes = self.ledger.bytes.saturating_sub(freed);
        }
        Ok(())
    }

    /// Walks a table to its end, or to its next fork, where it waits. Returns whether to carry on.
    fn follow(
        &mut self,
        table: &mut Table,
        fork: Option<&Fork>,
        [repeats, forks]: [u32; 2],
        weight: &dyn Fn() -> Weight,
        trail: Trail,
        goal: &mut dyn Goal,
    ) -> Result<bool, Trouble> {
        let next = match self.walker.walk(table, fork) {
            Pause::End(end) => return finish(goal, end, table, weight, trail),
            Pause::Fork(next) => next,
        };
        table.pack(self.walker.stepper.plan.outlook().ahead(table.at), &mut self.packed);
        self.ledger.effort += self.packed.len() as u64 / 16;
        let mut moment = Moment::from_slice(&[repeats]);
        moment.extend_from_slice(table.rounds.as_flattened());
        moment.extend_from_slice(&[table.at as u32, if self.walker.moved_on { 0 } else { forks }]);
        let mut weight = weight();
        if next.dilemma() == Some(Dilemma::Again) {
            goal.chance_is_lost();
            weight = Weight::NONE;
            let too_soon = Fault::EarlyFixedPoint.planted() && repeats > 1;
            if too_soon || !self.asked.insert((moment[1..].into(), self.packed.as_slice().into())) {
                return Ok(true);
            }
            self.ledger.bytes += ENTRY_BYTES + self.packed.len();
        }
        let tables = self.waiting.entry(moment).or_default();
        if let Some((total, _)) = tables.get_mut(self.packed.as_slice()) {
            total.add(&weight);
        } else {
            self.ledger.bytes += ENTRY_BYTES + self.packed.len();
            tables.insert(self.packed.as_slice().into(), (weight, trail));
        }
        Ok(true)
    }
}
