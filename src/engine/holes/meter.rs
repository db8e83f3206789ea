//! The budget and the watch of a whole search, shared between its threads.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::engine::prove::NO_SURVIVOR;
use crate::engine::{Limits, Plan, Stopped, Trouble, prove};
use crate::watch::{Progress, Watch};

/// What a proof costs before it has looked at any table.
const PROOF_TABLES: u64 = 25;

pub(crate) struct Meter<'a> {
    limits: Limits,
    watch: &'a dyn Watch,
    spent: AtomicU64,
    /// Starts as the budget, and may be lowered.
    allowed: AtomicU64,
    /// Why the first candidate that could not be judged was passed over, and on which line.
    doubt: OnceLock<(Trouble, usize)>,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(limits: Limits, watch: &'a dyn Watch) -> Self {
        let (spent, allowed) = (AtomicU64::new(0), AtomicU64::new(limits.tables));
        Self { limits, watch, spent, allowed, doubt: OnceLock::new() }
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    /// Lets the search look at only so many more tables, within its budget.
    pub(crate) fn allow(&self, more: u64) {
        self.allowed.store(self.spent().saturating_add(more).min(self.limits.tables), Relaxed);
    }

    /// Pays for `tables`, with `bytes` of memory held.
    pub(crate) fn pay(&self, tables: u64, bytes: usize) -> Result<(), Stopped> {
        let spent = self.spent.fetch_add(tables, Relaxed) + tables;
        if !self.watch.carry_on(Progress::new("tables", spent, None)) {
            Err(Stopped::Cancelled)
        } else if spent > self.allowed.load(Relaxed) {
            Err(Stopped::TooManyTables)
        } else if bytes as u64 > self.limits.bytes {
            Err(Stopped::TooMuchMemory)
        } else {
            Ok(())
        }
    }

    /// Notes that some candidate is neither proved nor refuted.
    pub(super) fn doubt(&self, plan: &Plan, trouble: Trouble) {
        let (Trouble::GaveUp { at, .. } | Trouble::Refused { at, .. }) = trouble;
        self.doubt.get_or_init(|| (trouble, plan.line(at)));
    }

    pub(crate) fn first_doubt(&self) -> Option<&(Trouble, usize)> {
        self.doubt.get()
    }

    /// Whether a trick with no holes is proved to hold. `sharers` such proofs share the memory.
    pub(crate) fn holds(&self, plan: &Plan, sharers: usize) -> Result<bool, Stopped> {
        let limits = Limits { bytes: self.limits.bytes / sharers as u64, ..self.limits };
        let watch = |progress: Progress| {
            self.watch.carry_on(Progress::new("tables", self.spent() + progress.done, None))
        };
        let proved = prove(plan, true, plan.odds.is_none(), limits, &watch);
        let tables = proved.as_ref().map_or(0, |findings| findings.tables);
        self.spent.fetch_add(PROOF_TABLES + tables, Relaxed);
        let trouble = match proved {
            Ok(findings) if plan.odds.is_none() && !findings.counterexample.is_empty() => {
                return Ok(false);
            }
            Ok(findings) => match findings.unfinished {
                Some(trouble) => trouble,
                None => return Ok(plan.odds.is_none() || findings.chance >= plan.odds),
            },
            Err(trouble) => trouble,
        };
        match trouble {
            Trouble::GaveUp { why: Stopped::Cancelled, .. } => return Err(Stopped::Cancelled),
            Trouble::Refused { reason, .. } if reason == NO_SURVIVOR => {}
            trouble => self.doubt(plan, trouble),
        }
        Ok(false)
    }
}
