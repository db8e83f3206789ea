//! Faces, ranks or suits that are only ever compared are interchangeable, so one stands for all.
//!
//! The cards get masks in place of their faces. A mask can be compared with another, and any other
//! use of it halts the run, so tables that differ only by a renaming of masks have the same future.

mod census;
mod disguise;
mod study;

use std::cell::LazyCell;

pub(crate) use disguise::Disguise;
use disguise::hidden_of;
use itertools::Itertools;

use super::case::{Aside, Case, Covered, Judge, Shortcut};
use super::forgetting::follow_forgetfully;
use super::trial::trial;
use crate::language::{Act, Expr, Move, Op};
use crate::machine::{Feature, Form, Masks, Word, card_of, face_of};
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
    fn settle(&self, case: &Case, judge: &mut dyn Judge) -> Result<Covered, Aside> {
        let (plan, is_late, gates) = (case.plan, *self == Self::PartWay, case.plan.program.gates());
        let early = if is_late { study::worked_from_one_card(plan) } else { Vec::new() };
        let shuffled = (!is_late).then(|| study::shuffled_alike(case)).flatten();
        for (feature, part) in &MANNERS {
            let shuffled = shuffled.as_ref().filter(|_| *feature == Feature::Face);
            let mut gate = shuffled.map_or(0, |shuffled| shuffled.0);
            for tries in 0..if is_late { MOST_GATES } else { 1 } {
                let kinds = kinds(case, gate, *feature, part, shuffled.map(|it| &*it.1));
                let (feature, shuffled) = (*feature, shuffled.is_some());
                let masks = Masks { feature, shuffled, hidden: Vec::new(), kinds: Vec::new() };
                // The first gate has been followed from already, unless the performer has to guess.
                let is_old = is_late && tries == 0 && !plan.outlook().ahead(0).remembers;
                let at = match attempt(case, (gate, &early), masks, kinds, is_old, judge) {
                    Err(Trouble::Misjudged { at, .. }) => at,
                    settled => return Ok(settled?),
                };
                let Some(next) = gates.iter().find(|gate| **gate > at) else { break };
                gate = *next;
            }
        }
        Err(Aside::Unfit)
    }
}

/// All that masks could hide, in kinds, unless the trick treats the cards alike from step `gate` anyway.
/// `shuffled` gives the faces that the shuffles before that step have made interchangeable.
fn kinds(
    case: &Case,
    gate: usize,
    feature: Feature,
    part: &Option<Op>,
    shuffled: Option<&[Vec<u32>]>,
) -> Vec<Vec<u32>> {
    let (code, cards) = (&case.plan.program.code, &case.plan.cards);
    // Whatever is read before the first shuffle is read in only a few runs.
    let first = code.iter().position(|step| matches!(step.act, Act::Move(Move::Shuffle { .. })));
    let classes = &case.walker().ahead(first.unwrap_or(0).max(gate)).classes;
    let hidden = cards.iter().filter_map(|card| hidden_of(*card, feature)).sorted().dedup();
    let apart = cards.iter().map(|card| classes.of(face_of(*card))).unique().count();
    let mut parts = code[gate..].iter().flat_map(|step| step.act.parts());
    let is_read = |op: &Op| parts.any(|it| it.op == *op || *op == Op::Value && it.op == Op::Rank);
    let is_of_use = apart >= hidden.clone().count() && part.as_ref().is_none_or(is_read);
    let kind = |hidden: &u32| {
        let part = part.as_ref().map(|part| match (part, card_of(*hidden)) {
            (Op::Colour, card) => card.colour().map(|colour| colour as u16),
            (Op::Suit, card) => card.suit().map(|suit| suit as u16),
            (_, card) => Some(card.value()),
        });
        (part, shuffled.map(|kinds| kinds.iter().position(|kind| kind.contains(hidden))))
    };
    hidden.filter(|_| is_of_use).into_group_map_by(kind).into_values().sorted().collect()
}

/// Follows every table with masks from step `gate`, if random runs have use for them. Those that the
/// trick names are taken off. With `only_trying`, it is enough to learn where they are seen through.
fn attempt(
    case: &Case,
    (gate, early): (usize, &[(usize, &Expr)]),
    mut masks: Masks,
    mut kinds: Vec<Vec<u32>>,
    only_trying: bool,
    judge: &mut dyn Judge,
) -> Result<Covered, Trouble> {
    let code = LazyCell::new(|| case.plan.lowered(Form::Masked(gate, early)));
    let mut at = usize::MAX;
    for _ in 0..=MOST_NAMED {
        // One that is alone of its kind needs no mask.
        kinds.retain(|kind| kind.len() > 1);
        if kinds.is_empty() || kinds.concat() == masks.hidden {
            break;
        }
        (masks.hidden, masks.kinds) = (kinds.concat(), Vec::new());
        kinds.iter().for_each(|kind| masks.kinds.extend(vec![masks.kinds.len(); kind.len()]));
        let mut walker = case.walker();
        Disguise::fit(&mut walker, &code, masks.clone());
        let tried = trial(&mut walker.twin(), case.budget);
        if tried.as_ref().is_ok_and(|it| it.draws == 0 || it.tidied == 0 || only_trying) {
            return Err(Trouble::Misjudged { shown: None, at: usize::MAX });
        }
        match tried.and_then(|_| follow_forgetfully(case, &walker, judge)) {
            Err(Trouble::Misjudged { shown, at: step }) => {
                let named = shown.map(Word::id);
                kinds.iter_mut().for_each(|kind| kind.retain(|it| Some(*it) != named));
                at = step;
            }
            followed => {
                let masks = Some((gate, masks)).filter(|it| it.1.shuffled);
                return followed.map(|covered| Covered { masks, ..covered });
            }
        }
    }
    Err(Trouble::Misjudged { shown: None, at })
}
