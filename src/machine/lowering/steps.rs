//! From a program's steps to register code.

use super::expressions::{outer_loop, truth_sought};
use super::lowerer::{Label, Lowerer, NONE, ONE, ZERO};
use crate::language::{Act, Expr, Loop, Op, Program, Role, Source, Type, Value};
use crate::machine::code::{Code, Do, Effect};
use crate::machine::table::{Reg, Word, sort};
use crate::narrow::narrow;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form<'a> {
    Quick,
    /// Pauses as each step starts.
    Stepwise,
    /// Quick, but it pauses as each step starts from this one on.
    PausingFrom(usize),
    /// At each claim a run either goes on without it, or tests any one part of it and ends.
    InParts,
    /// Two walks go abreast: the steps at which each starts, and at which both are over.
    Abreast([usize; 3]),
    /// Pauses at this step, to put on masks. Each expression is worked out just after its step.
    Masked(usize, &'a [(usize, &'a Expr)]),
}

pub(crate) fn lower(program: &Program, constants: &[Value], form: Form) -> Code {
    let (steps, names) = (program.code.len(), program.names.len());
    let stepwise = form == Form::Stepwise;
    let (gate, early) =
        if let Form::Masked(at, early) = form { (Some(at), early) } else { (None, &[][..]) };
    let mut lowerer = Lowerer::new(names + early.len() + usize::from(gate.is_some()), steps + 1);
    lowerer.code.seen = gate.map(|_| narrow(names + early.len()));
    lowerer.stepwise = stepwise;
    lowerer.code.measured = program.measured.iter().map(|slot| narrow(*slot)).collect();
    let mut ends = vec![None; steps + 1];
    for (at, step) in program.code.iter().enumerate() {
        if let Act::NextRound { head, .. } = step.act {
            ends[head - 1] = Some(at);
        }
    }
    let (second, join) = (lowerer.label(), lowerer.label());
    // The last step of each open loop, the first register after its own, and whether the performer
    // knows of its rounds only by being told something in each.
    let mut open: Vec<(usize, Reg, bool)> = Vec::new();
    for (at, end) in ends.into_iter().enumerate() {
        lowerer.at = narrow(at);
        lowerer.land(narrow(at));
        lowerer.code.entries.push(lowerer.here());
        if let Form::Abreast(walks) = form {
            lowerer.go_abreast(at, walks, second, join);
        }
        if stepwise || gate == Some(at) || matches!(form, Form::PausingFrom(first) if at >= first) {
            lowerer.effect(Effect::Arrive, NONE, &[]);
        }
        let Some(step) = program.code.get(at) else { break };
        if let Some(end) = end {
            let heeded = program.code[end].role != Role::Performer
                && matches!(&program.code[at + 2].act, Act::Learn(it) if it.source == Source::Again);
            open.push((end, lowerer.top, heeded));
            lowerer.open_loop(program, at, end);
        }
        match &step.act {
            Act::Learn(learn) if learn.source != Source::Again => {
                open.iter().filter(|open| open.2).for_each(|open| lowerer.copy(open.1, ONE));
            }
            // A show may skip steps, so only a search holds the spectator to this.
            Act::NextRound { head, .. } if let Some((_, heard, true)) = open.last() => {
                let told = lowerer.label();
                if !stepwise {
                    lowerer.jump(Do::IfUnequal, &[*heard, ZERO], told);
                    lowerer.at = narrow(*head);
                    lowerer.effect(Effect::Unheard, NONE, &[]);
                    lowerer.at = narrow(at);
                }
                lowerer.land(told);
                lowerer.copy(*heard, ZERO);
            }
            _ => {}
        }
        let top = lowerer.top;
        lowerer.step(program, at, form);
        lowerer.top = top;
        for ((_, expr), reg) in early.iter().zip(narrow(names)..).filter(|it| it.0.0 == at) {
            lowerer.assign(expr, reg);
            lowerer.early.insert(*expr, reg);
        }
        if let Some((_, top, _)) = open.pop_if(|open| open.0 == at) {
            lowerer.leave_loop();
            lowerer.top = top;
        }
    }
    lowerer.code.masks_from = gate.map_or(usize::MAX, |gate| lowerer.code.entry(gate));
    lowerer.finish(constants)
}

impl Lowerer<'_> {
    /// The second walk starts at `start`, and both end at `join`.
    fn go_abreast(&mut self, at: usize, walks: [usize; 3], start: Label, join: Label) {
        let [first, second, last] = walks;
        if at == first {
            self.top = narrow(self.code.memory.changing);
            let [place, bookmark] = [self.temporary(), self.temporary()];
            self.copy(place, ZERO);
            self.jump(Do::Bookmark, &[], start).to = bookmark;
            (self.other, self.code.bookmark) = (Some([place, bookmark]), Some(bookmark));
        }
        let Some([_, bookmark]) = self.other else { return };
        // Whichever is under way, all that either uses still lies ahead.
        self.at = narrow(first);
        if at == second || at == last {
            // No number has bits as high as this.
            let past_all = self.constant(Word::new(sort::TRUTH, i64::MAX >> 4));
            self.give_way(past_all);
            self.jump(Do::Jump, &[], join);
            self.land(if at == last { join } else { start });
            self.top = narrow(self.code.memory.changing);
        }
        if at == last {
            self.load(bookmark, Word::NOTHING);
            (self.other, self.at) = (None, narrow(at));
        }
    }

    fn open_loop(&mut self, program: &Program, at: usize, end: usize) {
        let Act::NextRound { kind, .. } = program.code[end].act else { return };
        if let (Loop::Counted, Act::Branch { test, .. }) = (kind, &program.code[at + 1].act)
            && let [_, Expr { op: Op::Var(left), .. }] = test.expr.args[..]
        {
            return self.enter_loop(kind, narrow(left));
        }
        let counter = self.temporary();
        self.copy(counter, ZERO);
        self.enter_loop(kind, counter);
    }

    fn step(&mut self, program: &Program, at: usize, form: Form) {
        let (act, next) = (&program.code[at].act, narrow(at + 1));
        let counts = act.operands().iter().any(|operand| operand.expr.counts_a_pile());
        let in_parts = form == Form::InParts && act.is_claim();
        if in_parts {
            self.either_way(next);
        }
        match act {
            Act::Skip | Act::Direct(_) | Act::EnterLoop | Act::LeaveLoop => {}
            Act::Assign { slot, value, .. } => {
                let (name, kind) = (narrow(*slot), &value.kind);
                if kind.item().is_some() || matches!(kind, Type::Lookup(_) | Type::Text) {
                    let list = self.value(&value.expr);
                    self.emit(Do::Keep, name, &[list]);
                } else {
                    self.assign(&value.expr, name);
                }
                // Adding nothing checks that it is a number, and no mask.
                if program.measured.contains(slot) && *kind != Type::Truth {
                    self.emit(Do::Add, name, &[name, ZERO]);
                }
            }
            Act::Jump(to) if *to == at + 1 => {}
            Act::Jump(to) => _ = self.jump(Do::Jump, &[], narrow(*to)),
            Act::Branch { test, otherwise } => {
                return self.decide(&test.expr, counts, false, narrow(*otherwise));
            }
            Act::NextRound { head, kind } => {
                if let (Loop::While, None, Some(nest)) = (kind, self.other, self.nest) {
                    let rounds = self.code.nests[nest as usize].counter;
                    self.emit(Do::Round, rounds, &[rounds]);
                }
                self.jump(Do::Back, &[], narrow(*head));
            }
            Act::Move(card_move) => {
                let card_move = card_move.map(|operand| self.value(&operand.expr));
                self.emit(Do::Effect(Effect::Move), NONE, &[]).jump = narrow(self.code.moves.len());
                return self.code.moves.push(card_move);
            }
            Act::Choose { slot, .. } => {
                let lists = Vec::from_iter(act.operands().iter().map(|it| self.value(&it.expr)));
                return self.effect(Effect::Choose, narrow(*slot), &lists);
            }
            Act::Again { slot, .. } => self.effect(Effect::Again, narrow(*slot), &[]),
            Act::Menu { .. } => {
                self.effect(Effect::Menu, NONE, &[]);
                program.after(at).iter().for_each(|to| _ = self.jump(Do::IfTrue, &[], narrow(*to)));
            }
            Act::Learn(learn) => {
                let held = self.value(&learn.value.expr);
                learn.held.into_iter().for_each(|slot| self.copy(narrow(slot), held));
                return self.effect(Effect::Learn, narrow(learn.slot), &[held]);
            }
            Act::Say(patter) => {
                let gaps = patter.iter().filter(|piece| piece.expr.as_constant().is_none());
                gaps.for_each(|gap| self.with(&gap.expr, |_, _| {}));
            }
            Act::Expect { test, .. } => {
                self.jump(Do::Claim, &[], next);
                if in_parts {
                    return self.any_part(&test.expr, true);
                }
                self.decide(&test.expr, counts, true, next);
                return self.effect(Effect::Lose, NONE, &[]);
            }
            Act::Assume(test) => {
                self.decide(&test.expr, counts, true, next);
                return self.effect(Effect::Drop, NONE, &[]);
            }
            Act::Reveal(reveal) => {
                let named = reveal.method.as_ref().map(|method| self.value(&method.expr));
                // With nobody judging, a bare `reveal` still gives its secret, as one more clue.
                let past = self.label();
                self.jump(Do::Claim, &[], past);
                self.land(past);
                let secret = self.value(&reveal.secret.expr);
                self.effect(Effect::Reveal, NONE, &[secret, named.unwrap_or(NONE)]);
                if named.is_some() {
                    self.land(past);
                }
            }
        }
        if in_parts {
            self.effect(Effect::End, NONE, &[]);
        } else if counts {
            self.effect(Effect::Counted, NONE, &[]);
        }
    }

    /// Some runs jump to `label`, and the others go on.
    fn either_way(&mut self, label: Label) {
        let (way, ways) = (self.temporary(), [false, true].map(Value::Truth));
        let ways = self.value(&Expr::constant(Value::list(ways)));
        self.effect(Effect::Choose, way, &[ways]);
        self.jump(Do::IfTrue, &[way], label);
    }

    /// Each run tests one of the parts that must all be right for `claim` to be `wanted`, and ends.
    fn any_part(&mut self, claim: &Expr, wanted: bool) {
        match (&claim.op, claim.args.as_slice()) {
            (Op::Not, [claim]) => self.any_part(claim, !wanted),
            (op @ (Op::And | Op::Or), [left, right]) if wanted == (*op == Op::And) => {
                let other = self.label();
                self.either_way(other);
                self.any_part(left, wanted);
                self.land(other);
                self.any_part(right, wanted);
            }
            _ if !wanted && let Some((sought, list)) = truth_sought(claim) => {
                self.any_item(list, !sought)
            }
            _ => {
                let right = self.label();
                self.branch(claim, wanted, right);
                self.effect(Effect::Lose, NONE, &[]);
                self.land(right);
                self.effect(Effect::End, NONE, &[]);
            }
        }
    }

    /// The same, for a list that is written with `for`, and whose items must all be `wanted`.
    fn any_item(&mut self, list: &Expr, wanted: bool) {
        let Some((local, _, [among, test, result])) = outer_loop(list) else { return };
        let (among, size, item) = (self.value(among), self.temporary(), self.temporary());
        let none = self.label();
        self.emit(Do::Size, size, &[among]);
        self.jump(Do::IfEqual, &[size, ZERO], none);
        self.effect(Effect::Choose, item, &[among]);
        self.locals.insert(local, item);
        self.branch(test, false, none);
        match list.op {
            Op::Flatten => self.any_item(result, wanted),
            _ => self.any_part(result, wanted),
        }
        self.land(none);
        self.effect(Effect::End, NONE, &[]);
    }

    /// Jumps to `label` if `test` is `when`, once the performer has taken in what it `counts`.
    fn decide(&mut self, test: &Expr, counts: bool, when: bool, label: Label) {
        if !counts {
            return self.branch(test, when, label);
        }
        let truth = self.value(test);
        self.effect(Effect::Counted, NONE, &[]);
        self.jump(if when { Do::IfTrue } else { Do::IfFalse }, &[truth], label);
    }
}
