//! Going through every run with real cards. It keeps pace with the shortcuts wherever it might finish,
//! so that no trick takes much longer for their being tried.

use std::sync::Mutex;

use super::tally::Tally;
use crate::chance::Luck;
use crate::machine::Plan;
use crate::questions::luck::random_choice;
use crate::search::{Aim, Budget, Dive, Ledger, Pause, Question, Trouble, Walker};
use crate::shortcuts::Covered;
use crate::watch::{Progress, Watch};

/// The shortcuts have so many steps to themselves, which is about a twentieth of a second.
const HEAD_START: u64 = 1_500_000;

pub(super) struct Plain<'a> {
    dive: Dive<'a>,
    pub tally: Tally<'a>,
}

impl<'a> Plain<'a> {
    pub(super) fn new(plan: &'a Plan, hasty: bool, budget: &'a Budget) -> Self {
        let walker = Walker::new(plan, Aim::Prove, false);
        let ledger = Ledger::new(plan.program.code.len(), budget).with_trails();
        Self { dive: Dive::new(walker, ledger), tally: Tally::new(plan, hasty) }
    }

    /// Takes so many more `steps`, and gives what it covered if it has come to an end.
    pub(super) fn go(&mut self, steps: u64) -> Option<Result<Covered, Trouble>> {
        let walked = self.dive.go(&mut self.tally, steps).transpose()?;
        Some(Covered::after(
            walked.map(drop),
            &self.dive.walker,
            &self.dive.ledger,
            &mut self.tally,
        ))
    }
}

/// Knuth's estimate, from three random runs: the least steps that it would take, and its widest choice.
pub(super) fn size(plan: &Plan) -> (u64, u64) {
    let (mut walker, mut luck) = (Walker::new(plan, Aim::Prove, false), Luck::new(0));
    let (mut least, mut widest) = (u64::MAX, 0);
    for _ in 0..3 {
        let (mut table, mut choice, mut runs, mut steps) = (walker.start(), None, 1_u64, 0_u64);
        for _ in 0..200 {
            walker.stepper.scratch.refuel();
            let pause = walker.stride(&mut table, choice.as_deref());
            steps = steps.saturating_add(runs.saturating_mul(20 + walker.effort(&table)));
            let Pause::Fork(ref question @ Question::Ask(ref dilemma)) = pause else { break };
            let ways = walker.fork(&table, question.clone()).least_ways();
            // Runs merge at each round of `repeat any`.
            runs = if question.is_again() { 1 } else { runs.saturating_mul(ways) };
            (widest, choice) = (widest.max(ways), Some(random_choice(dilemma.clone(), &mut luck)));
        }
        least = least.min(steps);
    }
    (least, widest)
}

/// The watch of the shortcuts, which stops them if the plain search finishes first.
pub(super) struct Race<'a> {
    watch: &'a dyn Watch,
    /// The steps that the shortcuts may still take alone, and the search, unless it is hopeless.
    rival: Mutex<(u64, Option<Plain<'a>>, Option<Covered>)>,
}

impl<'a> Race<'a> {
    /// `plain` would take about so many `steps`.
    pub(super) fn new(plain: Option<Plain<'a>>, steps: u64, watch: &'a dyn Watch) -> Self {
        Self { watch, rival: Mutex::new((HEAD_START.max(steps / 4), plain, None)) }
    }

    pub(super) fn winner(self) -> Option<(Tally<'a>, Covered)> {
        let (_, plain, covered) = self.rival.into_inner().ok()?;
        plain.map(|plain| plain.tally).zip(covered)
    }
}

impl Watch for Race<'_> {
    fn carry_on(&self, progress: Progress<'_>) -> bool {
        let Ok(mut rival) = self.rival.lock() else { return false };
        let (start, plain, covered) = &mut *rival;
        *start = start.saturating_sub(progress.effort);
        if *start == 0 && covered.is_none() {
            // A table that is packed and merged takes about twice as long as one that is not.
            let went = plain
                .as_mut()
                .and_then(|it| it.go(2 * progress.effort).zip(Some(it.tally.endless)));
            match went {
                // The shortcuts can solve a loop that is too long to be followed.
                Some((Ok(all @ Covered { gave_up: None, .. }), None)) => *covered = Some(all),
                Some(_) => *plain = None,
                None => {}
            }
        }
        covered.is_none() && self.watch.carry_on(progress)
    }
}
