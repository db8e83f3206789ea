//! For each step, what the rest of the trick can still make use of. Everything else may be forgotten.

use std::collections::BTreeSet;
use std::sync::Arc;

use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::classes::{Reader, Sorting};
use super::{Classes, Fault};
use crate::engine::Plan;
use crate::language::{Act, Amount, Expr, Move, Op, Operand, Place, Spot, Type, Value};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Use {
    Name(usize),
    Pile(usize),
    /// A way of telling faces apart.
    Sorting(usize),
    Following,
    Facing,
    Knowledge,
}

pub(in crate::engine) struct Ahead {
    pub names: Vec<usize>,
    pub piles: Vec<usize>,
    pub classes: Arc<Classes>,
    /// Something asks whether two cards are the very same.
    pub follows: bool,
    /// Something asks which way a card faces.
    pub facing: bool,
    /// A bare `reveal` will need what the performer has learned.
    pub remembers: bool,
}

pub(in crate::engine) struct Outlook(Vec<Arc<Ahead>>);

impl Outlook {
    pub(in crate::engine) fn new(plan: &Plan) -> Self {
        let faces = plan.cards.iter().copied().sorted().dedup().collect_vec();
        let (mut reader, mut sortings) = (Reader::new(plan, &faces), IndexSet::new());
        let steps = plan.program.code.iter().map(|step| {
            let reads = reader.reads(&step.act);
            let mut uses = uses(&step.act, plan.program.piles.len());
            uses.extend(
                reads
                    .sortings
                    .into_iter()
                    .map(|sorting| Use::Sorting(sortings.insert_full(sorting).0)),
            );
            let flags = [
                (reads.follows, Use::Following),
                (reads.facing, Use::Facing),
                (step.act.is_bare_reveal(), Use::Knowledge),
            ];
            uses.extend(flags.into_iter().filter_map(|(wanted, flag)| wanted.then_some(flag)));
            (uses, replaces(&step.act))
        });
        let live = live(plan, &steps.collect_vec());
        let (mut classes, mut aheads) = (FxHashMap::default(), FxHashMap::default());
        let mut describe = |uses: &[Use]| {
            let pick = |sort: fn(&Use) -> Option<usize>| uses.iter().filter_map(sort).collect_vec();
            let ways = pick(|usage| if let Use::Sorting(way) = usage { Some(*way) } else { None });
            let classes = classes.entry(ways).or_insert_with_key(|ways| {
                Arc::new(Classes::new(
                    &faces,
                    &ways.iter().map(|way| &sortings[*way]).collect::<Vec<&Sorting>>(),
                ))
            });
            Arc::new(Ahead {
                names: pick(|usage| if let Use::Name(slot) = usage { Some(*slot) } else { None }),
                piles: pick(|usage| if let Use::Pile(pile) = usage { Some(*pile) } else { None }),
                classes: classes.clone(),
                follows: uses.contains(&Use::Following) && !Fault::ForgetMarks.planted(),
                facing: uses.contains(&Use::Facing) && !Fault::ForgetFacing.planted(),
                remembers: uses.contains(&Use::Knowledge),
            })
        };
        Self(
            live.iter()
                .map(|uses| aheads.entry(uses).or_insert_with(|| describe(uses)).clone())
                .collect(),
        )
    }

    pub(in crate::engine) fn ahead(&self, at: usize) -> &Ahead {
        &self.0[at]
    }
}

/// For each step, all that is used from there on before being replaced.
fn live(plan: &Plan, steps: &[(BTreeSet<Use>, Vec<Use>)]) -> Vec<Vec<Use>> {
    let mut live = vec![Vec::new(); steps.len() + 1];
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (at, (uses, replaces)) in steps.iter().enumerate().rev() {
            let later = plan.program.after(at).into_iter().map(|next| live[next].iter()).kmerge();
            let now: Vec<Use> = later
                .filter(|usage| !replaces.contains(usage))
                .merge(uses)
                .dedup()
                .copied()
                .collect();
            changed |= now.len() != live[at].len();
            live[at] = now;
        }
    }
    live
}

fn replaces(act: &Act) -> Vec<Use> {
    match act {
        Act::Move(Move::Discard { amount: Amount::All, pile }) => match pile.expr.as_constant() {
            Some(Value::Pile(pile)) => vec![Use::Pile(*pile)],
            _ => Vec::new(),
        },
        _ => act.writes().into_iter().map(Use::Name).collect(),
    }
}

/// The names and piles that a step reads.
fn uses(act: &Act, piles: usize) -> BTreeSet<Use> {
    let mut uses = BTreeSet::new();
    let pile = |pile: &Expr| match pile.as_constant() {
        Some(Value::Pile(pile)) => (*pile..*pile + 1).map(Use::Pile),
        _ => (0..piles).map(Use::Pile),
    };
    for operand in act.operands() {
        operand.expr.walk(&mut |expr| match expr.op {
            Op::Var(slot) => _ = uses.insert(Use::Name(slot)),
            Op::Cards { .. } | Op::At | Op::PileSize { .. } => uses.extend(pile(&expr.args[0])),
            Op::Locate => uses.extend(pile(&expr.args[1])),
            _ => {}
        });
        if matches!((act, &operand.kind), (Act::Move(card_move), Type::Pile) if !leaves_unread(card_move, operand))
        {
            uses.extend(pile(&operand.expr));
        }
    }
    uses
}

/// Dropping cards on a pile, or clearing it, works whatever it holds.
fn leaves_unread(card_move: &Move<Operand>, operand: &Operand) -> bool {
    match card_move {
        Move::Deal { to, .. } => to.iter().any(|pile| std::ptr::eq(pile, operand)),
        Move::Block { to: Place { pile, spot: Spot::Top }, .. }
        | Move::Find { to: Place { pile, spot: Spot::Top }, .. }
        | Move::Discard { amount: Amount::All, pile } => std::ptr::eq(pile, operand),
        _ => false,
    }
}
