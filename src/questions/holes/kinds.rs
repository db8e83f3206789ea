//! The cards of an order hole that can change places without changing the verdict.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::cards::Card;
use crate::language::{Act, Handling, Op, Program, Reveal, Value};
use crate::machine::{Plan, face_of};
use crate::questions::heading::Unready;

/// Cards of one hole, any of which does as well as another.
pub(crate) struct Kind {
    pub hole: usize,
    pub faces: Vec<Card>,
}

/// `plan` is `program` with `values`. `holes` has the faces of each hole, and `fixed` the rest.
///
/// A bare `reveal` tells every card apart, but only to ask whether two secrets differ. Renaming
/// cards cannot change that, so cards are of a kind if the rest of the trick treats them alike and
/// each is the only one with its face.
pub(super) fn kinds(
    program: &Program,
    values: &BTreeMap<usize, Value>,
    plan: &Plan,
    holes: &[Vec<Card>],
    fixed: &[Card],
) -> Result<Vec<Kind>, Unready> {
    let untold =
        without_reveal(program).map(|rest| Plan::with_values(&rest, values)).transpose()?;
    let copies = holes.iter().flatten().chain(fixed).counts();
    let written = written_faces(plan);
    let class = |face: Card| match (&untold, &written) {
        (Some(untold), Some(written)) if copies[&face] == 1 && !written.contains(&face) => {
            (true, untold.outlook().ahead(0).classes.of(face_of(face)))
        }
        _ => (false, plan.outlook().ahead(0).classes.of(face_of(face))),
    };
    let mut kinds = indexmap::IndexMap::new();
    for (hole, faces) in holes.iter().enumerate() {
        for face in faces {
            let kind = kinds.entry((hole, class(*face)));
            kind.or_insert(Kind { hole, faces: Vec::new() }).faces.push(*face);
        }
    }
    Ok(kinds.into_values().collect())
}

/// The program with the secret of its bare `reveal` worked out and never looked at.
fn without_reveal(program: &Program) -> Option<Program> {
    program.code.iter().find(|step| step.act.is_bare_reveal())?;
    let mut program = program.clone();
    for step in &mut program.code {
        if let Act::Reveal(Reveal { secret, method: None, it, .. }) = &step.act {
            let mut value = secret.clone();
            while matches!(value.expr.op, Op::Set | Op::Sorted) {
                value.expr = value.expr.args.swap_remove(0);
            }
            step.act = Act::Assign { slot: *it, value, noted: true, quiz: None };
        }
    }
    Some(program)
}

/// The faces that the steps name outright, unless they can make up any.
fn written_faces(plan: &Plan) -> Option<FxHashSet<Card>> {
    let (mut faces, mut makes) = (FxHashSet::default(), false);
    for operand in plan.program.code.iter().flat_map(|step| step.act.operands()) {
        operand.expr.walk(&mut |expr| {
            let value = match &expr.op {
                Op::Const(value) => value,
                Op::Var(slot) => &plan.constants[*slot],
                op => return makes |= op.handling() == Handling::Makes,
            };
            value.leaves(&mut |leaf| {
                if let Value::Face(face) = leaf {
                    faces.insert(*face);
                }
            });
        });
    }
    (!makes).then_some(faces)
}
