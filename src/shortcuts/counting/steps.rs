//! Taking the last steps of a trick, for every deal at once.

use std::collections::BTreeMap;

use super::diagram::{EMPTY, NO, NOTHING, Node, Snag, Worked, YES, fits};
use super::rewording::starts_adding_up;
use super::terms::{Counter, List, Term};
use crate::language::{Act, Op, Program, Reveal, Slot, Value, limits};
use crate::machine::Table;
use crate::search::End;

/// The end of the runs for which [`Counter::play`] gives `ending`. Their measures go on `table`.
pub(super) fn ended(ending: &[Value], table: &mut Table, program: &Program) -> Worked<End> {
    let [Value::Truth(won), dropped, measures @ ..] = ending else { return Err(Snag::Unfit) };
    program.measured.iter().zip(measures).for_each(|(slot, value)| table.set_name(*slot, value));
    match dropped {
        _ if *won => Ok(End::Won),
        Value::Truth(dropped) => Ok(if *dropped { End::Dropped } else { End::Lost }),
        _ => Err(Snag::Unfit),
    }
}

impl Counter<'_, '_> {
    /// Gives a list: whether the run is won, whether it is dropped, and each measure.
    pub(super) fn play(&mut self, reached: &mut [bool]) -> Worked {
        let (program, mut rounds, mut dropped) = (&self.stepper.plan.program, 0, NO);
        // The earliest step goes first, so that deals which part at a branch meet again after it.
        let mut waiting = BTreeMap::from([(self.deal.table.at, YES)]);
        while let Some((at, when)) = waiting.pop_first().filter(|it| it.0 < program.code.len()) {
            rounds += u32::from(matches!(program.code[at].act, Act::NextRound { .. }));
            fits(rounds < limits::WHILE_ROUNDS)?;
            let test = self.under((when, YES), |it| it.take(at, &mut dropped, &mut reached[at]))?;
            for (next, way) in program.after(at).into_iter().zip([YES, NO]) {
                let going = self.diagram.when(test, way, when, NO)?;
                if going == when || self.diagram.may_be(going)? {
                    let others = waiting.entry(next).or_insert(NO);
                    *others = self.diagram.either(going, YES, *others)?;
                }
            }
        }
        let mut parts = vec![self.going, dropped];
        for slot in &program.measured {
            parts.push(self.name(*slot).and_then(|measure| self.whole(&measure))?);
        }
        parts.chunks(2).try_fold(EMPTY, |list, two| {
            self.diagram.map_values([list, two[0], two[two.len() - 1]], &|[list, a, b]| {
                Some(Value::list(list.items().iter().chain([a, b]).cloned()))
            })
        })
    }

    fn reach(&mut self, reached: &mut bool) -> Worked<()> {
        let here = if *reached { YES } else { self.live(YES)? };
        let mut outcomes = || self.deal.chances(self.diagram, here);
        *reached = here == YES || outcomes()?.iter().any(|outcome| outcome.0 == YES);
        Ok(())
    }

    /// Takes a step. Gives the test of a branch, and otherwise `YES`.
    fn take(&mut self, at: usize, dropped: &mut Node, reached: &mut bool) -> Worked {
        let program = &self.stepper.plan.program;
        match &program.code[at].act {
            Act::Branch { test, .. } => return self.node(&test.expr),
            Act::Assign { slot, value, .. }
                if let (Op::Index, [list, place]) = (&value.expr.op, &value.expr.args[..])
                    && starts_adding_up(program, at) =>
            {
                let list = Term::Many(List { mixed: false, ..self.items(list)? });
                let item = self.node(place).and_then(|place| self.index(&list, place))?;
                self.assign(*slot, &item)?;
            }
            act @ (Act::Assign { .. } | Act::Learn(_)) => {
                let term = self.term(&act.operands()[0].expr)?;
                act.writes().into_iter().try_for_each(|slot| self.assign(slot, &term))?;
            }
            Act::Assume(test) => {
                let test = self.node(&test.expr)?;
                let more = self.diagram.is(test, NO).and_then(|is_false| self.live(is_false))?;
                *dropped = self.diagram.either(more, YES, *dropped)?;
                self.stop_at(test, NO)?;
            }
            Act::Expect { test, .. } => self.reach(reached).and(self.claim(&test.expr))?,
            Act::Reveal(Reveal { secret, method, .. }) => {
                let named = self.node(&method.as_ref().ok_or(Snag::Unfit)?.expr)?;
                self.reach(reached)?;
                let inputs = [named, self.node(&secret.expr)?];
                self.machine(&Op::Equal, &inputs).and_then(|right| self.stop_at(right, NO))?;
            }
            act => act.operands().iter().try_for_each(|it| self.term(&it.expr).map(drop))?,
        }
        Ok(YES)
    }

    fn assign(&mut self, slot: Slot, term: &Term) -> Worked<()> {
        // A measure is read even after its run has stopped.
        let is_measured = self.stepper.plan.program.measured.contains(&slot);
        let when = if is_measured { self.live(YES)? } else { self.on_path(0, YES)? };
        let term = match self.name(slot)? {
            Term::One(NOTHING) if !is_measured => term.clone(),
            // Among the parts of a total, a measure that was never made would count as 0.
            Term::One(old) if is_measured && when != YES => {
                Term::One(self.whole(term).and_then(|new| self.diagram.either(when, new, old))?)
            }
            old => self.merge(when, term, &old)?,
        };
        self.names.insert(slot, term);
        Ok(())
    }
}
