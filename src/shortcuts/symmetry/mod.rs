//! Faces, ranks or suits that are only ever compared are interchangeable, so one stands for all.
//!
//! The cards get masks in place of their faces. A mask can be compared with another, and any other
//! use of it halts the run, so tables that differ only by a renaming of masks have the same future.

mod census;
mod disguise;
mod study;

pub(crate) use disguise::Disguise;
use disguise::hidden_of;
use itertools::Itertools;

use super::case::{Aside, Case, Covered, Judge, Shortcut};
use super::forgetting::follow_forgetfully;
use super::trial::trial;
use crate::language::{Act, Expr, Instruction, Move, Op};
use crate::machine::{Feature, Form, Masks, Word, card_of, face_of, gates};
use crate::search::Trouble;

/// The most faces, ranks or suits that a trick may name and still have the others masked.
const MOST_NAMED: usize = 8;
/// The most steps at which masks are tried.
const MOST_GATES: usize = 6;

/// What is masked, and the part of a face that may still be read.
const MANNERS: [(Feature, Option<Op>); 6] = [
    (Feature::Face, None),
    (Feature::Rank, None),
    (Feature::Suit, None),
    (Feature::Face, Some(Op::Colour)),
    (Feature::Face, Some(Op::Suit)),
    (Feature::Face, Some(Op::Value)),
];

#[derive(PartialEq)]
pub(super) enum Symmetry {
    /// The masks go on at once or, if the performer is to guess from what they see, after a shuffle.
    FromTheStart,
    /// They go on after the last step that sees through them.
    PartWay,
}

impl Shortcut for Symmetry {
    fn name(&self) -> &'static str {
        if *self == Self::PartWay { "symmetry part way" } else { "symmetry" }
    }

    fn settle(&self, case: &Case, judge: &mut dyn Judge) -> Result<Covered, Aside> {
        let (plan, is_late) = (case.plan, *self == Self::PartWay);
        let early = if is_late { study::worked_from_one_card(plan) } else { Vec::new() };
        let shuffled = (!is_late).then(|| study::shuffled_alike(case)).flatten();
        let gates = gates(&plan.program);
        for (feature, part) in &MANNERS {
            let kinds = shuffled.as_ref().filter(|_| *feature == Feature::Face);
            let mut gate = kinds.map_or(0, |shuffled| shuffled.0);
            for tries in 0..if is_late { MOST_GATES } else { 1 } {
                let Some(masks) = masks(case, gate, *feature, part, kinds.map(|it| &*it.1)) else {
                    break;
                };
                let next = match attempt(
                    case,
                    gate,
                    &early,
                    masks,
                    is_late && tries == 0 && !plan.outlook().ahead(0).remembers,
                    judge,
                ) {
                    Err(Trouble::Misjudged { at, .. }) => gates.iter().find(|gate| **gate > at),
                    settled => return Ok(settled?),
                };
                let Some(next) = next else { break };
                gate = *next;
            }
        }
        Err(Aside::Unfit)
    }
}

/// Masks for every card, unless the trick treats them alike from step `gate` anyway. `shuffled` gives
/// the faces that the shuffles before that step have made interchangeable.
fn masks(
    case: &Case,
    gate: usize,
    feature: Feature,
    part: &Option<Op>,
    shuffled: Option<&[Vec<u32>]>,
) -> Option<Masks> {
    let plan = case.plan;
    // Whatever is read before the first shuffle is read in only a few runs.
    let is_shuffle = |step: &Instruction| matches!(step.act, Act::Move(Move::Shuffle { .. }));
    let first = plan.program.code.iter().position(is_shuffle).unwrap_or(0).max(gate);
    let classes = &case.walker().ahead(first).classes;
    let hidden =
        plan.cards.iter().filter_map(|card| hidden_of(*card, feature)).unique().collect_vec();
    let apart = plan.cards.iter().map(|card| classes.of(face_of(*card))).unique().count();
    let mut operands = plan.program.code[gate..].iter().flat_map(|step| step.act.operands());
    let is_read = |op: &Op| {
        operands.any(|it| it.expr.any(&|it| it.op == *op || *op == Op::Value && it.op == Op::Rank))
    };
    (apart >= hidden.len() && part.as_ref().is_none_or(is_read)).then_some(())?;
    let kind = |hidden: &u32| {
        let part = part.as_ref().map(|part| match (part, card_of(*hidden)) {
            (Op::Colour, card) => card.colour().map(|colour| colour as u16),
            (Op::Suit, card) => card.suit().map(|suit| suit as u16),
            (_, card) => Some(card.value()),
        });
        (part, shuffled.map(|kinds| kinds.iter().position(|kind| kind.contains(hidden))))
    };
    let kinds = hidden.into_iter().sorted().into_group_map_by(kind).into_values().sorted();
    of_kinds(
        Masks { feature, hidden: Vec::new(), kinds: Vec::new(), shuffled: shuffled.is_some() },
        kinds,
    )
}

/// One that is alone of its kind needs no mask.
fn of_kinds(mut masks: Masks, kinds: impl Iterator<Item = Vec<u32>>) -> Option<Masks> {
    for kind in kinds.filter(|kind| kind.len() > 1) {
        masks.kinds.extend(vec![masks.hidden.len(); kind.len()]);
        masks.hidden.extend(kind);
    }
    Some(masks).filter(|masks| !masks.hidden.is_empty())
}

fn unmask(masks: &Masks, shown: Word) -> Option<Masks> {
    let kept = masks.kinds.iter().zip(masks.hidden.clone()).filter(|it| it.1 != shown.id());
    let kinds = kept.into_group_map().into_values().sorted();
    of_kinds(Masks { hidden: Vec::new(), kinds: Vec::new(), ..*masks }, kinds)
}

/// Follows every table with masks from step `gate`, if random runs have use for them. Those that the
/// trick names are taken off. With `only_trying`, it is enough to learn where they are seen through.
fn attempt(
    case: &Case,
    gate: usize,
    early: &[(usize, &Expr)],
    mut masks: Masks,
    only_trying: bool,
    judge: &mut dyn Judge,
) -> Result<Covered, Trouble> {
    let (code, useless) = (
        case.plan.lowered(Form::Masked(gate, early)),
        Trouble::Misjudged { shown: None, at: usize::MAX },
    );
    for _ in 0..=MOST_NAMED {
        let mut walker = case.walker();
        Disguise::fit(&mut walker, &code, masks.clone());
        let followed = match trial(&mut walker.twin(), case.budget) {
            Ok(tried) if tried.draws == 0 || tried.tidied == 0 || only_trying => {
                return Err(useless);
            }
            Ok(_) => follow_forgetfully(case, &walker, judge),
            Err((shown, at)) => Err(Trouble::Misjudged { shown, at }),
        };
        match followed {
            Err(Trouble::Misjudged { shown: Some(shown), at }) => {
                let spared =
                    unmask(&masks, shown).filter(|it| it.hidden.len() < masks.hidden.len());
                masks = spared.ok_or(Trouble::Misjudged { shown: None, at })?;
            }
            followed => {
                let masks = Some((gate, masks)).filter(|it| it.1.shuffled);
                return followed.map(|covered| Covered { masks, ..covered });
            }
        }
    }
    Err(Trouble::Misjudged { shown: None, at: gate })
}
