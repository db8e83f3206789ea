//! The reference: every run, one by one, with real cards and nothing forgotten.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::explore::{Goal, Ledger, Trail, Trouble, finish};
use super::fork::Fork;
use super::walk::{Pause, Walker};
use super::weight::Weight;
use super::{Dilemma, Table};

/// A fork that still has ways to try.
struct Branching {
    table: Table,
    fork: Fork,
    weight: Weight,
    trail: Trail,
}

pub(super) fn enumerate(
    mut walker: Walker,
    ledger: &mut Ledger,
    goal: &mut dyn Goal,
) -> Result<(), Trouble> {
    let mut open: Vec<Branching> = Vec::new();
    // Going round again waits its turn, so that a run that repeats less is never starved.
    let mut later: VecDeque<Branching> = VecDeque::new();
    let mut asked: FxHashSet<Table> = FxHashSet::default();
    let mut next = Some((walker.stepper.plan.start.clone(), None, Weight::ALL, Trail::default()));
    while let Some((mut table, fork, weight, trail)) = next {
        let at = table.at;
        match walker.walk(&mut table, fork.as_ref()) {
            Pause::End(end) => {
                if !finish(goal, end, &table, &|| weight.clone(), trail)? {
                    return Ok(());
                }
            }
            Pause::Fork(fork) => {
                let again = fork.dilemma() == Some(Dilemma::Again);
                if again {
                    goal.chance_is_lost();
                }
                if !again || asked.insert(table.clone()) {
                    let trail = Trail { before: ledger.open(table.at, &fork, trail)?, way: 0 };
                    ledger.bytes += table.bytes() * if again { 3 } else { 1 };
                    open.push(Branching {
                        table,
                        fork,
                        weight: if again { Weight::NONE } else { weight },
                        trail,
                    });
                }
            }
        }
        ledger.count(at, walker.effort(), goal)?;
        next = open.pop().or_else(|| later.pop_front()).map(|mut branching| {
            let Branching { table, fork, weight, trail } = &branching;
            let way = (table.clone(), Some(fork.clone()), weight.times(&fork.share()), *trail);
            branching.trail.way += 1;
            match branching.fork.advance() {
                true if branching.fork.goes_round_again() => later.push_back(branching),
                true => open.push(branching),
                false => ledger.bytes -= branching.table.bytes(),
            }
            way
        });
    }
    Ok(())
}
