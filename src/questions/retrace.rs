//! Finding one run that goes wrong, when a shortcut has only counted such runs and luck meets none.

use super::tally::Tally;
use super::witness::witness;
use crate::machine::{Choice, Plan, Table};
use crate::search::{Budget, End, Ledger, Pause, Walker, explore};
use crate::shortcuts::{Case, forgetful_walker};

pub(super) fn losing_run(plan: &Plan, budget: &Budget) -> Option<Vec<Choice>> {
    let case = Case::new(plan, budget, 0);
    let mut walker = forgetful_walker(&case);
    // Choices that are fixed one by one might go round a `repeat any` for ever.
    walker.joins = walker.joins.filter(|_| !plan.repeats_freely());
    let (mut table, mut fixed) = (walker.start(), Vec::new());
    let mut rest = way_to_lose(&mut walker, &table, budget)??;
    let mut pause = walker.walk(&mut table, None);
    // A way through coins stands for many runs. Then the next choice is fixed, as one that can still lose.
    loop {
        if let Some(run) = witness(&walker, &[&fixed[..], &rest].concat(), true) {
            return Some(run);
        }
        let Pause::Fork(question) = pause else { return None };
        walker.tidy(&mut table, &question);
        let (mut fork, mut way) = (walker.fork(&table, question), 0);
        (table, pause, rest) = loop {
            let mut child = table.clone();
            let pause = walker.walk(&mut child, Some(&fork));
            let rest = match &pause {
                Pause::Fork(_) => way_to_lose(&mut walker, &child, budget)?,
                Pause::End(end) => (*end == End::Lost).then(Vec::new),
            };
            if let Some(rest) = rest {
                break (child, pause, rest);
            }
            fork.advance().then(|| way += 1)?;
        };
        fixed.push(way);
    }
}

/// The ways from `table` to a loss, if there is one. It gives nothing at all if the search cannot finish.
fn way_to_lose<'a>(
    walker: &mut Walker<'a>,
    table: &Table,
    budget: &'a Budget,
) -> Option<Option<Vec<u32>>> {
    let plan = walker.stepper.plan;
    let mut ledger = Ledger::new(plan.program.code.len(), budget).with_trails();
    let mut tally = Tally::new(plan, true);
    explore(walker, &mut ledger, [table.clone()], &mut tally).ok()?;
    Some(tally.failure.map(|trail| ledger.ways(trail)))
}
