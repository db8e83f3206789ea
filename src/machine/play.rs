//! Following one table of real cards, step by step.

use super::moves::Stepper;
use super::outlook::Clue;
use super::plan::Plan;
use super::table::{Choice, Dilemma, Halt, Stop, Table};
use crate::chance::Luck;
use crate::language::{Expr, Instruction, Leaning, Value};

pub(crate) struct Player<'a> {
    pub stepper: Stepper<'a>,
    pub table: Table,
    /// All that the performer has learned.
    pub clues: Vec<Clue>,
}

/// A seed must give the same run in every release, so what is drawn here never changes.
pub(crate) fn random_choice(dilemma: Dilemma, luck: &mut Luck) -> Choice {
    let option = match dilemma {
        Dilemma::One(of) => luck.below(of),
        Dilemma::Again => usize::from(luck.below(4) > 0),
        Dilemma::Leaning(of, Leaning::Halfway) => (1..of).map(|_| luck.below(2)).sum(),
        Dilemma::Leaning(of, Leaning::Stopping([stops, tries])) => {
            (1..of).take_while(|_| luck.below(tries as usize) >= stops as usize).count()
        }
        Dilemma::Leaning(_, Leaning::Weights(weights)) => {
            let (drawn, mut passed) = (luck.below(weights.iter().sum::<u32>() as usize), 0);
            let is_past = |weight: &u32| {
                passed += *weight as usize;
                passed > drawn
            };
            weights.iter().position(is_past).unwrap_or(0)
        }
        Dilemma::Some { of, take } | Dilemma::Order { of, take } => {
            let mut places = Choice::from_vec((0..of).collect());
            luck.shuffle(&mut places);
            places.truncate(take);
            if let Dilemma::Some { .. } = dilemma {
                places.sort_unstable();
            }
            return places;
        }
    };
    Choice::from_slice(&[option])
}

impl<'a> Player<'a> {
    pub(crate) fn new(plan: &'a Plan) -> Self {
        let stepper = Stepper::new(plan);
        Self { table: plan.table_for(stepper.code), stepper, clues: Vec::new() }
    }

    /// The next step, unless the trick is over.
    pub(crate) fn next(&self) -> Option<&'a Instruction> {
        self.stepper.plan.program.code.get(self.table.at)
    }

    pub(crate) fn value(&mut self, expr: &Expr) -> Option<Value> {
        self.stepper.scratch.counted.clear();
        self.stepper.value(&self.table, expr).ok()
    }

    /// The value of `expr`, with faces in place of the very cards.
    pub(crate) fn faces(&mut self, expr: &Expr) -> Option<Value> {
        let value = self.value(expr).filter(|value| self.stepper.can_say(value))?;
        self.table.faces(&value).ok()
    }

    pub(crate) fn step(&mut self, choice: Option<&[usize]>) -> Result<(), Halt> {
        self.stepper.step(&mut self.table, choice)?;
        self.clues.extend(Clue::read_all(&self.stepper.clues));
        Ok(())
    }

    /// Takes the next step, with `luck` to make any choice.
    pub(crate) fn step_by(&mut self, luck: &mut Luck) -> Result<(), Stop> {
        match self.step(None).map_err(|halt| *halt) {
            Err(Stop::Ask(ask)) => self.step(Some(&random_choice(ask, luck))).map_err(|halt| *halt),
            taken => taken,
        }
    }

    /// Plays on to the next choice, if the run gets to one.
    pub(crate) fn next_dilemma(&mut self) -> Option<Dilemma> {
        loop {
            self.next()?;
            if let Err(halt) = self.step(None) {
                return if let Stop::Ask(dilemma) = *halt { Some(dilemma) } else { None };
            }
        }
    }
}
