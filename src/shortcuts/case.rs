//! What a shortcut is given, and what it hands back.

use std::cell::OnceCell;

use super::coins::merged;
use super::trial::trial;
use crate::machine::{Masks, Outlook, Plan, Table};
use crate::search::{Aim, Budget, End, Goal, Ledger, Trail, Trouble, Walker, Weight, explore};

/// With fewer runs than this, going through them all is quicker than any study of the trick.
const FEW_RUNS: u64 = 200_000;

pub(crate) trait Shortcut: Sync {
    /// Whether it looks worth trying. Only the time depends on this, and the tests pass it by.
    fn looks_promising(&self, _case: &Case) -> bool {
        true
    }

    /// Tells `judge` how every run ends, or steps aside.
    fn settle(&self, case: &Case, judge: &mut dyn Judge) -> Fit;
}

pub(crate) type Ways<'w> = &'w dyn Fn(Trail) -> Vec<u32>;

pub(crate) trait Judge: Goal {
    /// Forgets every run that it was told of.
    fn begin_again(&mut self);
    /// Plays with real cards the runs that went wrong, and says whether it could. `walker` took these
    /// `ways` at their forks, after which `finish` may decide more of their cards.
    fn replay(&mut self, walker: &Walker, ways: Ways, finish: &dyn Fn(&mut Table)) -> bool;
}

pub(crate) enum Aside {
    /// The trick is not of this kind.
    Unfit,
    /// No other shortcut would do better.
    Stopped(Trouble),
}

pub(crate) type Fit<T = Covered> = Result<T, Aside>;

pub(super) fn fits(is_so: bool) -> Fit<()> {
    if is_so { Ok(()) } else { Err(Aside::Unfit) }
}

impl From<Trouble> for Aside {
    fn from(trouble: Trouble) -> Self {
        if let Trouble::Misjudged { .. } = trouble { Self::Unfit } else { Self::Stopped(trouble) }
    }
}

#[derive(Default)]
pub(crate) struct Covered {
    /// For each step, whether it is a claim that some run comes to.
    pub reached: Vec<bool>,
    /// Why some runs were left out.
    pub gave_up: Option<Trouble>,
    /// The step from which the performer's clues were masked, and how.
    pub masks: Option<(usize, Masks)>,
}

impl Covered {
    /// After a walk that has kept its trails in `ledger`.
    pub(crate) fn after(
        walked: Result<(), Trouble>,
        walker: &Walker,
        ledger: &Ledger,
        judge: &mut dyn Judge,
    ) -> Result<Self, Trouble> {
        let gave_up = match walked {
            Err(gave_up @ Trouble::GaveUp { .. }) => Some(gave_up),
            walked => walked.map(|()| None)?,
        };
        judge.replay(walker, &|trail| ledger.ways(trail), &|_| {});
        Ok(Self { reached: walker.stepper.scratch.reached.clone(), gave_up, masks: None })
    }

    /// For a shortcut that can show only that every run wins. Some run `repeats` freely, or none.
    pub(super) fn always_wins(walker: Walker, repeats: bool, judge: &mut dyn Judge) -> Self {
        repeats.then(|| judge.chance_is_lost());
        judge.ended(End::Won, &walker.start(), &Weight::all, Trail::default());
        Self { reached: walker.stepper.scratch.reached, ..Self::default() }
    }
}

/// Follows every table of `walker`.
pub(crate) fn follow<'a>(
    mut walker: Walker<'a>,
    budget: &'a Budget,
    judge: &mut dyn Judge,
) -> Result<Covered, Trouble> {
    judge.begin_again();
    let (start, steps) = (walker.start(), walker.stepper.plan.program.code.len());
    let mut ledger = Ledger::new(steps, budget).with_trails();
    let walked = explore(&mut walker, &mut ledger, [start], judge);
    Covered::after(walked, &walker, &ledger, judge)
}

/// A trick to be settled, with the studies that several shortcuts share.
pub(crate) struct Case<'a> {
    pub plan: &'a Plan,
    pub budget: &'a Budget<'a>,
    /// The most ways of any one choice, with real cards, in a few random runs.
    pub widest_choice: u64,
    keen: OnceCell<Outlook>,
    has_many_runs: OnceCell<bool>,
    /// The first window that random runs bear out, by its place in their list.
    pub(super) window: OnceCell<usize>,
}

impl<'a> Case<'a> {
    pub(crate) fn new(plan: &'a Plan, budget: &'a Budget<'a>, widest_choice: u64) -> Self {
        let (keen, has_many_runs, window) = Default::default();
        Self { plan, budget, widest_choice, keen, has_many_runs, window }
    }

    pub(super) fn ledger(&self) -> Ledger<'a> {
        Ledger::new(self.plan.program.code.len(), self.budget)
    }

    /// A walker that has studied the trick more closely than the first walk's.
    pub(super) fn walker(&self) -> Walker<'_> {
        let outlook =
            self.keen.get_or_init(|| Outlook::new(&self.plan.program, &self.plan.cards, true));
        let mut walker = Walker::new(self.plan, Aim::Prove, true);
        (walker.outlook, walker.stepper.lazy) = (outlook, Some(outlook));
        walker.joins = Some(merged);
        walker
    }

    pub(super) fn has_many_runs(&self) -> bool {
        *self.has_many_runs.get_or_init(|| {
            let tried = || trial(&mut Walker::new(self.plan, Aim::Prove, true), self.budget);
            self.plan.repeats_freely() || !tried().is_ok_and(|trial| trial.runs < FEW_RUNS)
        })
    }
}
