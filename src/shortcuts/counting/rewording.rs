//! Other ways to put a question, which tell fewer deals apart.

use crate::language::{Act, Expr, Loop, Op, Program, Slot, Value};

/// Whether every name that outlives a round is only added to, and otherwise never read. The `changes`
/// are those names, each with its new value, and `others` is all else that a round works out.
fn only_adds(changes: &[(Op, &Expr)], others: &[&Expr]) -> bool {
    let is_free = |expr: &Expr| !expr.any(&|part| changes.iter().any(|it| it.0 == part.op));
    let adds = |(name, value): &(Op, &Expr)| {
        let mut total = *value;
        while matches!(total.op, Op::Add | Op::Subtract) && is_free(&total.args[1]) {
            total = &total.args[0];
        }
        total.op == *name
    };
    changes.iter().all(adds) && others.iter().copied().all(is_free)
}

/// For the `body` of a function's loop over `item`. Locals are numbered as they are made.
pub(super) fn adds_up(item: Slot, body: &Expr) -> bool {
    let (mut changes, mut others, mut open) = (Vec::new(), Vec::new(), vec![body]);
    while let Some(step) = open.pop() {
        match step.op {
            Op::Return => return false,
            Op::Store(local) if local < item => changes.push((Op::Local(local), &step.args[0])),
            _ if step.op.is_statement() => open.extend(&step.args),
            _ => others.push(step),
        }
    }
    only_adds(&changes, &others)
}

/// Whether step `at` names the next item of a `for` among the steps, that only adds up.
pub(super) fn starts_adding_up(program: &Program, at: usize) -> bool {
    let is_end =
        |act: &Act| matches!(act, Act::NextRound { head, kind: Loop::Counted } if head + 2 == at);
    let Act::Assign { slot: item, .. } = &program.code[at].act else { return false };
    let Some(length) = program.code[at..].iter().position(|it| is_end(&it.act)) else {
        return false;
    };
    let (mut changes, mut others) = (Vec::new(), Vec::new());
    for step in &program.code[at + 1..at + length] {
        match &step.act {
            Act::Assign { slot, .. } if program.measured.contains(slot) => return false,
            Act::Assign { slot, value, .. } if slot < item => {
                changes.push((Op::Var(*slot), &value.expr))
            }
            Act::Assume(_) | Act::Learn(_) => return false,
            act => others.extend(act.operands().iter().map(|operand| &operand.expr)),
        }
    }
    program.terms[*item].origin == crate::language::Origin::Item && only_adds(&changes, &others)
}

/// `[value(deck[i]) for i in 1..5]` as `[value(c) for c in deck[1..5]]`, if it uses the place for nothing else.
pub(super) fn card_by_place(each: &Expr) -> Option<Expr> {
    fn rewritten(expr: &Expr, local: Slot, pile: &mut Option<Expr>) -> Option<Expr> {
        match (&expr.op, expr.args.as_slice()) {
            (Op::At, [own @ Expr { op: Op::Const(_), .. }, place])
                if place.op == Op::Local(local) =>
            {
                (pile.get_or_insert(own.clone()) == own).then(|| place.clone())
            }
            (op, _) if *op == Op::Local(local) => None,
            (op, args) => {
                let args = args.iter().map(|arg| rewritten(arg, local, pile));
                Some(Expr::new(op.clone(), args.collect::<Option<Vec<_>>>()?))
            }
        }
    }
    let (Op::Each { local, .. }, [places, test, result]) = (&each.op, &each.args[..]) else {
        return None;
    };
    // Every place is then read, so it must be the first thing that each round reads.
    let mut first = result;
    while first.op != Op::At {
        first = first.args.first()?;
    }
    let is_sure = test.op == Op::Const(Value::Truth(true)) && first.args[1].op == Op::Local(*local);
    let mut pile = None;
    let result = rewritten(result, *local, &mut pile).filter(|_| is_sure)?;
    let cards = Expr::new(Op::At, [pile?, places.clone()]);
    Some(Expr::new(each.op.clone(), [cards, test.clone(), result]))
}

/// A comparison with a constant, moved inside the call, `min` or `max` that it asks about. Whether the
/// highest is over ten is simpler than what the highest is.
pub(super) fn asked_of_each(test: &Expr) -> Option<Expr> {
    fn in_returns(step: &Expr, ask: &dyn Fn(&Expr) -> Expr) -> Expr {
        let part = |part: &Expr| match step.op {
            Op::Return => ask(part),
            _ if part.op.is_statement() => in_returns(part, ask),
            _ => part.clone(),
        };
        Expr::new(step.op.clone(), step.args.iter().map(part))
    }
    matches!(test.op, Op::Equal | Op::Less | Op::LessOrEqual).then_some(())?;
    let side = 1 - test.args.iter().position(|arg| arg.as_constant().is_some())?;
    let (asked, other) = (&test.args[side], &test.args[1 - side]);
    let ask = |part: &Expr| {
        let sides = if side == 0 { [part, other] } else { [other, part] };
        let test = Expr::new(test.op.clone(), sides.map(Expr::clone));
        asked_of_each(&test).unwrap_or(test)
    };
    Some(match (&asked.op, asked.args.as_slice()) {
        (Op::Const(value), _) if test.op == Op::Equal => {
            Expr::constant(Value::Truth(other.as_constant() == Some(value)))
        }
        (Op::If, [when, then, otherwise]) => {
            Expr::new(Op::If, [when.clone(), ask(then), ask(otherwise)])
        }
        (Op::Function, _) => in_returns(asked, &ask),
        (Op::Min | Op::Max, [list]) if test.op != Op::Equal => {
            let (local, always) = (Slot::MAX, Expr::constant(Value::Truth(true)));
            let each = [list.clone(), always, ask(&Expr::leaf(Op::Local(local)))];
            let any = if (asked.op == Op::Max) == (side == 1) { Op::Max } else { Op::Min };
            Expr::new(any, [Expr::new(Op::Each { local, unordered: true }, each)])
        }
        _ => return None,
    })
}
