//! Once the last card has moved and the last choice is made, the rest of a trick only asks about the
//! cards. That ending is worked out for every deal at once, as a diagram, and the deals are counted.
//!
//! Hands are counted class by class: how many aces fall in each, then how many twos, merging on what
//! the question keeps (Albert Liu's method, in Icepool). If order matters, it goes card by card.

mod deal;
mod diagram;
mod expressions;
mod functions;
mod rewording;
mod steps;
mod terms;

use std::collections::VecDeque;

use deal::{Deal, Order};
use diagram::{Diagram, Snag, Worked, YES};
use indexmap::IndexMap;
use itertools::Itertools;
use terms::Counter;

use super::case::{Aside, Case, Covered, Judge, Shortcut};
use super::opening::{AT_PAUSE, Opening, Run, SHORT};
use crate::language::{Act, CardId, Expr, Op, Program, Type, Value};
use crate::machine::{Form, Member, Table};
use crate::search::{End, Trail, Walker, Weight};

/// Each order, and the most work that it is worth. That also bounds the memory.
const ORDERS: [(Order, usize); 3] =
    [(Order::Ranks, 32_000_000), (Order::Cards, 16_000_000), (Order::Suits, 16_000_000)];

pub(super) struct Counting;

/// How some deals end, and classes for the cards at some places of one of them.
type Ending = (Run, Example);
type Example = Vec<((usize, usize), Member)>;

/// The step at which the ending starts, if it goes through any list. With `glances`, a card that is
/// seen can stand for its face.
fn start_of_ending(program: &Program, glances: bool) -> Option<usize> {
    let mut start = 0;
    for (at, step) in program.code.iter().enumerate() {
        let only_asks = match &step.act {
            Act::Move(_) | Act::Choose { .. } | Act::Again { .. } | Act::Menu { .. } => false,
            Act::Learn(learn) => glances || matches!(learn.value.kind, Type::Number | Type::Truth),
            act => !act.is_bare_reveal() && program.after(at).iter().all(|next| *next >= start),
        };
        start = if only_asks { start } else { at + 1 };
    }
    let scans =
        |it: &Expr| matches!(it.op, Op::Each { .. } | Op::For(_) | Op::Locate | Op::Cards { .. });
    let loops = |act: &Act| {
        matches!(act, Act::NextRound { .. }) || act.operands().iter().any(|it| it.expr.any(&scans))
    };
    program.code[start..].iter().any(|step| loops(&step.act)).then_some(start)
}

impl Shortcut for Counting {
    fn looks_promising(&self, case: &Case) -> bool {
        case.widest_choice == u64::MAX || case.has_many_runs()
    }

    fn settle(&self, case: &Case, judge: &mut dyn Judge) -> Result<Covered, Aside> {
        let mut walker = case.walker();
        let start = start_of_ending(&case.plan.program, walker.outlook.glances);
        let start = start.filter(|_| !walker.stepper.scratch.listening).ok_or(Aside::Unfit)?;
        let code = case.plan.lowered(Form::PausingFrom(start));
        (walker.stepper.code, walker.aim) = (&code, AT_PAUSE);
        let (mut endings, mut starts) = (Vec::new(), IndexMap::<_, Run>::new());
        for run in Opening::of(&mut walker, SHORT, false, case)?.told(judge) {
            if let End::Entry(..) = run.end {
                let alike = starts.entry((run.table.pc, walker.pack(&run.table).to_vec()));
                alike.and_modify(|it| it.weight.add(run.weight.clone())).or_insert(run);
            } else {
                endings.push((run, Vec::new()));
            }
        }
        // Which order suits is not known, so they take turns, with eight times more work each round.
        let mut tries = VecDeque::from(ORDERS.map(|(order, most)| (order, most / 64, most)));
        let reached = loop {
            let (order, work, most) = tries.pop_front().ok_or(Aside::Unfit)?;
            let mut diagram = Diagram::new(case.ledger(), work);
            let mut reached = walker.stepper.scratch.reached.clone();
            let counted =
                starts.values().map(|it| count(it, order, &walker, &mut diagram, &mut reached));
            if let Ok(counted) = counted.flatten_ok().collect::<Worked<Vec<_>>>() {
                endings.extend(counted);
                break reached;
            }
            if diagram.work_left == 0 && work < most {
                tries.push_back((order, 8 * work, most));
            }
        };
        for (run, _) in &endings {
            run.end.clone().report(judge, &run.table, &|| run.weight.clone(), Trail::default())?;
        }
        endings.iter().filter(|ending| ending.0.end == End::Lost).take(3).any(|(run, classes)| {
            judge.replay(&walker, &|_| run.ways.clone(), &|it| _ = deal_out(it, classes, &walker))
        });
        Ok(Covered { reached, ..Covered::default() })
    }
}

/// How the deals of one run end. Cards are kept together in hands until the trick tells them apart.
fn count<'a>(
    run: &Run,
    order: Order,
    walker: &Walker<'a>,
    diagram: &mut Diagram<'a>,
    reached: &mut [bool],
) -> Worked<Vec<Ending>> {
    let mut apart = Vec::<Vec<CardId>>::new();
    let outcomes = loop {
        let deal = Deal::new(&run.table, order, &apart, walker)?;
        diagram.begin();
        deal.mark_possible(diagram)?;
        let (stepper, (names, locals, path, worked, totals)) =
            (walker.twin().stepper, Default::default());
        let mut counter =
            Counter { deal, diagram, stepper, names, locals, going: YES, path, worked, totals };
        match counter.play(reached) {
            Err(Snag::Apart(cards)) if !apart.contains(&cards) => apart.push(cards),
            ending => break counter.deal.chances(diagram, ending?)?,
        }
    };
    let depth = |cards: &[CardId], card| cards.iter().position(|it| *it == card);
    let place =
        |card| run.table.piles.iter().zip(0..).find_map(|it| Some((it.1, depth(it.0, card)?)));
    let mut endings = Vec::new();
    for (node, chance, example) in outcomes {
        let (mut run, ending) = (run.clone(), diagram.value(node).map_or(&[][..], Value::items));
        run.end = steps::ended(ending, &mut run.table, &walker.stepper.plan.program)?;
        run.weight = Weight::of(&(run.weight.exact() * chance));
        endings.push((run, example.iter().filter_map(|it| Some((place(it.0)?, it.1))).collect()));
    }
    Ok(endings)
}

fn deal_out(table: &mut Table, classes: &Example, walker: &Walker) -> Option<()> {
    for &((pile, depth), class) in classes {
        let (card, ahead) = (*table.piles[pile].get(depth)?, walker.ahead(table.at));
        let is_of_it = |it: Member| ahead.class_of(Member { copies: class.copies, ..it }) == class;
        let (member, _) = table.members(table.pool_of(card)?).find(|it| is_of_it(it.1))?;
        table.settle(&[card], &[member]);
    }
    Some(())
}
