//! Works out once whatever depends only on the parameters, and drops the steps that no run reaches.

use itertools::Itertools;

use super::working::work_out;
use crate::language::{Act, Expr, Op, PileSetup, Program, Value};
use crate::machine::eval::Scratch;
use crate::machine::table::Layout;

/// Puts each constant name's value into `constants`.
pub(crate) fn fold(program: &mut Program, constants: &mut [Value]) {
    // A run that never comes to a `measure` must have no value for it.
    let writes = program.code.iter().flat_map(|step| step.act.writes());
    let writes = writes.chain(program.measured.iter().copied()).counts();
    let mut scratch = Scratch::blind();
    // Every jump backwards goes to a step already reached, so one pass is enough.
    let mut reached = vec![false; program.code.len() + 1];
    reached[0] = true;
    for at in 0..program.code.len() {
        let act = &mut program.code[at].act;
        if !reached[at] {
            *act = Act::Skip;
            continue;
        }
        for operand in act.operands_mut() {
            fold_expr(&mut operand.expr, constants, &program.piles, &mut scratch);
        }
        match act {
            Act::Assign { slot, value, noted, quiz }
                if let (1, Op::Const(constant)) = (writes[slot], &value.expr.op) =>
            {
                constants[*slot] = constant.clone();
                if !*noted && quiz.is_none() {
                    *act = Act::Skip;
                }
            }
            Act::Branch { test, otherwise } if let Some(truth) = test.expr.as_constant() => {
                *act = if *truth == Value::Truth(true) { Act::Skip } else { Act::Jump(*otherwise) };
            }
            _ => {}
        }
        program.after(at).into_iter().for_each(|next| reached[next] = true);
    }
}

/// An expression that cannot be worked out stays as it is, and fails only if a run reaches it.
fn fold_expr(expr: &mut Expr, constants: &[Value], piles: &[PileSetup], scratch: &mut Scratch) {
    let (names, blank) = (|slot: usize| constants[slot].clone(), Layout::default());
    let is_open = |part: &Expr| match part.op {
        Op::Var(slot) => constants[slot] == Value::Nothing,
        _ => part.op.reads_table(),
    };
    // These may never come to the part that is open.
    let may_stop_short = matches!(expr.op, Op::If | Op::And | Op::Or | Op::Each { .. })
        && !expr.args[0].any(&is_open);
    if !expr.op.is_statement()
        && (may_stop_short || expr.op == Op::Function || !expr.any(&is_open))
        && expr.stands_alone()
        && !scratch.is_spent()
        && let Ok(value) = work_out(expr, &names, (&blank, piles), scratch)
    {
        *expr = Expr::constant(value);
        return;
    }
    if let Op::Var(slot) = expr.op
        && !is_open(expr)
    {
        *expr = Expr::constant(constants[slot].clone());
    }
    expr.args.iter_mut().for_each(|arg| fold_expr(arg, constants, piles, scratch));
    if let (Op::If, [Expr { op: Op::Const(Value::Truth(test)), .. }, ..]) = (&expr.op, &*expr.args)
    {
        *expr = expr.args.swap_remove(if *test { 1 } else { 2 });
    }
}
