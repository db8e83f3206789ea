//! A `note` that only serves the claims after it is as good as part of them.

use itertools::Itertools;

use crate::language::{Act, Expr, Instruction, Op, Operand, Program, Slot, Type};

/// A note is written out in so many steps at most, and only if it has no more parts than this.
const MOST_STEPS: usize = 12;
const MOST_PARTS: usize = 400;

fn write_out(expr: &mut Expr, slot: Slot, note: &Expr) {
    if expr.op == Op::Var(slot) {
        *expr = note.clone();
    } else {
        expr.args.iter_mut().for_each(|arg| write_out(arg, slot, note));
    }
}

/// The same trick, step for step. Each such note becomes a claim that it can be worked out.
pub(crate) fn notes_written_out(program: &Program) -> Program {
    let mut program = program.clone();
    let writes = program.code.iter().flat_map(|step| step.act.writes()).counts();
    let mut last_read = vec![0; program.names.len()];
    for (at, step) in program.code.iter().enumerate() {
        for part in step.act.parts() {
            let Op::Var(slot) = part.op else { continue };
            last_read[slot] = at;
        }
    }
    for at in 0..program.code.len() {
        let act = program.code[at].act.clone();
        let is_small = act.parts().len() <= MOST_PARTS;
        let Act::Assign { slot, value, noted: true, .. } = act else { continue };
        let changes_nothing = |step: &Instruction| match step.act {
            Act::Assign { slot, noted, .. } => noted && writes[&slot] == 1,
            Act::Skip | Act::Say(_) | Act::Direct(_) => true,
            ref act => act.is_claim(),
        };
        let may_go = is_small && writes[&slot] == 1;
        let users = program.code.get_mut(at + 1..=last_read[slot]).unwrap_or_default();
        if !may_go || users.len() > MOST_STEPS || !users.iter().all(changes_nothing) {
            continue;
        }
        let operands = users.iter_mut().flat_map(|step| step.act.operands_mut());
        operands.for_each(|operand| write_out(&mut operand.expr, slot, &value.expr));
        let expr = Expr::new(Op::Equal, [value.expr.clone(), value.expr.clone()]);
        let test = Operand { expr, kind: Type::Truth, ..value };
        program.code[at].act = Act::Expect { test, words: None };
    }
    program
}
