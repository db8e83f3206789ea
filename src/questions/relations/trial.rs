//! Putting guesses to the prover.

use super::sights::Subject;
use crate::machine::Plan;
use crate::questions::auditing::prove_audited;
use crate::search::{Limits, Stopped, Trouble};

const MOST_BYTES: u64 = 200 << 20;

impl Subject<'_> {
    /// Whether every claim of `plan` is reached, and true in every run. The proof may look at so
    /// many `tables`, which are lessened by those that it did.
    pub(crate) fn holds(&self, plan: &Plan, tables: &mut u64) -> Result<bool, Trouble> {
        let limits = Limits { tables: *tables, bytes: MOST_BYTES };
        let Ok(found) = prove_audited(plan, true, limits, self.watch) else { return Ok(false) };
        *tables = tables.saturating_sub(found.tables);
        match found.unfinished {
            Some(stop @ Trouble::GaveUp { why: Stopped::Cancelled, .. }) => Err(stop),
            Some(_) => Ok(false),
            None => Ok(found.counterexample.is_empty() && found.unreached.is_empty()),
        }
    }
}
