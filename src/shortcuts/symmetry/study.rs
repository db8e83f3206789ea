//! What must be known of a trick before masks can go on part way through it.

use itertools::Itertools;
use num_rational::BigRational;
use rustc_hash::FxHashMap;

use super::disguise::relabel;
use crate::language::{Act, Expr, Handling, Move, Op, Type, Value};
use crate::machine::{Face, Form, Plan, Player, face_of};
use crate::search::End;
use crate::shortcuts::case::Case;
use crate::shortcuts::opening::{AT_PAUSE, Opening, Run, SHORT};

/// So many shuffles are tried, and so many expressions are worked out early, at most.
const A_FEW: usize = 8;

/// For a bare `reveal`: a step, and kinds of faces such that swapping two of one kind, on every table
/// that comes to that step, gives the same tables with the same chances.
pub(super) fn shuffled_alike(case: &Case) -> Option<(usize, Vec<Vec<Face>>)> {
    let (plan, code, ahead) = (case.plan, &case.plan.program.code, case.plan.outlook().ahead(0));
    (ahead.remembers && !ahead.whim).then_some(())?;
    let shuffles =
        code.iter().positions(|step| matches!(step.act, Act::Move(Move::Shuffle { .. })));
    let gates = plan.program.gates();
    let after = shuffles.filter_map(|at| gates.iter().copied().find(|gate| *gate > at)).dedup();
    let tried = after.take(A_FEW).map_while(|gate| Some((gate, kinds_at(case, gate)?)));
    tried.take_while_inclusive(|(_, kinds)| kinds.len() > 1).min_by_key(|(_, kinds)| kinds.len())
}

fn kinds_at(case: &Case, gate: usize) -> Option<Vec<Vec<Face>>> {
    let (code, mut walker, mut ledger) =
        (case.plan.lowered(Form::Masked(gate, &[])), case.walker(), case.ledger());
    (walker.stepper.code, walker.aim) = (&code, AT_PAUSE);
    let (mut chances, mut tables) = (FxHashMap::<Vec<u8>, BigRational>::default(), Vec::new());
    for Run { end, table, weight, .. } in Opening::of(&mut walker, SHORT, false, case).ok()?.runs {
        if let End::Entry(..) = end {
            let packed = walker.pack(&table).to_vec();
            *chances.entry(packed.clone()).or_default() += weight.exact();
            tables.push((table, packed));
        }
    }
    let (mut kinds, mut swapped) = (Vec::<Vec<Face>>::new(), walker.start());
    for face in case.plan.cards.iter().map(|card| face_of(*card)).unique() {
        let can_swap = |kind: &Vec<Face>| {
            tables.iter().all(|(table, packed)| {
                swapped.copy_from(table);
                let pair = [face, kind[0]];
                relabel(&mut swapped, &|it| {
                    if pair.contains(&it) { face + kind[0] - it } else { it }
                });
                ledger.count(gate, 0, 50 + table.effort(), 0).is_ok()
                    && chances.get(walker.pack(&swapped)) == chances.get(packed)
            })
        };
        match kinds.iter().position(can_swap) {
            Some(kind) => kinds[kind].push(face),
            None => kinds.push(vec![face]),
        }
    }
    Some(kinds)
}

/// Expressions such as `mate(key)`, each with the one step that names its card. They can be worked out
/// there and then, so that later steps only compare.
pub(super) fn worked_from_one_card(plan: &Plan) -> Vec<(usize, &Expr)> {
    let (code, terms, mut found) = (&plan.program.code, &plan.program.terms, Vec::new());
    // Only the faces on the table are tried, so the card must come from there.
    let may_be_written = |part: &Expr| match &part.op {
        Op::Const(value) => !matches!(value, Value::Number(_) | Value::Pile(_)),
        Op::Var(slot) => terms[*slot].kind.may_hold_cards(),
        op => op.handling() == Handling::Makes,
    };
    let naming = |expr: &Expr| {
        let mut names = Vec::new();
        expr.walk(&mut |part| {
            names.extend(if let Op::Var(slot) = part.op { Some(slot) } else { None })
        });
        let slot =
            names.into_iter().all_equal_value().ok().filter(|it| terms[*it].kind == Type::Card)?;
        let is_pure = expr.stands_alone() && !expr.any(&|part| part.op.reads_table());
        (is_pure && expr.any(&|part| part.op.handling() == Handling::Part)).then_some(())?;
        let at =
            code.iter().positions(|step| step.act.writes().contains(&slot)).exactly_one().ok()?;
        let mut player = Player::new(plan);
        let never_fails = |card: &_| {
            player.table.set_name(slot, &Value::Face(*card));
            player.value(expr).is_some()
        };
        let is_dealt = !code[at].act.operands()[0].expr.any(&may_be_written);
        (is_dealt && plan.cards.iter().unique().all(never_fails)).then_some(at)
    };
    let mut open =
        code.iter().flat_map(|step| step.act.operands()).map(|it| &it.expr).collect_vec();
    while let Some(expr) = open.pop().filter(|_| found.len() < A_FEW) {
        // A test is lowered as jumps, and has no value to keep.
        let is_test =
            matches!(expr.op, Op::Not | Op::And | Op::Or | Op::Equal | Op::Less | Op::LessOrEqual);
        match (!is_test && !expr.op.is_statement()).then(|| naming(expr)).flatten() {
            Some(at) => found.push((at, expr)),
            None => open.extend(&expr.args),
        }
    }
    found
}
