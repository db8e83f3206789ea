//! For each step, what the rest of the trick can still make use of. Everything else may be forgotten.

use std::collections::BTreeSet;
use std::sync::Arc;

use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::classes::{Reader, Sorting, all_apart};
use super::{Classes, Fault};
use crate::engine::Plan;
use crate::language::{Act, Amount, Expr, Move, Op, Operand, Place, Spot, Type, Value};

/// The most uses that are traced. A trick that needs more is far too long to have been written by
/// hand, and it forgets nothing.
const MOST_TRACED: usize = 2_000_000;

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
        let (mut reader, mut sortings) =
            (Reader::new(plan, &faces), IndexSet::from([all_apart(&faces)]));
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
                (reads.everything, Use::Sorting(0)),
                (reads.follows, Use::Following),
                (reads.facing, Use::Facing),
                (step.act.is_bare_reveal(), Use::Knowledge),
            ];
            uses.extend(flags.into_iter().filter_map(|(wanted, flag)| wanted.then_some(flag)));
            (uses.into_iter().collect(), replaces(&step.act))
        });
        let steps = steps.collect_vec();
        // Each way of sorting that is kept costs a pass over the faces.
        let allowance = MOST_TRACED / (1 + faces.len() / 100);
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
        let Some(live) = live(plan, &steps, allowance) else {
            return Self::forgetting_nothing(plan, &steps, describe);
        };
        Self(
            live.iter()
                .map(|uses| aheads.entry(uses).or_insert_with(|| describe(uses)).clone())
                .collect(),
        )
    }

    /// What the performer has learned must still be kept only while a bare `reveal` lies ahead.
    fn forgetting_nothing(
        plan: &Plan,
        steps: &[Step],
        mut describe: impl FnMut(&[Use]) -> Arc<Ahead>,
    ) -> Self {
        let mut all: BTreeSet<Use> = BTreeSet::new();
        steps.iter().for_each(|(uses, _)| all.extend(uses));
        let before = describe(&all.iter().copied().collect_vec());
        all.remove(&Use::Knowledge);
        let after = describe(&all.into_iter().collect_vec());
        let knowledge = |(uses, _): &Step| {
            (uses.iter().copied().filter(|usage| *usage == Use::Knowledge).collect(), Vec::new())
        };
        let needed = live(plan, &steps.iter().map(knowledge).collect_vec(), usize::MAX);
        let ahead = |uses: Vec<Use>| if uses.is_empty() { after.clone() } else { before.clone() };
        Self(needed.into_iter().flatten().map(ahead).collect())
    }

    pub(in crate::engine) fn ahead(&self, at: usize) -> &Ahead {
        &self.0[at]
    }
}

/// What a step uses, in order, and what it replaces.
type Step = (Vec<Use>, Vec<Use>);

/// For each step, all that is used from there on before being replaced, unless tracing that passes `allowance`.
fn live(plan: &Plan, steps: &[Step], mut allowance: usize) -> Option<Vec<Vec<Use>>> {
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
            allowance = allowance.checked_sub(now.len())?;
            changed |= now.len() != live[at].len();
            live[at] = now;
        }
    }
    Some(live)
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
