//! One expression, lowered and worked out apart from any step.

use super::lowerer::{Lowerer, Names};
use crate::language::{Expr, Op, PileSetup, Value};
use crate::machine::code::Code;
use crate::machine::eval::{Eval, Scratch};
use crate::machine::table::{Halt, Layout, Memory, Reg, Stop, Word, halt};
use crate::narrow::narrow;

/// The cards, and what their piles are called.
type Piles<'a> = (&'a Layout, &'a [PileSetup]);
type Worked = Result<Value, Halt>;

pub(crate) struct Working {
    code: Code,
    memory: Memory,
    result: Reg,
}

impl Working {
    /// The names in `expr` are the first `inputs` slots, unless `names` gives their values.
    pub(crate) fn new(expr: &Expr, inputs: usize, names: Option<Names>) -> Self {
        let (mut lowerer, result) = (Lowerer::new(inputs + 1, 0), narrow(inputs));
        lowerer.names = names;
        lowerer.assign(expr, result);
        let mut code = lowerer.finish(&[]);
        Self { memory: std::mem::take(&mut code.memory), code, result }
    }

    pub(crate) fn run(&mut self, inputs: &[Word], cards: Piles, scratch: &mut Scratch) -> Worked {
        let (Self { code, memory, result }, (layout, piles)) = (self, cards);
        memory.clear();
        memory.regs[..inputs.len()].copy_from_slice(inputs);
        Eval { memory, layout, piles, scratch }.run(code, &mut 0)?;
        Ok(memory.value(memory.get(*result)))
    }
}

/// The value of `expr`, given the values of the `names`.
pub(crate) fn work_out(expr: &Expr, names: Names, cards: Piles, scratch: &mut Scratch) -> Worked {
    let value = match &expr.op {
        Op::Const(value) => value.clone(),
        Op::Var(slot) => names(*slot),
        _ => {
            let mut working = Working::new(expr, 0, Some(names));
            scratch.spend((working.code.instrs.len() + working.memory.fixed / 8) / 16)?;
            working.run(&[], cards, scratch)?
        }
    };
    if value == Value::Nothing { halt(Stop::Unset) } else { Ok(value) }
}
