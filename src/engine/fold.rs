//! Works out once whatever depends only on the parameters, and drops the steps that no run reaches.

use super::Table;
use super::eval::{Eval, Scratch};
use crate::language::{Act, Expr, Op, PileSetup, Program, Value};

/// Puts each constant name's value into `start`.
pub(super) fn fold(program: &mut Program, start: &mut Table) {
    let mut writes = vec![0_usize; program.names.len()];
    program.code.iter().flat_map(|step| step.act.writes()).for_each(|slot| writes[slot] += 1);
    let mut scratch = Scratch::new(program.locals);
    scratch.blind = true;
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
            fold_expr(&mut operand.expr, start, &program.piles, &mut scratch);
        }
        match act {
            Act::Assign { slot, value, noted, quiz } if writes[*slot] == 1 => {
                if let Some(constant) = value.expr.as_constant() {
                    start.names[*slot] = constant.clone();
                    if !*noted && quiz.is_none() {
                        *act = Act::Skip;
                    }
                }
            }
            Act::Branch { test, otherwise } => match test.expr.as_constant() {
                Some(Value::Truth(true)) => *act = Act::Skip,
                Some(_) => *act = Act::Jump(*otherwise),
                None => {}
            },
            _ => {}
        }
        program.after(at).into_iter().for_each(|next| reached[next] = true);
    }
}

/// An expression that cannot be worked out stays as it is, and fails only if a run reaches it.
fn fold_expr(expr: &mut Expr, table: &Table, piles: &[PileSetup], scratch: &mut Scratch) {
    if !expr.op.is_statement()
        && expr.stands_alone()
        && let Ok(value) = (Eval { table, piles, scratch }).value(expr)
    {
        *expr = Expr::constant(value);
        return;
    }
    for arg in &mut expr.args {
        fold_expr(arg, table, piles, scratch);
    }
    if let (Op::If, Some(Value::Truth(test))) =
        (&expr.op, expr.args.first().and_then(Expr::as_constant))
    {
        *expr = expr.args.swap_remove(if *test { 1 } else { 2 });
    }
}
