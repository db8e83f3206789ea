//! The evaluator's loop, which takes over wherever the usual cases end.

use num_integer::Integer;

use super::Eval;
use super::usual::{ROUND, run_usual};
use crate::language::limits::{ITEMS, REPEATS};
use crate::machine::code::{Code, Do, Effect};
use crate::machine::table::{Halt, Memory, Stop, Word, fail, halt, muddle, refuse, too_big};
use crate::plain;

impl Eval<'_> {
    /// Runs from instruction `pc`, and leaves that at the next effect, or at what halted.
    #[inline(always)]
    pub(in crate::machine) fn run(&mut self, code: &Code, pc: &mut usize) -> Result<Effect, Halt> {
        loop {
            let Memory { regs, heap, .. } = self.memory;
            let (from, unheeded) = ((*pc, self.scratch.fuel), !self.scratch.listening);
            (*pc, self.scratch.fuel) =
                run_usual(&code.instrs, regs, heap, self.layout, from, unheeded);
            let instr = &code.instrs[*pc];
            if let Do::Effect(effect) = instr.does {
                return Ok(effect);
            }
            if self.memory.is_crowded() {
                self.memory.rebuild(&|mask| mask);
            }
            let [a, b, c] = instr.args.map(|arg| self.memory.get(arg));
            let jumps = match instr.does {
                Do::IfEqual => self.equal(a, b, false)?,
                Do::IfUnequal => !self.equal(a, b, false)?,
                Do::IfLess => self.order(a, b)?.is_lt(),
                Do::IfNotLess => self.order(a, b)?.is_ge(),
                Do::GiveWay if a.is_plain() && a > b => {
                    self.memory.set(instr.args[1], a);
                    self.memory.set(instr.args[2], Word::count(*pc + 1));
                    *pc = c.id() as usize;
                    continue;
                }
                Do::GiveWay => false,
                Do::Claim => {
                    if let Some(reached) = self.scratch.reached.get_mut(code.step_of(*pc)) {
                        *reached = true;
                    }
                    !self.scratch.judging
                }
                does => {
                    let result = match does {
                        Do::Push if !b.is_boxed() && a.len() < ITEMS => self.memory.pushed(a, b),
                        Do::Push => self.push(a, b, instr.args[2])?,
                        Do::Bookmark => Word::count(instr.jump as usize),
                        Do::PileSize => self.pile_size(a, b == Word::TRUE)?,
                        _ => self.work(does, a, b, c)?,
                    };
                    self.memory.set(instr.to, result);
                    false
                }
            };
            *pc = if jumps { instr.jump as usize } else { *pc + 1 };
        }
    }

    #[inline(never)]
    fn work(&mut self, does: Do, a: Word, b: Word, c: Word) -> Result<Word, Halt> {
        use Do::*;
        match does {
            // Each name is packed in full, even if it shares its value with another.
            Keep => self.scratch.spend(self.memory.measure(a).0 / 8).map(|()| a),
            Add | Subtract | Multiply | Divide | Mod | Power | Xor => self.arithmetic(does, a, b),
            Total => Ok(self.memory.number(self.memory.wide(a)? + self.memory.wide(b)?)),
            Times => match self.memory.number_in(a)? {
                times @ ..0 => fail(plain!("fault-negative-repeat", times)),
                0..=REPEATS => Ok(a),
                times => refuse(format!("{times} repeats are over the limit of 100,000")),
            },
            Faces => self.faces(a),
            Is => self.equal(a, b, true).map(Word::truth),
            Value | Rank | Suit | Colour => self.part_of(does, self.seen(a)?),
            Known => halt(Stop::Unset),
            IfTrue | IfFalse | Begin => muddle(a),
            Next | Back | Round => {
                self.scratch.fuel -= ROUND;
                halt(Stop::Endless)
            }
            Cards | At | Locate | FaceUp => self.look(does, a, b),
            MakeCard | Worth => self.make_cards(does, a, b),
            Sorted | Set | Min | Max => self.sort(does, a),
            Join => self.join(a, b, c),
            Letters | Characters => self.spell(does, a),
            _ => self.of_lists(does, a, b, c),
        }
    }

    /// Numbers never wrap.
    fn arithmetic(&mut self, does: Do, left: Word, right: Word) -> Result<Word, Halt> {
        let (left, right) = (self.memory.number_in(left)?, self.memory.number_in(right)?);
        let result = match does {
            Do::Add => left.checked_add(right),
            Do::Subtract => left.checked_sub(right),
            Do::Multiply => left.checked_mul(right),
            Do::Divide | Do::Mod if right == 0 => return fail(plain!("fault-by-zero", left)),
            Do::Divide => left.checked_div(right).map(|_| Integer::div_floor(&left, &right)),
            Do::Mod => left.checked_rem_euclid(right),
            Do::Power if right < 0 => return fail(plain!("fault-power", left, right)),
            Do::Power => u32::try_from(right).ok().and_then(|power| left.checked_pow(power)),
            _ => Some(left ^ right),
        };
        result.map_or_else(too_big, |result| Ok(self.memory.number(result.into())))
    }
}
