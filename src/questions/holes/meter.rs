//! The budget of a whole search for holes, and the first doubt that it meets.

use std::sync::OnceLock;

use crate::machine::Plan;
use crate::questions::auditing::{Auditor, LOST};
use crate::questions::prove::prove;
use crate::search::{Budget, Limits, Stopped, Trouble};
use crate::watch::{Progress, Watch};

/// What a proof costs before it has looked at any table.
const PROOF_TABLES: u64 = 25;

pub(crate) struct Meter<'a> {
    pub(super) budget: Budget<'a>,
    /// Why the first candidate that could not be judged was passed over, and on which line.
    doubt: OnceLock<(Trouble, usize)>,
}

impl<'a> std::ops::Deref for Meter<'a> {
    type Target = Budget<'a>;

    fn deref(&self) -> &Budget<'a> {
        &self.budget
    }
}

impl<'a> Meter<'a> {
    pub(crate) fn new(limits: Limits, watch: &'a dyn Watch) -> Self {
        Self { budget: Budget::new(limits, watch), doubt: OnceLock::new() }
    }

    /// Notes that some candidate is neither proved nor refuted.
    pub(super) fn doubt(&self, plan: &Plan, trouble: Trouble) {
        let line = plan.line(trouble.at());
        self.doubt.get_or_init(|| (trouble, line));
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
        let auditor = Auditor::new(&watch);
        let proved = prove(plan, true, plan.odds.is_none(), limits, &auditor);
        let tables = proved.as_ref().map_or(0, |findings| findings.tables);
        // Whoever goes on will meet any stop.
        _ = self.pay(PROOF_TABLES + tables, 0);
        let trouble = match proved {
            Ok(findings) if plan.odds.is_none() && !findings.counterexample.is_empty() => {
                return Ok(false);
            }
            // Most candidates are far quicker to prove than to audit, and take no shortcut.
            Ok(found) if found.shortcut.is_some() && auditor.audit(plan, &found).is_none() => LOST,
            Ok(findings) => match findings.unfinished {
                Some(trouble) => trouble,
                None => return Ok(plan.odds.is_none() || findings.chance >= plan.odds),
            },
            Err(trouble) => trouble,
        };
        match trouble {
            Trouble::GaveUp { why: Stopped::Cancelled, .. } => return Err(Stopped::Cancelled),
            Trouble::NoSurvivor { .. } => {}
            trouble => self.doubt(plan, trouble),
        }
        Ok(false)
    }
}
