//! What a search may spend, and what it has spent.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::fork::Fork;
use crate::narrow::narrow;
use crate::watch::{Progress, Watch};

/// How many steps are taken between looks at the watch.
const PULSE: u64 = 20_000;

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
    /// No run survives the `assume` at step `at`.
    NoSurvivor { at: usize },
    /// No run comes to the claim at step `at`, nor to any other.
    NoClaimReached { at: usize },
    /// A shortcut guessed wrong, at step `at`. It would do to leave cards that have `shown` unmasked.
    Misjudged { shown: Option<crate::machine::Word>, at: usize },
}

pub(super) type OrTrouble<T = ()> = Result<T, Trouble>;

impl Trouble {
    pub(crate) fn at(&self) -> usize {
        let (Self::GaveUp { at, .. }
        | Self::Refused { at, .. }
        | Self::NoSurvivor { at }
        | Self::NoClaimReached { at }
        | Self::Misjudged { at, .. }) = self;
        *at
    }
}

/// The limits and the watch of a whole search, shared between its threads.
pub(crate) struct Budget<'a> {
    pub limits: Limits,
    pub watch: &'a dyn Watch,
    spent: AtomicU64,
    /// Starts as the limit, and may be lowered.
    allowed: AtomicU64,
    /// A guess at the tables that it will take in all, or 0.
    forecast: AtomicU64,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(limits: Limits, watch: &'a dyn Watch) -> Self {
        let [spent, allowed, forecast] = [0, limits.tables, 0].map(AtomicU64::new);
        Self { limits, watch, spent, allowed, forecast }
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    /// Lets the search look at only so many more tables, within its limit.
    pub(crate) fn allow(&self, more: u64) {
        self.allowed.store(self.spent().saturating_add(more).min(self.limits.tables), Relaxed);
    }

    fn room(&self) -> u64 {
        self.allowed.load(Relaxed).saturating_sub(self.spent())
    }

    /// Pays for `tables`, with `bytes` of memory held.
    pub(crate) fn pay(&self, tables: u64, bytes: usize) -> Result<(), Stopped> {
        self.pay_for(tables, 0, bytes)
    }

    fn pay_for(&self, tables: u64, effort: u64, bytes: usize) -> Result<(), Stopped> {
        let spent = self.spent.fetch_add(tables, Relaxed) + tables;
        let forecast = self.forecast.load(Relaxed);
        let progress = Progress { forecast, effort, ..Progress::new("tables", spent, None) };
        if !self.watch.carry_on(progress) {
            Err(Stopped::Cancelled)
        } else if spent > self.allowed.load(Relaxed) {
            Err(Stopped::TooManyTables)
        } else if bytes as u64 > self.limits.bytes {
            Err(Stopped::TooMuchMemory)
        } else {
            Ok(())
        }
    }
}

/// The way that a run came: the way it took at its last fork, and where the trail before that is kept.
#[derive(Clone, Copy, Default)]
pub(crate) struct Trail {
    pub(super) before: u32,
    pub(super) way: u32,
}

/// One thread's account with the budget.
pub(crate) struct Ledger<'a> {
    budget: &'a Budget<'a>,
    /// The first is the empty trail. With none at all, no trails are kept.
    trails: Vec<Trail>,
    /// The memory held, here and by the ledger's owner.
    pub bytes: usize,
    /// How many ledgers like this one share the memory.
    pub sharers: usize,
    unpaid: u64,
    /// The tables that were left at the last payment.
    room: u64,
    effort: u64,
    /// For each step, the tables that it made and whether a riffle made them.
    made: Vec<(u64, bool)>,
}

impl<'a> Ledger<'a> {
    pub(crate) fn new(steps: usize, budget: &'a Budget<'a>) -> Self {
        budget.forecast.store(0, Relaxed);
        let (trails, made, room) = (Vec::new(), vec![(0, false); steps + 1], budget.room());
        Self { budget, trails, bytes: 0, sharers: 1, unpaid: 0, room, effort: 0, made }
    }

    pub(crate) fn with_trails(mut self) -> Self {
        self.trails.push(Trail::default());
        self
    }

    fn give_up(&self, why: Stopped) -> Trouble {
        let costliest = self.made.iter().enumerate().max_by_key(|(_, made)| made.0);
        let (at, (_, riffle)) = costliest.unwrap_or((0, &(0, false)));
        Trouble::GaveUp { why, at, riffle: *riffle }
    }

    /// Keeps the trail that led to a fork, unless its ways are plainly too many for the budget.
    pub(super) fn open(&mut self, at: usize, fork: &Fork, trail: Trail) -> OrTrouble<u32> {
        self.made[at].1 = fork.is_riffle();
        if self.trails.is_empty() {
            return Ok(0);
        }
        let ways = fork.least_ways();
        if ways > self.room.min(u32::MAX.into()).saturating_sub(self.unpaid) {
            self.made[at].0 = self.made[at].0.saturating_add(ways);
            return Err(self.give_up(Stopped::TooManyTables));
        }
        self.trails.push(trail);
        Ok(narrow(self.trails.len() - 1))
    }

    /// Counts `tables` more, made at step `at`, with `more` bytes held for the moment.
    #[inline]
    pub(crate) fn count(&mut self, at: usize, tables: u64, effort: u64, more: usize) -> OrTrouble {
        self.made[at].0 += tables;
        self.unpaid += tables;
        self.effort += 20 * tables + effort;
        let trails = size_of::<Trail>() * self.trails.capacity();
        let bytes = (self.bytes + more + trails) * self.sharers;
        let is_within = self.unpaid <= self.room && bytes as u64 <= self.budget.limits.bytes;
        if self.effort < PULSE && is_within {
            return Ok(());
        }
        let [tables, effort] = [&mut self.unpaid, &mut self.effort].map(std::mem::take);
        let paid = self.budget.pay_for(tables, effort, bytes);
        self.room = self.budget.room();
        paid.map_err(|why| self.give_up(why))
    }

    /// Guesses that so many tables will be `waiting` at each of the forks that a run has yet to meet.
    pub(super) fn forecast(&self, waiting: usize, trail: Trail, usual_forks: u64) {
        if waiting > 1_000 {
            let to_come = usual_forks.saturating_sub(self.ways(trail).len() as u64);
            let (spent, forks) = (self.budget.spent(), self.trails.len() as u64);
            self.foresee(spent + waiting as u64 * to_come * spent / forks);
        }
    }

    /// Guesses that it will take so many `tables` in all.
    pub(crate) fn foresee(&self, tables: u64) {
        self.budget.forecast.store(tables, Relaxed);
    }

    /// The way taken at each fork, from the first.
    pub(crate) fn ways(&self, last: Trail) -> Vec<u32> {
        let trail = std::iter::successors(Some(last), |it| Some(self.trails[it.before as usize]));
        let mut ways = Vec::from_iter(trail.take_while(|it| it.before != 0).map(|trail| trail.way));
        ways.reverse();
        ways
    }
}

impl Drop for Ledger<'_> {
    fn drop(&mut self) {
        self.budget.spent.fetch_add(self.unpaid, Relaxed);
    }
}
