//! Following one table of real cards, step by step.

use super::moves::{Chosen, Stepper};
use super::outlook::Clue;
use super::plan::Plan;
use super::table::{Dilemma, Halt, Stop, Table};
use crate::language::{Expr, Instruction, Value};

pub(crate) struct Player<'a> {
    pub stepper: Stepper<'a>,
    pub table: Table,
    /// All that the performer has learned.
    pub clues: Vec<Clue>,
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

    pub(crate) fn step(&mut self, choice: Chosen) -> Result<(), Halt> {
        self.stepper.step(&mut self.table, choice)?;
        self.clues.extend(Clue::read_all(&self.stepper.clues));
        Ok(())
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
