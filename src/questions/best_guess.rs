//! Random runs, in which a bare `reveal` is the best guess.

use super::auditing::prove_audited;
use super::prove::Findings;
use super::sample::{Guessing, Sample, sample};
use crate::machine::Plan;
use crate::search::{Limits, Trouble};
use crate::watch::Watch;

/// One proof may find every best guess sooner than a search for each.
pub(crate) fn sample_best(
    plan: &Plan,
    runs: u64,
    seed: u64,
    limits: Limits,
    watch: &dyn Watch,
) -> Result<Sample, Trouble> {
    let fair =
        Limits { tables: limits.tables.min(runs.saturating_mul(1000).max(100_000)), ..limits };
    let proved =
        plan.outlook().ahead(0).remembers.then(|| prove_audited(plan, false, fair, watch).ok());
    match proved.flatten().filter(|found| found.chance.is_some()) {
        Some(Findings { guesses: (guesses, masks), .. }) => {
            sample(plan, runs, seed, Guessing::Known(&guesses, masks.as_ref()), watch)
        }
        None => sample(plan, runs, seed, Guessing::Sought(limits), watch),
    }
}
