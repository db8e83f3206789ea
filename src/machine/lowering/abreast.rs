//! Two loops, one after the other, that only read the cards and have nothing to do with each other.
//! They may as well go abreast, with whichever is behind going first, so that neither looks back.

use rustc_hash::FxHashSet;

use crate::language::{Act, Instruction, Op, Program, Slot, Source};

/// Loops that are written in more steps than this are left as they are.
const MOST_STEPS: usize = 300;

fn only_reads(step: &Instruction) -> bool {
    use Act::*;
    match &step.act {
        Learn(learn) => learn.source == Source::Seen,
        Skip | Assign { .. } | Say(_) | Direct(_) => true,
        act => matches!(act, Jump(_) | Branch { .. } | EnterLoop | NextRound { .. } | LeaveLoop),
    }
}

/// The names that `steps` write and all that they use, if they are a loop that reads cards by place.
fn walk(steps: &[Instruction]) -> Option<[FxHashSet<Slot>; 2]> {
    let writes: FxHashSet<Slot> = steps.iter().flat_map(|step| step.act.writes()).collect();
    let (mut uses, mut reads) = (writes.clone(), false);
    for part in steps.iter().flat_map(|step| step.act.parts()) {
        uses.extend(if let Op::Var(slot) = part.op { Some(slot) } else { None });
        reads |= part.op == Op::At;
    }
    let loops = steps.iter().any(|step| matches!(step.act, Act::NextRound { .. }));
    (reads && loops).then_some([writes, uses])
}

/// The steps at which the first starts, the second starts, and both are over.
pub(crate) fn two_walks(program: &Program) -> Option<[usize; 3]> {
    let (code, gates) = (&program.code, program.gates());
    // A measure is read even where a run breaks, and so would show which loop got how far.
    let may_wait = |step: &Instruction| {
        only_reads(step) && !step.act.writes().iter().any(|slot| program.measured.contains(slot))
    };
    let mut stretches = gates.chunk_by(|from, to| code[*from..*to].iter().all(may_wait));
    stretches.find_map(|gates| {
        let (first, last) = (gates[0], gates[gates.len() - 1]);
        let is_parting = |second: &&usize| {
            let walks = walk(&code[first..**second]).zip(walk(&code[**second..last]));
            walks.is_some_and(|([writes, uses], [other_writes, other_uses])| {
                writes.is_disjoint(&other_uses) && other_writes.is_disjoint(&uses)
            })
        };
        let second = gates.iter().filter(|_| last - first <= MOST_STEPS).find(is_parting)?;
        Some([first, *second, last])
    })
}
