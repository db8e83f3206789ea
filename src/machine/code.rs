//! A program as flat register code.

use std::sync::OnceLock;

use smallvec::{SmallVec, smallvec};

use super::table::{Memory, Reg, Word, sort};
use crate::language::{Loop, Move};
use crate::narrow::narrow;

/// The most uses that are traced. A trick that needs more is far too long to have been written by
/// hand, and it forgets nothing.
pub(super) const MOST_TRACED: usize = 2_000_000;

/// What an instruction does with its `args`, called a, b and c. Unless it says otherwise, it puts
/// the result of the operation of the same name into `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Do {
    Copy,
    /// Copies a list into a name.
    Keep,
    /// Halts unless a has a value.
    Known,

    // These go to `jump`.
    Jump,
    /// Goes back for another round.
    Back,
    IfTrue,
    IfFalse,
    IfEqual,
    IfUnequal,
    IfLess,
    IfNotLess,
    /// Unless a is empty, moves its first item into `to` and goes back.
    Next,
    /// Starts a claim, or passes it if nobody is judging.
    Claim,
    /// Puts `jump` into `to`, and goes on.
    Bookmark,

    /// Checks that a is a list to go through. If b, its order is ignored.
    Begin,
    /// If a is past b, the place of a walk that waits at instruction c, this one waits instead.
    GiveWay,
    /// Counts a round of a `while`.
    Round,
    /// Adds, with no limit yet.
    Total,
    /// Adds one to a if b.
    Tally,
    /// An empty list, or with a, an empty bag.
    Empty,
    /// Puts b at the end of list a, and adds its bulk to c.
    Push,
    /// Puts b, in words, at the end of text a. With c, a card gets its full name.
    Join,
    /// With b, it is the performer who counts.
    PileSize,
    /// With b, their order is ignored.
    Cards,
    Add,
    Subtract,
    Multiply,
    Divide,
    Mod,
    Power,
    Xor,
    Times,
    At,
    Locate,
    FaceUp,
    Value,
    Rank,
    Suit,
    Colour,
    MakeCard,
    Worth,
    Faces,
    Is,
    /// With c, the face of a is read first.
    In,
    Position,
    Range,
    Append,
    Flatten,
    Index,
    Replace,
    LookUp,
    Enter,
    Keys,
    Size,
    Reverse,
    Sorted,
    Set,
    Min,
    Max,
    Letters,
    Characters,

    /// Not for the evaluator, which changes only registers and hands this to the step function.
    Effect(Effect),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// A step starts. Only code that is lowered to pause there says so.
    Arrive,
    /// Makes the move whose number is `jump`.
    Move,
    Choose,
    Again,
    /// No run goes past it. The jumps that follow it say which steps can come next.
    Menu,
    Learn,
    /// The step has counted all the piles that it will.
    Counted,
    /// The faces of a's cards, in any order.
    Faces,
    /// a is the secret, and b what is named, unless nothing is.
    Reveal,
    Lose,
    Drop,
    /// A round of `repeat any` has passed without a word.
    Unheard,
    End,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Instr {
    pub does: Do,
    pub to: Reg,
    pub args: [Reg; 3],
    /// If it `jumps`, the instruction that it may go to.
    pub jump: u32,
    pub jumps: bool,
}

/// A loop, and the register that says how far it has got.
#[derive(Clone, Copy)]
pub(crate) struct Nest {
    pub head: u32,
    pub kind: Loop,
    pub counter: Reg,
    pub outer: Option<u32>,
}

#[derive(Default)]
pub(crate) struct Code {
    pub(super) instrs: Vec<Instr>,
    pub(super) moves: Vec<Move<Reg>>,
    /// For each instruction, its step and its innermost loop.
    pub(super) places: Vec<(u32, Option<u32>)>,
    pub(super) nests: Vec<Nest>,
    /// For each step, and the end, its first instruction.
    pub(super) entries: Vec<u32>,
    /// The names that are read when a run ends.
    pub(super) measured: Vec<Reg>,
    /// If two walks go abreast, the register with the instruction at which one waits.
    pub(super) bookmark: Option<Reg>,
    /// Runs wear masks once they are past this instruction.
    pub(crate) masks_from: usize,
    /// The list of the masks that the performer has seen, in that order.
    pub(super) seen: Option<Reg>,
    /// The constants, and the names that have a value before the first step.
    pub(super) memory: Memory,
    /// For each instruction, the registers that are live, unless the trick is too long to trace.
    pub(super) live: OnceLock<Vec<Vec<Reg>>>,
    /// Every register that is not a constant.
    pub(super) changing: Vec<Reg>,
}

impl Code {
    pub(crate) fn entry(&self, at: usize) -> usize {
        self.entries[at] as usize
    }

    pub(crate) fn step_of(&self, pc: usize) -> usize {
        self.places[pc].0 as usize
    }

    /// What the performer learns at instruction `pc`, if anything.
    pub(crate) fn learned(&self, pc: usize) -> Option<Reg> {
        (self.instrs[pc].does == Do::Effect(Effect::Learn)).then(|| self.instrs[pc].args[0])
    }

    /// The registers that may be read from instruction `pc` on, before they are written.
    pub(crate) fn live(&self, pc: usize) -> &[Reg] {
        self.traced(pc).filter(|_| self.bookmark.is_none()).unwrap_or(&self.changing)
    }

    fn traced(&self, pc: usize) -> Option<&Vec<Reg>> {
        self.live.get_or_init(|| self.trace()).get(pc)
    }

    /// Where walks go abreast, any register may be live. This clears those that neither will read.
    pub(crate) fn clear_unused(&self, pc: usize, memory: &mut Memory) {
        let Some(other) = self.bookmark.map(|bookmark| memory.get(bookmark)) else { return };
        let other = if other == Word::NOTHING { pc } else { other.id() as usize };
        if let (Some(own), Some(others)) = (self.traced(pc), self.traced(other)) {
            let is_unused = |reg: &&Reg| !own.contains(reg) && !others.contains(reg);
            self.changing.iter().filter(is_unused).for_each(|reg| memory.set(*reg, Word::NOTHING));
        }
    }

    fn trace(&self) -> Vec<Vec<Reg>> {
        let changing: Reg = narrow(self.memory.changing);
        let mut steps = Vec::with_capacity(self.instrs.len());
        for (pc, instr) in self.instrs.iter().enumerate() {
            let (mut reads, jump) = (Vec::from(instr.args), instr.jump as usize);
            let after = match instr.does {
                Do::Jump | Do::Back => smallvec![jump],
                Do::Effect(Effect::Drop | Effect::Unheard) => smallvec![],
                Do::Effect(Effect::Lose | Effect::End) => {
                    reads.extend(self.measured.iter().chain(&self.seen));
                    smallvec![]
                }
                Do::Effect(Effect::Move) => {
                    reads.extend(self.moves[jump].parts());
                    smallvec![pc + 1]
                }
                _ if instr.jumps => smallvec![pc + 1, jump],
                _ => smallvec![pc + 1],
            };
            reads.retain(|reg| *reg < changing);
            steps.push(Traced { uses: reads, replaces: [Some(instr.to), None], after });
        }
        live(&steps, MOST_TRACED).unwrap_or_default()
    }

    /// The loops round instruction `pc`, innermost first.
    pub(crate) fn nests(&self, pc: usize) -> impl Iterator<Item = Nest> {
        let nest = |nest: Option<u32>| nest.map(|nest| self.nests[nest as usize]);
        std::iter::successors(nest(self.places[pc].1), move |inner| nest(inner.outer))
    }

    /// Sets the count of rounds of each `while` round instruction `pc` back to none.
    pub(crate) fn forget_rounds(&self, pc: usize, memory: &mut Memory) {
        let whiles = self.nests(pc).filter(|nest| nest.kind == Loop::While);
        whiles.for_each(|nest| memory.set(nest.counter, Word::ZERO));
    }
}

impl Nest {
    /// A number that rises with each round.
    pub(crate) fn round(&self, memory: &Memory) -> u32 {
        match (self.kind, memory.get(self.counter)) {
            (Loop::Counted, left) if left.sort() == sort::NUMBER => !left.id(),
            (Loop::Counted, rest) => !narrow::<_, u32>(rest.len()),
            (Loop::While, rounds) => rounds.id(),
            (Loop::Any, _) => 0,
        }
    }
}

/// What a step uses, what it replaces, and the steps that can come next.
pub(super) struct Traced<Use> {
    pub uses: Vec<Use>,
    pub replaces: [Option<Use>; 2],
    pub after: SmallVec<[usize; 2]>,
}

/// For each step, all that is used from there on before being replaced, unless that would take
/// tracing more uses than the `most`.
pub(super) fn live<U: Copy + Ord>(steps: &[Traced<U>], mut most: usize) -> Option<Vec<Vec<U>>> {
    let (mut live, mut now) = (vec![Vec::<U>::new(); steps.len()], Vec::new());
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (at, step) in steps.iter().enumerate().rev() {
            let later = step.after.iter().flat_map(|next| &live[*next]);
            now.clear();
            now.extend(later.filter(|it| !step.replaces.contains(&Some(**it))).chain(&step.uses));
            now.sort();
            now.dedup();
            most = most.checked_sub(now.len())?;
            if now.len() != live[at].len() {
                live[at] = now.clone();
                changed = true;
            }
        }
    }
    Some(live)
}
