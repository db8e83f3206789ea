//! The secrets of a bare `reveal` that fit what the performer has learned.

use std::sync::Arc;

use super::given::Given;
use super::guesses::Guesses;
use super::witness::witness;
use crate::language::Value;
use crate::machine::{Choice, Clue, Plan, Table};
use crate::search::{
    Aim, Budget, End, Goal, Ledger, Limits, Trail, Trouble, Walker, Weight, explore,
};
use crate::watch::Watch;

struct Fitting {
    guesses: Guesses,
    hasty: bool,
}

impl Goal for Fitting {
    fn ended(
        &mut self,
        end: End,
        table: &Table,
        weight: &dyn Fn() -> Weight,
        trail: Trail,
    ) -> bool {
        // Runs that fail in other ways have no secret to fit.
        let fits = matches!(end, End::Won) && !table.secret.is_empty();
        !(fits
            && self.guesses.add(table.clues_for_secret(), &table.secret, weight(), trail).is_some()
            && self.hasty)
    }

    fn chance_is_lost(&mut self) {
        self.hasty = true;
    }

    fn skips_wins(&self) -> bool {
        true
    }

    fn bytes(&self) -> usize {
        self.guesses.bytes
    }
}

/// The secrets that fit, the likeliest first, and with `runs` the choices that lead to two of them.
pub(super) fn fitting(
    plan: &Plan,
    heard: &[u8],
    hasty: bool,
    runs: Option<&mut Vec<Vec<Choice>>>,
    budget: &Budget,
) -> Result<Vec<Value>, Trouble> {
    let mut fitting = Fitting { guesses: Guesses::default(), hasty };
    let mut walker = Walker::new(plan, Aim::ProveGiven(heard), true);
    walker.lenses.push(Arc::new(Given::new(heard)));
    let (start, mut ledger) =
        (walker.start(), Ledger::new(plan.program.code.len(), budget).with_trails());
    explore(&mut walker, &mut ledger, [start], &mut fitting)?;
    let row = fitting.guesses.rows.get(heard).map_or(&[][..], |row| row);
    if let (Some(runs), [first, second, ..]) = (runs, row) {
        let played = [first, second].map(|guess| witness(&walker, &ledger.ways(guess.2), false));
        *runs = played.into_iter().collect::<Option<_>>().unwrap_or_default();
    }
    Ok(Guesses::ranked(row).map(|(secret, _)| secret).collect())
}

/// The likeliest comes first. With `hasty`, or where there are no chances, the search stops at the second.
pub(crate) fn fitting_secrets(
    plan: &Plan,
    clues: &[Clue],
    hasty: bool,
    limits: Limits,
    watch: &dyn Watch,
) -> Result<Vec<Value>, Trouble> {
    let mut heard = Vec::new();
    clues.iter().for_each(|clue| clue.write(&mut heard));
    fitting(plan, &heard, hasty, None, &Budget::new(limits, watch))
}
