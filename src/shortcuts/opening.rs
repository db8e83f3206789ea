//! The runs of a trick up to the point at which a shortcut takes over, if they are few.

use itertools::Itertools;

use super::case::{Aside, Case, Fit};
use crate::machine::{Member, Table};
use crate::search::*;

const MOST_RUNS: usize = 3_000;
/// The tables that may be spent on coming to a given step.
pub(super) const SHORT: u64 = 5_000;
/// Ends each run where its code first pauses.
pub(super) const AT_PAUSE: Aim = {
    const HOOK: Hook = &|_, _| Ok(Some(End::Entry(Vec::new(), Vec::new())));
    Aim::Watch(HOOK)
};

#[derive(Clone)]
pub(super) struct Run {
    pub end: End,
    pub table: Table,
    pub weight: Weight,
    trail: Trail,
    /// The way that it took at each fork.
    pub ways: Vec<u32>,
}

#[derive(Default)]
pub(super) struct Opening {
    pub runs: Vec<Run>,
    pub circling: Option<usize>,
    pub repeats: bool,
    /// It gives up at the first run that does not win, and keeps none.
    must_win: bool,
    gave_up: bool,
}

impl Opening {
    /// Follows up to so many `tables`. The aim of `walker` says where runs stop.
    pub(super) fn of(walker: &mut Walker, tables: u64, must_win: bool, case: &Case) -> Fit<Self> {
        let limits = Limits { tables: tables.min(case.budget.limits.tables), ..case.budget.limits };
        let (budget, mut own) = (Budget::new(limits, case.budget.watch), walker.twin());
        let mut ledger = Ledger::new(case.plan.program.code.len(), &budget).with_trails();
        let mut opening = Self { must_win, ..Self::default() };
        explore(&mut own, &mut ledger, [walker.start()], &mut opening).map_err(|_| Aside::Unfit)?;
        opening.runs.iter_mut().for_each(|run| run.ways = ledger.ways(run.trail));
        walker.stepper.scratch.reached = own.stepper.scratch.reached;
        case.ledger().count(0, budget.spent(), 0, 0)?;
        if opening.gave_up { Err(Aside::Unfit) } else { Ok(opening) }
    }

    /// The runs, once `goal` has been told of the loops on their way.
    pub(super) fn told(self, goal: &mut dyn Goal) -> Vec<Run> {
        self.circling.into_iter().for_each(|at| goal.circles(at));
        self.repeats.then(|| goal.chance_is_lost());
        self.runs
    }
}

impl Goal for Opening {
    fn ended(&mut self, end: End, table: &Table, weight: Weigh, trail: Trail) -> bool {
        if self.must_win {
            self.gave_up |= !matches!(end, End::Won | End::Dropped);
        } else {
            let (table, weight) = (table.clone(), weight());
            self.runs.push(Run { end, table, weight, trail, ways: Vec::new() });
            self.gave_up |= self.runs.len() > MOST_RUNS;
        }
        !self.gave_up
    }

    fn chance_is_lost(&mut self) {
        self.repeats = true;
    }

    fn circles(&mut self, at: usize) {
        self.circling = Some(at);
    }

    fn bytes(&self) -> usize {
        self.runs.last().map_or(0, |run| self.runs.len() * run.table.bytes())
    }
}

/// One member for each class that `pool` has.
pub(super) fn classes_of(table: &Table, pool: usize, walker: &Walker) -> Vec<Member> {
    let members = table.members(pool).map(|(_, member)| walker.ahead(table.at).class_of(member));
    let joined = |a: Member, b: Member| match (a.face, a.turned) == (b.face, b.turned) {
        true => Ok(Member { copies: a.copies + b.copies, ..a }),
        false => Err((a, b)),
    };
    members.sorted().coalesce(joined).collect()
}
