//! Whether a trick works only because a division throws its remainder away.

use super::reference::Reference;
use super::run::{Out, Run};
use crate::chance::Luck;
use crate::language::{Expr, Op, Program};

const MOST_DIVISIONS: usize = 8;
const RUNS: usize = 40;
/// In nanoseconds.
const WORK: usize = 150_000;

pub(crate) struct Remainder {
    pub at: usize,
    pub dividend: i64,
    pub divisor: i64,
}

/// A division in a trick that always works, which would spoil it if it rounded up. An author who also
/// takes a `mod` of the same number, or by it, is counting in digits and means to round.
pub(crate) fn remainder(program: &Program, start: &Run) -> Option<Remainder> {
    let (mut divisions, mut mods) = (Vec::<(usize, &Expr)>::new(), Vec::new());
    for (at, step) in program.code.iter().enumerate() {
        for operand in step.act.operands() {
            // The steps of the prelude's procedures have their caller's place in the text.
            let is_own = operand.span != step.span || step.span.of(&program.source).contains('/');
            operand.expr.walk(&mut |part| match part.op {
                Op::Divide if is_own => divisions.push((at, part)),
                Op::Mod => mods.push(part),
                _ => {}
            });
        }
    }
    divisions.retain(|(_, division)| {
        let [dividend, divisor] = [&division.args[0], &division.args[1]];
        let is_digit = |of: &Expr| {
            of == dividend || of.any(&|part| part.op == Op::Divide && part.args[0] == *dividend)
        };
        !mods.iter().any(|it| it.args[1] == *divisor || is_digit(&it.args[0]))
    });
    divisions.into_iter().take(MOST_DIVISIONS).find_map(|(at, division)| {
        let (mut reference, mut luck) = (Reference::new(program, start, WORK), Luck::new(0));
        (0..RUNS).find_map(|_| {
            reference.rounding_up = Some((division, None));
            (reference.play(start, &mut luck) == Err(Out::Lost)).then_some(())?;
            let [dividend, divisor] = reference.rounding_up?.1?;
            Some(Remainder { at, dividend, divisor })
        })
    })
}
