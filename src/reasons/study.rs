//! What every search for a reason starts from.

use super::facts::{Fact, FactKind};
use super::picture::{Cell, PictureRow, Strip, StripForm, strip};
use super::runs::{self, Moment, Run, Stage};
use crate::language::{Act, Expr, Value};
use crate::machine::{Halt, Layout, Plan, Stepper, Stop, Table};
use crate::questions::rewrite::Rewrite;
use crate::questions::{Auditor, prove, prove_audited};
use crate::say;
use crate::search::{
    Aim, Budget, End, Goal, Ledger, Limits, Stopped, Trail, Trouble, Walker, Weight, explore,
};
use crate::stage::{caption, described};
use crate::watch::Watch;
use crate::words::{Text, figure, ordinal};

/// Past these, a walk gives way to samples.
const LIMITS: Limits = Limits { tables: 150_000, bytes: 200 << 20 };
/// So many runs must bear a pattern out before the prover is asked.
pub(super) const TRIED: usize = 30;

/// A trick, and the random runs that suggest its reasons.
pub(super) struct Study<'a> {
    pub plan: &'a Plan,
    pub stages: Vec<Stage>,
    pub runs: Vec<Run>,
    pub watch: &'a dyn Watch,
    /// For walks that watch every table.
    limits: Limits,
}

#[derive(Default)]
struct Unfinished {
    /// Some run could not be followed to its end.
    cut_short: bool,
    /// Some run came to a step that cannot be done.
    stuck: bool,
}

impl Goal for Unfinished {
    fn ended(&mut self, end: End, _: &Table, _: &dyn Fn() -> Weight, _: Trail) -> bool {
        self.cut_short |= matches!(end, End::Endless | End::Refused(_));
        self.stuck |= matches!(end, End::Lost);
        !self.cut_short
    }

    fn bears_refusals(&self) -> bool {
        true
    }

    fn bytes(&self) -> usize {
        0
    }
}

type Hook<'a> = &'a (dyn Fn(&mut Stepper, &Table) -> Result<Option<End>, Halt> + Sync);

/// None, if the work merely proved too much.
fn within_reach<T>(work: Result<T, Trouble>, rewrite: &Rewrite) -> Result<Option<T>, Trouble> {
    match work {
        Err(stop @ Trouble::GaveUp { why: Stopped::Cancelled, .. }) => Err(rewrite.blamed(stop)),
        work => Ok(work.ok()),
    }
}

impl<'a> Study<'a> {
    pub(super) fn new(plan: &'a Plan, watch: &'a dyn Watch) -> Result<Self, Trouble> {
        let stages = runs::stages(plan, watch)?;
        Ok(Self {
            runs: runs::runs(plan, &stages, None, watch)?,
            plan,
            stages,
            watch,
            limits: LIMITS,
        })
    }

    /// From now on, nothing that a walk finds will be part of the reason.
    pub(super) fn hurry(&mut self) {
        self.limits.tables = LIMITS.tables / 20;
    }

    /// The runs that kept their tables.
    pub(super) fn pictured(&self) -> &[Run] {
        &self.runs[..self.runs.partition_point(|run| !run.shots.is_empty())]
    }

    pub(super) fn shots_at(&self, stage: usize) -> impl Iterator<Item = (&Run, Moment, &Layout)> {
        let runs = self.pictured().iter().take(TRIED);
        let shots =
            runs.flat_map(|run| run.shots.iter().map(move |(moment, table)| (run, *moment, table)));
        shots.filter(move |shot| shot.1.0 == stage)
    }

    /// None if some run breaks a claim of `rewrite`, and otherwise the number of samples if they are
    /// not proved.
    pub(super) fn bears_out(&self, rewrite: &Rewrite) -> Result<Option<Option<usize>>, Trouble> {
        let (plan, auditor) = (rewrite.plan(), Auditor::new(self.watch));
        let is_proved = match within_reach(prove(&plan, true, true, LIMITS, &auditor), rewrite)? {
            Some(found) if !found.counterexample.is_empty() => return Ok(None),
            Some(found) if auditor.audit(&plan, &found).is_none() => {
                debug_assert!(false, "the reference breaks a fact of {}", plan.program.source);
                return Ok(None);
            }
            found => found.is_some_and(|found| found.unfinished.is_none()),
        };
        // The tests hold every proved fact to real runs too.
        if is_proved && !cfg!(test) {
            return Ok(Some(None));
        }
        let (mut runs, mut broken) = (0, false);
        let played = runs::play(&plan, runs::SEEDS, self.watch, &mut |_, _, end| {
            runs += usize::from(matches!(end, Some(Ok(()))));
            broken |= matches!(end, Some(Err(Stop::Fail(_))));
        });
        debug_assert!(!(is_proved && broken), "a run breaks a fact of {}", plan.program.source);
        let samples = (!is_proved).then_some(runs);
        Ok(within_reach(played, rewrite)?.filter(|()| !broken).map(|()| samples))
    }

    /// The trick with no claims, so that every run goes on to the end.
    pub(super) fn unclaimed(&self) -> Rewrite<'a> {
        let mut rewrite = Rewrite::new(self.plan);
        self.plan.claims.iter().for_each(|at| *rewrite.act(*at) = Act::Skip);
        rewrite
    }

    /// None, unless `hook` has seen every table, and then whether any run got stuck.
    pub(super) fn watches_all(
        &self,
        rewrite: &Rewrite,
        hook: Hook,
    ) -> Result<Option<bool>, Trouble> {
        let (plan, budget) = (rewrite.plan(), Budget::new(self.limits, self.watch));
        let (mut walker, mut goal) =
            (Walker::new(&plan, Aim::Watch(hook), true), Unfinished::default());
        let (start, mut ledger) =
            (walker.start(), Ledger::new(plan.program.code.len(), &budget).with_trails());
        let walked = within_reach(explore(&mut walker, &mut ledger, [start], &mut goal), rewrite)?;
        Ok(walked.filter(|()| !goal.cut_short).map(|()| goal.stuck))
    }

    pub(super) fn value(&self, value: Value) -> Text {
        self.thing(&Expr::constant(value))
    }

    pub(super) fn pile(&self, pile: usize) -> Text {
        self.value(Value::Pile(pile))
    }

    pub(super) fn thing(&self, expr: &Expr) -> Text {
        described(self.plan, expr)
    }

    pub(super) fn step(&self, at: usize) -> Text {
        caption(self.plan, at)
    }

    /// The numbered places of a pile.
    pub(super) fn places_of(&self, pile: usize, cells: Vec<Cell>) -> Strip {
        let form = if self.plan.program.piles[pile].row { StripForm::Row } else { StripForm::Pile };
        Strip { form, ..strip(self.pile(pile).heading(), cells) }
    }

    pub(super) fn label(&self, (stage, time): Moment) -> Text {
        let Stage { deed, recurs, .. } = self.stages[stage];
        let step = deed.map_or_else(|| say!("why-start"), |at| self.step(at));
        if recurs { say!("why-nth-time", step, time = ordinal(time + 1)) } else { step }
    }

    /// Whether the trick's own claims hold. None for a bet, or if that is out of reach.
    pub(super) fn is_sound(&self) -> Result<Option<bool>, Trouble> {
        if self.plan.odds.is_some() || self.plan.claims.is_empty() {
            return Ok(None);
        }
        if self.runs.iter().any(|run| run.failed_at.is_some()) {
            return Ok(Some(false));
        }
        let found = within_reach(
            prove_audited(self.plan, true, LIMITS, self.watch),
            &Rewrite::new(self.plan),
        )?;
        let settled = found.filter(|it| it.unfinished.is_none() || !it.counterexample.is_empty());
        Ok(settled.map(|it| it.counterexample.is_empty()))
    }

    /// `samples` is the number of runs that it rests on, if it is not proved.
    pub(super) fn fact(
        &self,
        kind: FactKind,
        at: usize,
        text: Text,
        samples: Option<usize>,
        picture: Vec<PictureRow>,
    ) -> Fact {
        let samples = samples.map(|runs| runs as u64);
        let text = Text::joined(
            [text.sentence()]
                .into_iter()
                .chain(samples.map(|runs| say!("why-sampled", runs = figure(runs)))),
            " ",
        );
        let (line, text) = (self.plan.line(at), text.to_string());
        Fact {
            kind,
            line,
            text,
            samples,
            picture,
            threads: false,
            key: Vec::new(),
            table: Vec::new(),
        }
    }

    /// The step that leads to a stage, or else the first that does anything.
    pub(super) fn step_of(&self, stage: usize) -> usize {
        self.stages[stage..]
            .iter()
            .find_map(|stage| stage.deed)
            .unwrap_or(self.plan.program.code.len())
    }
}
