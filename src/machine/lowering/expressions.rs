//! From expressions to register code.

use std::ptr::from_ref;

use itertools::Itertools;

use super::lowerer::{Label, Lowerer, NONE, ONE, ZERO};
use crate::language::{Expr, Loop, Op, Slot, Value};
use crate::machine::code::{Do, Effect};
use crate::machine::table::{Reg, Word, sort};
use crate::narrow::narrow;

type Sink<'s, 'a> = &'s mut dyn FnMut(&mut Lowerer<'a>, Reg);

impl<'a> Lowerer<'a> {
    /// A register that holds the value of `expr`, and must not be written.
    pub(crate) fn value(&mut self, expr: &Expr) -> Reg {
        let known = match (&expr.op, self.names) {
            (Op::Const(value), _) => self.store(value),
            (Op::Var(slot), Some(names)) => self.store(&names(*slot)),
            (Op::Var(slot), None) => {
                if self.stepwise {
                    self.emit(Do::Known, NONE, &[narrow(*slot)]);
                }
                return narrow(*slot);
            }
            (Op::Local(local), _) if let Some(reg) = self.locals.get(local) => return *reg,
            (Op::Local(_), _) => Word::NOTHING,
            _ => {
                let to = self.temporary();
                self.into(expr, to);
                return to;
            }
        };
        if known == Word::NOTHING {
            self.emit(Do::Known, NONE, &[NONE]);
        }
        self.constant(known)
    }

    /// Like `into`, for a register that `expr` may read, and that a halt must leave as it was.
    pub(crate) fn assign(&mut self, expr: &Expr, to: Reg) {
        if simple(&expr.op).is_some() && !is_fused(expr) {
            return self.into(expr, to);
        }
        self.with(expr, |lowerer, value| lowerer.copy(to, value));
    }

    /// Hands a register with the value of `expr` to `use_it`, and then frees it.
    pub(crate) fn with(&mut self, expr: &Expr, use_it: impl FnOnce(&mut Self, Reg)) {
        let (top, value) = (self.top, self.value(expr));
        use_it(self, value);
        self.top = top;
    }

    fn into(&mut self, expr: &Expr, to: Reg) {
        let top = self.top;
        match (&expr.op, expr.args.as_slice()) {
            _ if let Some(&early) = self.early.get(&from_ref(expr)) => self.copy(to, early),
            (Op::Const(_) | Op::Var(_) | Op::Local(_), _) => self.assign(expr, to),
            (Op::Not | Op::And | Op::Or | Op::Equal | Op::Less | Op::LessOrEqual, _) => {
                self.either(expr, &mut |lowerer, way| lowerer.load(to, Word::truth(way)));
            }
            (Op::If, [test, then, otherwise]) => self.either(test, &mut |lowerer, way| {
                lowerer.into(if way { then } else { otherwise }, to);
            }),
            (Op::Function, steps) => self.function(steps, to),
            (Op::Cards { unordered: flag } | Op::PileSize { seen: flag }, [pile]) => {
                let does = if let Op::Cards { .. } = expr.op { Do::Cards } else { Do::PileSize };
                let args = [self.value(pile), self.constant(Word::truth(*flag))];
                self.emit(does, to, &args);
            }
            (Op::Join | Op::Name, parts) => {
                let (parts, named) = match parts {
                    [_, tongue] if expr.op == Op::Name => (&parts[..1], self.value(tongue)),
                    _ => (parts, self.constant(Word::truth(expr.op == Op::Name))),
                };
                self.load(to, Word::boxed(sort::TEXT, 0, 0));
                let join = |this: &mut Self, part| _ = this.emit(Do::Join, to, &[to, part, named]);
                parts.iter().for_each(|part| self.with(part, join));
            }
            (Op::Mod, [total, divisor]) if is_fused(expr) => self.total(total, to, Some(divisor)),
            _ if is_total(expr) => self.total(expr, to, None),
            (Op::In, [sought, list]) if is_fused(expr) => {
                let sought = self.value(sought);
                self.load(to, Word::FALSE);
                self.each(list, true, &mut |lowerer, item| {
                    let other = lowerer.label();
                    lowerer.jump(Do::IfUnequal, &[item, sought], other);
                    lowerer.load(to, Word::TRUE);
                    lowerer.land(other);
                });
            }
            // Classes go by the answer for the whole list. So the card is read first, or its pool would
            // answer for some of the faces and its class for the others.
            (Op::In, [card, list]) if list.is_written_faces() => {
                let args = [self.value(card), self.value(list), self.constant(Word::TRUE)];
                self.emit(Do::In, to, &args);
            }
            // Only the best so far is kept, so that more tables are alike.
            (op @ (Op::Min | Op::Max), [list]) if is_loop(list) => {
                let [best, better, bulk] = [(); 3].map(|()| self.temporary());
                let does = simple(op).unwrap_or(Do::Min);
                self.emit(Do::Empty, best, &[]);
                self.each(list, true, &mut |lowerer, item| {
                    lowerer.copy(bulk, ZERO);
                    lowerer.emit(Do::Push, best, &[best, item, bulk]);
                    lowerer.emit(does, better, &[best]);
                    lowerer.emit(Do::Empty, best, &[]);
                    lowerer.copy(bulk, ZERO);
                    lowerer.emit(Do::Push, best, &[best, better, bulk]);
                });
                self.emit(does, to, &[best]);
            }
            (op @ (Op::Set | Op::Sorted), [list]) if is_loop(list) => {
                let bag = self.temporary();
                self.collect(list, bag, true);
                self.emit(simple(op).unwrap_or(Do::Set), to, &[bag]);
            }
            (op, args) if let Some(does) = simple(op).filter(|_| !is_loop(expr)) => {
                let args: Vec<Reg> = args.iter().map(|arg| self.value(arg)).collect();
                if does == Do::At {
                    self.give_way(args[1]);
                }
                self.emit(does, to, &args);
            }
            _ => self.collect(expr, to, false),
        }
        self.top = top;
    }

    /// With a `divisor`, only the remainder is kept at each round, so that more tables are alike.
    fn total(&mut self, total: &Expr, to: Reg, divisor: Option<&Expr>) {
        let divisor = divisor.map(|divisor| self.value(divisor));
        self.copy(to, ZERO);
        self.each(&total.args[0], true, &mut |lowerer, item| {
            match total.op {
                Op::Count => lowerer.emit(Do::Tally, to, &[to, item]),
                Op::Size => lowerer.emit(Do::Add, to, &[to, ONE]),
                Op::Sum => lowerer.emit(Do::Total, to, &[to, item]),
                _ => lowerer.emit(Do::Xor, to, &[to, item]),
            };
            divisor.into_iter().for_each(|by| _ = lowerer.emit(Do::Mod, to, &[to, by]));
        });
        // Whether a total fits must not depend on the order.
        self.emit(Do::Add, to, &[to, ZERO]);
    }

    /// Builds a list that is written out, or written with `for`.
    fn collect(&mut self, list: &Expr, to: Reg, any_order: bool) {
        let (bulk, bag) = (self.temporary(), self.constant(Word::truth(any_order)));
        self.copy(bulk, ZERO);
        self.emit(Do::Empty, to, &[bag]);
        let mut push = |lowerer: &mut Self, item| _ = lowerer.emit(Do::Push, to, &[to, item, bulk]);
        match list.op {
            Op::List => list.args.iter().for_each(|item| self.with(item, push)),
            _ => self.each(list, any_order, &mut push),
        }
    }

    /// Hands each item of `list` to `sink`, without making the list if it is written with `for`.
    fn each(&mut self, list: &Expr, any_order: bool, sink: Sink<'_, 'a>) {
        let Some((local, unordered, [among, test, result])) = outer_loop(list) else {
            return self.walk(list, any_order, false, sink);
        };
        self.walk(among, any_order, unordered, &mut |lowerer, item| {
            let (skip, outer) = (lowerer.label(), lowerer.locals.insert(local, item));
            lowerer.branch(test, false, skip);
            match list.op {
                Op::Flatten => lowerer.each(result, any_order, sink),
                _ => lowerer.with(result, &mut *sink),
            }
            lowerer.land(skip);
            lowerer.locals.remove(&local);
            lowerer.locals.extend(outer.map(|outer| (local, outer)));
        });
    }

    /// A loop over the items of `list`. With `faces`, it takes nothing from a card but its face.
    fn walk(&mut self, list: &Expr, any_order: bool, faces: bool, body: Sink<'_, 'a>) {
        let (top, rest, item) = (self.top, self.temporary(), self.temporary());
        let args = [self.value(list), self.constant(Word::truth(any_order))];
        self.emit(Do::Begin, rest, &args);
        if faces && self.names.is_none() {
            self.effect(Effect::Faces, rest, &[rest]);
        }
        let (round, next) = (self.label(), self.label());
        self.jump(Do::Jump, &[], next);
        self.enter_loop(Loop::Counted, rest);
        self.land(round);
        body(self, item);
        self.land(next);
        self.jump(Do::Next, &[rest], round).to = item;
        self.leave_loop();
        self.top = top;
    }

    /// Lowers one way for when `test` is true, and one for when it is false.
    fn either(&mut self, test: &Expr, way: &mut dyn FnMut(&mut Self, bool)) {
        let (otherwise, end) = (self.label(), self.label());
        self.branch(test, false, otherwise);
        way(self, true);
        let jump = self.here();
        self.jump(Do::Jump, &[], end);
        self.land(otherwise);
        way(self, false);
        if self.here() == jump + 1 {
            self.code.instrs.pop();
            self.code.places.pop();
            self.land(otherwise);
        }
        self.land(end);
    }

    /// Jumps to `label` if `test` is `when`.
    pub(crate) fn branch(&mut self, test: &Expr, when: bool, label: Label) {
        let top = self.top;
        match (&test.op, test.args.as_slice()) {
            (Op::Const(Value::Truth(truth)), _) if *truth != when => {}
            (Op::Not, [test]) => self.branch(test, !when, label),
            (op @ (Op::And | Op::Or), [left, right]) => {
                let (settles, past) = (*op == Op::Or, self.label());
                self.branch(left, settles, if settles == when { label } else { past });
                self.branch(right, when, label);
                self.land(past);
            }
            (op @ (Op::Equal | Op::Less | Op::LessOrEqual), [left, right]) => {
                let (left, right) = (self.value(left), self.value(right));
                let (does, args) = match op {
                    Op::Equal => (if when { Do::IfEqual } else { Do::IfUnequal }, [left, right]),
                    Op::Less => (if when { Do::IfLess } else { Do::IfNotLess }, [left, right]),
                    _ => (if when { Do::IfNotLess } else { Do::IfLess }, [right, left]),
                };
                self.jump(does, &args, label);
            }
            _ => {
                let truth = self.value(test);
                self.jump(if when { Do::IfTrue } else { Do::IfFalse }, &[truth], label);
            }
        }
        self.top = top;
    }

    fn function(&mut self, steps: &[Expr], to: Reg) {
        let (mut open, mut own, end) = (Vec::from_iter(steps), Vec::new(), self.label());
        let outer = (std::mem::replace(&mut self.returns, (to, end)), self.locals.clone());
        while let Some(step) = open.pop() {
            own.extend(if let Op::Store(local) = step.op { Some(local) } else { None });
            open.extend(step.args.iter().filter(|arg| arg.op.is_statement()));
        }
        let own = own.into_iter().unique().map(|local| (local, self.temporary())).collect_vec();
        self.locals.extend(own);
        for (at, step) in steps.iter().enumerate() {
            match step.op {
                Op::Return if at + 1 == steps.len() => self.into(&step.args[0], to),
                _ => self.statement(step),
            }
        }
        self.land(end);
        (self.returns, self.locals) = outer;
    }

    fn statement(&mut self, step: &Expr) {
        match (&step.op, step.args.as_slice()) {
            (Op::Store(local), [value]) => self.assign(value, self.locals[local]),
            (Op::When, [test, then, otherwise]) => self.either(test, &mut |lowerer, way| {
                lowerer.statement(if way { then } else { otherwise });
            }),
            (Op::While, [test, body]) => {
                let (rounds, head, end) = (self.temporary(), self.label(), self.label());
                self.copy(rounds, ZERO);
                self.enter_loop(Loop::While, rounds);
                self.land(head);
                self.branch(test, false, end);
                self.statement(body);
                self.emit(Do::Add, rounds, &[rounds, ONE]);
                self.jump(Do::Back, &[], head);
                self.leave_loop();
                self.land(end);
                self.top = rounds;
            }
            (Op::For(local), [among, body]) => {
                self.walk(among, false, false, &mut |lowerer, item| {
                    lowerer.locals.insert(*local, item);
                    lowerer.statement(body);
                });
            }
            (Op::Return, [value]) => {
                let (to, end) = self.returns;
                self.into(value, to);
                self.jump(Do::Jump, &[], end);
            }
            (_, steps) => steps.iter().for_each(|step| self.statement(step)),
        }
    }
}

/// If `list` is written with one `for` or more: the first one's name, whether it takes only faces in
/// any order, and its items, test and result.
pub(super) fn outer_loop(list: &Expr) -> Option<(Slot, bool, &[Expr; 3])> {
    match &list.op {
        Op::Each { local, unordered } => Some((*local, *unordered, list.args.first_chunk()?)),
        Op::Flatten if list.args[0].op == Op::Flatten => None,
        Op::Flatten => outer_loop(&list.args[0]).filter(|(.., [.., result])| is_loop(result)),
        _ => None,
    }
}

fn is_loop(list: &Expr) -> bool {
    outer_loop(list).is_some()
}

/// What `expr` looks for and where, if it looks for true or false in a list written with `for`.
pub(super) fn truth_sought(expr: &Expr) -> Option<(bool, &Expr)> {
    let [Expr { op: Op::Const(Value::Truth(sought)), .. }, list] = &*expr.args else { return None };
    (expr.op == Op::In && is_loop(list)).then_some((*sought, list))
}

/// Whether `expr` is worked out round by round, in its own register.
fn is_fused(expr: &Expr) -> bool {
    match (&expr.op, expr.args.as_slice()) {
        (Op::Mod, [total, Expr { op: Op::Const(Value::Number(1..1000)), .. }]) => {
            is_total(total) && total.op != Op::XorAll
        }
        _ => is_total(expr) || is_loop(expr) || truth_sought(expr).is_some(),
    }
}

fn is_total(expr: &Expr) -> bool {
    matches!(expr.op, Op::Count | Op::Sum | Op::XorAll)
        || (expr.op == Op::Size && is_loop(&expr.args[0]))
}

/// The one instruction that does `op` to the values of its parts, if there is one.
fn simple(op: &Op) -> Option<Do> {
    macro_rules! alike {
        ($($name:ident)+) => {
            match op { $(Op::$name => Some(Do::$name),)+ _ => None }
        };
    }
    alike!(
        Add Subtract Multiply Divide Mod Power Xor Times At Locate FaceUp Value Rank Suit Colour
        MakeCard Worth Faces Is In Position Range Append Flatten Index Replace LookUp Enter Keys Size
        Reverse Sorted Set Min Max Letters Characters
    )
}
