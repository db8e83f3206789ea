//! Tables that differ only in which cards face up become one table with coins, even if the coins give
//! more tables than those. If all of them win, so do the real ones.

use super::case::{Case, Covered, Fit, Judge, Shortcut, fits};
use super::coins::widened;
use super::opening::Opening;
use super::trial::{Trial, trial};

const MOST_TABLES: u64 = 200_000;

pub(super) struct Parities;

impl Shortcut for Parities {
    fn looks_promising(&self, case: &Case) -> bool {
        let tried = || trial(&mut case.walker(), case.budget);
        case.plan.outlook().ahead(0).facing
            && case.has_many_runs()
            && tried().is_ok_and(|it| it.wins && 4 * it.draws <= it.forks)
    }

    fn settle(&self, case: &Case, judge: &mut dyn Judge) -> Fit {
        let (mut real, mut walker) = (case.walker(), case.walker());
        fits(walker.ahead(0).coins && case.plan.program.measured.is_empty())?;
        let Trial { wins, repeats, .. } = trial(&mut real, case.budget)?;
        fits(wins)?;
        walker.joins = Some(widened);
        let wide = Opening::of(&mut walker, MOST_TABLES, true, case)?;
        // Only real runs can show that a claim or a `repeat any` is reached.
        let is_real = walker.stepper.scratch.reached == real.stepper.scratch.reached;
        fits(is_real && wide.repeats == repeats && wide.circling.is_none())?;
        Ok(Covered::always_wins(real, repeats, judge))
    }
}
