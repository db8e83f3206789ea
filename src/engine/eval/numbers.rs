//! Arithmetic. Numbers never wrap.

use super::{Eval, muddle};
use crate::engine::halt::{Halt, fail, refuse};
use crate::language::{Expr, Op, Value, limits};

#[cold]
pub(super) fn too_big<T>() -> Result<T, Halt> {
    refuse(
        "a number here is too big; the limit is about 9 million million million, either side of zero",
    )
}

impl Eval<'_> {
    pub(super) fn arithmetic(&mut self, expr: &Expr) -> Result<i64, Halt> {
        use Op::{Add, Divide, Mod, Multiply, Power, Subtract, Xor};
        let result = match (&expr.op, expr.args.as_slice()) {
            (Add | Subtract | Multiply | Divide | Mod | Power | Xor, [left, right]) => {
                let (left, right) = (self.number(left)?, self.number(right)?);
                match expr.op {
                    Add => left.checked_add(right),
                    Subtract => left.checked_sub(right),
                    Multiply => left.checked_mul(right),
                    Divide | Mod if right == 0 => {
                        return fail(format!("{left} cannot be divided by 0"));
                    }
                    Divide => left.checked_div_euclid(right),
                    Mod => left.checked_rem_euclid(right),
                    Power if right < 0 => {
                        return fail(format!("{left} to the power {right} is not a whole number"));
                    }
                    Power => u32::try_from(right).ok().and_then(|power| left.checked_pow(power)),
                    _ => Some(left ^ right),
                }
            }
            (Op::Times, [times]) => match self.number(times)? {
                times if times < 0 => {
                    return fail(format!("nothing can be repeated {times} times"));
                }
                times if times > limits::REPEATS => {
                    return refuse(format!("{times} repeats are over the limit of 100,000"));
                }
                times => Some(times),
            },
            (Op::Value, [card]) if let Some(Value::Face(face)) = self.peek(card) => {
                Some(face.value().into())
            }
            (Op::Value, [card]) => match self.value(card)? {
                Value::Rank(rank) => Some(rank.value().into()),
                card => Some(self.face(&card)?.value().into()),
            },
            _ => match self.value(expr)? {
                Value::Number(number) => Some(number),
                _ => return muddle(),
            },
        };
        result.map_or_else(too_big, Ok)
    }
}
