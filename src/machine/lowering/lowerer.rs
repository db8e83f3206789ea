//! Writing register code: instructions, labels, constants and the registers that are free.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::language::{Expr, Loop, Slot, Value};
use crate::machine::code::{Code, Do, Effect, Instr, Nest};
use crate::machine::table::{Reg, Stored, Word};
use crate::narrow::narrow;

/// Constants are numbered from here until it is known how many other registers there are.
const CONSTANTS: Reg = 1 << 31;
/// The constant that stands for no register at all. Nothing is ever written to it.
pub(crate) const NONE: Reg = CONSTANTS;
pub(crate) const ZERO: Reg = CONSTANTS + 1;
pub(crate) const ONE: Reg = CONSTANTS + 2;

/// A place in the code, which may be jumped to before it is known.
pub(crate) type Label = u32;

pub(crate) type Names<'a> = &'a dyn Fn(Slot) -> Value;

#[derive(Default)]
pub(crate) struct Lowerer<'a> {
    pub code: Code,
    /// The value of every name, for an expression that is worked out on its own.
    pub names: Option<Names<'a>>,
    /// Steps may be taken in any order, so a name may have no value.
    pub stepwise: bool,
    pub at: u32,
    /// The first free register.
    pub top: Reg,
    /// While two walks go abreast: the place of the one that waits, and its instruction.
    pub other: Option<[Reg; 2]>,
    labels: Vec<u32>,
    /// The innermost loop.
    pub nest: Option<u32>,
    constants: IndexSet<Word, FxBuildHasher>,
    stored: Stored,
    pub locals: FxHashMap<Slot, Reg>,
    /// Expressions, by address, that have been worked out early.
    pub early: FxHashMap<*const Expr, Reg>,
    /// Where the innermost function puts its result, and where it ends.
    pub returns: (Reg, Label),
}

impl<'a> Lowerer<'a> {
    /// The first `names` registers are the names, and the first `labels` labels the caller's.
    pub(crate) fn new(names: usize, labels: usize) -> Self {
        let mut code = Code::default();
        code.memory.changing = names;
        let constants = IndexSet::from_iter([Word::NOTHING, Word::ZERO, Word::ONE]);
        Self { code, top: narrow(names), labels: vec![0; labels], constants, ..Self::default() }
    }

    /// `names` are the values that the first registers start with.
    pub(crate) fn finish(mut self, names: &[Value]) -> Code {
        self.effect(Effect::End, NONE, &[]);
        let mut regs: Vec<Word> = names.iter().map(|value| self.store(value)).collect();
        let Self { mut code, constants, labels, .. } = self;
        let changing: Reg = narrow(code.memory.changing);
        let renumber =
            |reg: &mut Reg| *reg = reg.checked_sub(CONSTANTS).map_or(*reg, |n| changing + n);
        for instr in &mut code.instrs {
            instr.args.iter_mut().chain([&mut instr.to]).for_each(renumber);
            if instr.jumps {
                instr.jump = labels[instr.jump as usize];
            }
        }
        code.moves.iter_mut().flat_map(|card_move| card_move.parts_mut()).for_each(renumber);
        code.nests.iter_mut().for_each(|nest| renumber(&mut nest.counter));
        code.changing = (0..changing).collect();
        regs.resize(code.memory.changing, Word::NOTHING);
        regs.extend(constants);
        (code.memory.regs, code.memory.fixed) = (regs, code.memory.heap.len());
        code
    }

    pub(crate) fn store(&mut self, value: &Value) -> Word {
        self.code.memory.store(value, &mut self.stored)
    }

    pub(crate) fn constant(&mut self, word: Word) -> Reg {
        CONSTANTS + narrow::<_, Reg>(self.constants.insert_full(word).0)
    }

    pub(crate) fn temporary(&mut self) -> Reg {
        self.top += 1;
        self.code.memory.changing = self.code.memory.changing.max(self.top as usize);
        self.top - 1
    }

    pub(crate) fn here(&self) -> u32 {
        narrow(self.code.instrs.len())
    }

    pub(crate) fn label(&mut self) -> Label {
        self.labels.push(0);
        narrow(self.labels.len() - 1)
    }

    pub(crate) fn land(&mut self, label: Label) {
        self.labels[label as usize] = self.here();
    }

    /// Gives the new instruction, which does not jump.
    pub(crate) fn emit(&mut self, does: Do, to: Reg, args: &[Reg]) -> &mut Instr {
        let args = std::array::from_fn(|arg| args.get(arg).copied().unwrap_or(NONE));
        self.code.places.push((self.at, self.nest));
        self.code.instrs.push_mut(Instr { does, to, args, jump: 0, jumps: false })
    }

    pub(crate) fn effect(&mut self, effect: Effect, to: Reg, args: &[Reg]) {
        self.emit(Do::Effect(effect), to, args);
    }

    pub(crate) fn jump(&mut self, does: Do, args: &[Reg], label: Label) -> &mut Instr {
        let instr = self.emit(does, NONE, args);
        (instr.jump, instr.jumps) = (label, true);
        instr
    }

    pub(crate) fn copy(&mut self, to: Reg, from: Reg) {
        self.emit(Do::Copy, to, &[from]);
    }

    pub(crate) fn load(&mut self, to: Reg, word: Word) {
        let constant = self.constant(word);
        self.copy(to, constant);
    }

    pub(crate) fn give_way(&mut self, place: Reg) {
        if let Some([theirs, bookmark]) = self.other {
            self.emit(Do::GiveWay, NONE, &[place, theirs, bookmark]);
        }
    }

    pub(crate) fn enter_loop(&mut self, kind: Loop, counter: Reg) {
        self.code.nests.push(Nest { head: self.here(), kind, counter, outer: self.nest });
        self.nest = Some(narrow(self.code.nests.len() - 1));
    }

    pub(crate) fn leave_loop(&mut self) {
        self.nest = self.nest.and_then(|nest| self.code.nests[nest as usize].outer);
    }
}
