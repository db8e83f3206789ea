//! Obeying a function for every deal at once. Both ways of a test are taken, and their names are joined.

use rustc_hash::FxHashMap;

use super::diagram::{NO, NOTHING, Node, Snag, Worked, YES, fits};
use super::rewording::{adds_up, asked_of_each};
use super::terms::{Counter, Term};
use crate::language::{Expr, Op, Slot, Value};

/// The most rounds of a `while` in a function.
const MOST_ROUNDS: usize = 300;

#[derive(Default)]
struct Call {
    /// Where the tests that the function has made start in the path.
    base: usize,
    /// Where it has returned, and what. The earlier comes first.
    returns: Vec<(Node, Term)>,
    /// So few runs are left that it is worth asking whether any comes to a step.
    is_rare: bool,
}

/// Whether `expr` is a value or a step that can give nothing but false, and changes no `outer` name.
fn only_denies(expr: &Expr, outer: &FxHashMap<Slot, Term>) -> bool {
    match (&expr.op, expr.args.as_slice()) {
        (Op::If | Op::When | Op::For(_), [_, rest @ ..]) | (Op::Sequence | Op::Return, rest) => {
            rest.iter().all(|part| only_denies(part, outer))
        }
        (Op::Store(local), _) => !outer.contains_key(local),
        (op, _) => *op == Op::Const(Value::Truth(false)),
    }
}

impl Counter<'_, '_> {
    pub(super) fn function(&mut self, steps: &[Expr]) -> Worked<Term> {
        let (outer, base) = (self.locals.clone(), self.path.len());
        let mut call = Call { base, ..Call::default() };
        steps.iter().try_for_each(|step| self.obey(step, &mut call))?;
        self.path.truncate(base);
        self.locals = outer;
        let last = call.returns.pop().map_or(Term::One(NOTHING), |last| last.1);
        call.returns.iter().rev().try_fold(last, |later, (when, it)| self.merge(*when, it, &later))
    }

    /// Stops the runs in which `claim` is false. To break is to lose as well, so the steps of a function
    /// that can only deny it are put off, and then taken for just the runs that are left.
    pub(super) fn claim(&mut self, claim: &Expr) -> Worked<()> {
        match claim.op {
            Op::And => return claim.args.iter().try_for_each(|part| self.claim(part)),
            _ if let Some(simpler) = asked_of_each(claim) => return self.claim(&simpler),
            Op::Function if !claim.any(&|part| part.op == Op::While) => {}
            _ => return self.node(claim).and_then(|it| self.stop_at(it, NO)).map(drop),
        }
        let (outer, mut put_off) = ((self.locals.clone(), self.path.clone()), Vec::new());
        let mut call = Call { base: self.path.len(), ..Call::default() };
        for step in &claim.args {
            match !matches!(step.op, Op::Store(_)) && only_denies(step, &self.locals) {
                true => put_off.push((step, (self.locals.clone(), self.path.clone()))),
                false => self.obey(step, &mut call)?,
            }
        }
        (self.locals, self.path) = outer.clone();
        let holds = call.returns.iter().rev().try_fold(NO, |later, (when, value)| {
            self.whole(value).and_then(|value| self.diagram.either(*when, value, later))
        })?;
        self.stop_at(holds, NO)?;
        self.going = self.diagram.both(self.diagram.possible.0, self.going)?;
        for (step, then) in put_off {
            (self.locals, self.path) = then;
            let mut call = Call { base: self.path.len(), is_rare: true, ..Call::default() };
            if !self.can_come(YES)? {
                break;
            }
            self.obey(step, &mut call)?;
            self.path.truncate(call.base - call.returns.len());
            call.returns.iter().try_for_each(|(when, _)| self.stop_at(*when, YES).map(drop))?;
        }
        (self.locals, self.path) = outer;
        Ok(())
    }

    /// Whether `test` may be true for some run that comes to the work in hand.
    fn can_come(&mut self, test: Node) -> Worked<bool> {
        self.live(test).and_then(|live| self.diagram.may_be(live))
    }

    /// Obeys `steps[0]` where `test` is true and any second where it is false, and joins their names.
    fn obey_when(&mut self, test: Node, steps: &[Expr], call: &mut Call) -> Worked<()> {
        let (before, mut after) = (self.locals.clone(), Vec::new());
        for (way, when) in [YES, NO].into_iter().enumerate() {
            let may_be = test == when || self.diagram.value(test).is_none();
            if let Some(step) = steps.get(way).filter(|_| may_be)
                && (!call.is_rare || when == NO || self.can_come(test)?)
            {
                self.under((test, when), |counter| counter.obey(step, call))?;
            }
            after.push(std::mem::replace(&mut self.locals, before.clone()));
        }
        for local in before.into_keys() {
            let joined = self.merge(test, &after[0][&local], &after[1][&local])?;
            self.locals.insert(local, joined);
        }
        Ok(())
    }

    fn obey(&mut self, step: &Expr, call: &mut Call) -> Worked<()> {
        match (&step.op, step.args.as_slice()) {
            _ if call.returns.last().is_some_and(|last| last.0 == YES) => {}
            (Op::Store(local), [value]) => {
                _ = self.term(value).map(|it| self.locals.insert(*local, it))?
            }
            (Op::Return, [value]) => {
                let (value, when) = (self.term(value)?, self.on_path(call.base, YES)?);
                // All that follows is done only where it has not returned.
                self.path.insert(call.base, (when, NO));
                call.base += 1;
                call.returns.push((when, value));
            }
            (Op::When, [test, ways @ ..]) => {
                self.node(test).and_then(|it| self.obey_when(it, ways, call))?
            }
            (Op::For(local), [among, body @ ..]) => {
                let list = self.items(among)?;
                fits(!list.mixed || adds_up(*local, &body[0]))?;
                for (present, item) in list.items.iter().cloned() {
                    self.locals.insert(*local, item);
                    self.obey_when(present, body, call)?;
                }
            }
            (Op::While, [test, body @ ..]) => {
                for _ in 0..MOST_ROUNDS {
                    let test = self.node(test)?;
                    if !self.can_come(test)? {
                        return Ok(());
                    }
                    self.obey_when(test, body, call)?;
                }
                return Err(Snag::Unfit);
            }
            (_, steps) => steps.iter().try_for_each(|step| self.obey(step, call))?,
        }
        Ok(())
    }
}
