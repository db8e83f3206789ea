//! Taking steps until a run forks or ends. Every driver that explores is built on this.

use super::crib::crib_entry;
use super::fork::Fork;
use super::{Clue, Plan, Stepper, Stop, Table};
use crate::language::{Value, limits};

/// What a walk is for.
#[derive(Clone, Default)]
pub(super) enum Aim {
    #[default]
    Prove,
    /// Like a proof, but only of the runs in which the performer learns just this.
    ProveGiven(Vec<u8>),
    /// Ends at the marked steps, with what to look up there.
    Crib(Vec<bool>),
    /// Ends whenever the performer learns something.
    Listen,
}

pub(super) enum End {
    Won,
    Lost,
    Dropped,
    Endless,
    Refused(String),
    Heard(Vec<Clue>),
    /// The packed key of a crib's row, and its answer.
    Entry(Vec<u8>, Value),
}

pub(super) enum Pause {
    Fork(Fork),
    End(End),
}

pub(super) struct Walker<'a> {
    pub stepper: Stepper<'a>,
    aim: Aim,
    /// Whether the last walk finished any step.
    pub moved_on: bool,
}

impl<'a> Walker<'a> {
    pub(super) fn new(plan: &'a Plan, aim: Aim, reduce: bool) -> Self {
        let mut stepper = Stepper::new(plan);
        stepper.lazy = reduce.then(|| plan.outlook());
        stepper.judging = !matches!(aim, Aim::Listen);
        Self { stepper, aim, moved_on: false }
    }

    /// Another walker with the same aim, for another thread.
    pub(super) fn twin(&self) -> Self {
        Self::new(self.stepper.plan, self.aim.clone(), self.stepper.lazy.is_some())
    }

    /// How much work the last walk took, with the copying of its table.
    pub(super) fn effort(&self) -> u64 {
        limits::RUN_STEPS - self.stepper.scratch.fuel + self.stepper.plan.start.effort()
    }

    /// Walks on from `table`, first going the way at which `fork` stands.
    pub(super) fn walk(&mut self, table: &mut Table, fork: Option<&Fork>) -> Pause {
        self.stepper.scratch.fuel = limits::RUN_STEPS;
        self.moved_on = false;
        let mut pause = self.stride(table, fork);
        loop {
            match pause {
                Pause::Fork(fork) if fork.has_one_way() => pause = self.stride(table, Some(&fork)),
                _ => return pause,
            }
        }
    }

    fn stride(&mut self, table: &mut Table, fork: Option<&Fork>) -> Pause {
        let plan = self.stepper.plan;
        let mut choice = fork.and_then(|fork| fork.go(&mut self.stepper, table));
        let halt = loop {
            if table.at == plan.program.code.len() {
                return Pause::End(End::Won);
            }
            if matches!(&self.aim, Aim::Crib(points) if points[table.at]) {
                match crib_entry(&mut self.stepper, table) {
                    Ok((key, answer)) => return Pause::End(End::Entry(key, answer)),
                    Err(halt) => break halt,
                }
            }
            if let Err(halt) = self.stepper.step(table, choice.take()) {
                break halt;
            }
            self.moved_on = true;
            if !self.stepper.clues.is_empty()
                && let Some(end) = self.hear(table)
            {
                return Pause::End(end);
            }
        };
        Pause::End(match *halt {
            Stop::Ask(dilemma) => return Pause::Fork(Fork::choice(dilemma)),
            Stop::Need(need) => {
                match Fork::need(need, table, &plan.outlook().ahead(table.at).classes) {
                    Some(fork) => return Pause::Fork(fork),
                    None => End::Refused("this step cannot be worked out".into()),
                }
            }
            Stop::Fail(_) => End::Lost,
            Stop::Dropped => End::Dropped,
            Stop::Endless => End::Endless,
            Stop::Refuse(reason) => End::Refused(reason),
            Stop::Unset | Stop::Return => End::Refused("a name here has no value yet".into()),
        })
    }

    fn hear(&mut self, table: &mut Table) -> Option<End> {
        if let Aim::Listen = self.aim {
            return Some(End::Heard(self.stepper.clues.clone()));
        }
        if self.stepper.plan.outlook().ahead(table.at).remembers {
            self.stepper.clues.iter().for_each(|clue| clue.write(&mut table.heard));
        }
        matches!(&self.aim, Aim::ProveGiven(heard) if !heard.starts_with(&table.heard))
            .then_some(End::Dropped)
    }
}
