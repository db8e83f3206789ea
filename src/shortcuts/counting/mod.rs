//! Once the last card has moved and the last choice is made, the rest of a trick only asks about the
//! cards. That ending is worked out for every deal at once, as a diagram, and the deals are counted.
//!
//! Hands are counted class by class: how many aces fall in each, then how many twos, merging on what
//! the question keeps (Albert Liu's method, in Icepool). If order matters, it goes card by card.

mod deal;
mod diagram;
mod expressions;
mod functions;
mod order;
mod steps;
mod terms;

use deal::{Deal, Order};
use diagram::{Diagram, Snag, Worked, YES};
use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;
use terms::Counter;

use super::case::{Aside, Case, Covered, Judge, Shortcut};
use super::opening::{AT_PAUSE, Opening, SHORT};
use crate::language::{Act, CardId, Expr, Op, Program, Type};
use crate::machine::{Form, Member, Table};
use crate::search::{End, Trail, Walker, Weight, witness_with};

/// Each way to count, and the work after which the next is the better hope. That also bounds the memory.
const ORDERS: [(Order, usize); 3] =
    [(Order::Ranks, 20_000_000), (Order::Cards, 8_000_000), (Order::Suits, 10_000_000)];

pub(super) struct Counting;

/// How some deals end, their chance, and classes for the cards at some places of a deal that is lost.
type Ending = (End, Table, Weight, Vec<((usize, usize), Member)>);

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
    fn name(&self) -> &'static str {
        "counting"
    }

    fn settle(&self, case: &Case, judge: &mut dyn Judge) -> Result<Covered, Aside> {
        let mut walker = case.walker();
        let start = start_of_ending(&case.plan.program, walker.outlook.glances);
        let start = start.filter(|_| !walker.stepper.scratch.listening).ok_or(Aside::Unfit)?;
        let code = case.plan.lowered(Form::PausingFrom(start));
        (walker.stepper.code, walker.aim) = (&code, AT_PAUSE);
        let opening = Opening::of(&mut walker, SHORT, case.budget.watch)?;
        opening.pass_on_news(judge);
        let (mut endings, mut starts) = (Vec::new(), IndexMap::<_, _, FxBuildHasher>::default());
        for ((end, table, weight, _), ways) in opening.runs.into_iter().zip(&opening.ways) {
            if let End::Entry(..) = end {
                let alike = starts.entry((table.pc, walker.pack(&table).to_vec()));
                alike.or_insert((table, Weight::none(), ways)).1.add(weight);
            } else {
                endings.push((ways, (end, table, weight, Vec::new())));
            }
        }
        let mut reached = Vec::new();
        let counted = ORDERS.into_iter().map(|(order, work)| {
            let (mut diagram, mut counted) = (Diagram::new(case.ledger(), work), Vec::new());
            reached.clone_from(&walker.stepper.scratch.reached);
            for (table, weight, ways) in starts.values() {
                let own = count(table, weight, order, &walker, &mut diagram, &mut reached)?;
                counted.extend(own.into_iter().map(|ending| (*ways, ending)));
            }
            Ok(counted)
        });
        endings.extend(match { counted }.find(|it| !matches!(it, Err(Snag::Unfit))) {
            Some(Ok(counted)) => counted,
            Some(Err(Snag::Stopped(trouble))) => return Err(trouble.into()),
            _ => return Err(Aside::Unfit),
        });
        for (_, (end, table, weight, _)) in &endings {
            end.clone().report(judge, table, &|| weight.clone(), Trail::default())?;
        }
        let lost = endings.iter().filter(|ending| ending.1.0 == End::Lost).take(3);
        let mut runs = lost.filter_map(|(ways, (.., classes))| {
            witness_with(&walker, ways, true, &|table| give_classes(table, classes, &walker))
        });
        Ok(Covered { reached, runs: Vec::from_iter(runs.next()), ..Covered::default() })
    }
}

/// How the deals of one table end. Cards are kept together in hands until the trick tells them apart.
fn count<'a>(
    table: &Table,
    weight: &Weight,
    order: Order,
    walker: &Walker<'a>,
    diagram: &mut Diagram<'a>,
    reached: &mut [bool],
) -> Worked<Vec<Ending>> {
    let mut apart = Vec::<Vec<CardId>>::new();
    let (deal, ending) = loop {
        let deal = Deal::new(table.clone(), order, &apart, walker).ok_or(Snag::Unfit)?;
        // Up to 13 classes are ranks or suits alone, and their order hardly matters.
        (order != Order::Suits || deal.classes.len() > 13).then_some(()).ok_or(Snag::Unfit)?;
        diagram.begin(table.at);
        deal.mark_possible(diagram)?;
        let (stepper, (names, locals, path, worked, totals)) =
            (walker.twin().stepper, Default::default());
        let mut counter =
            Counter { deal, diagram, stepper, names, locals, going: YES, path, worked, totals };
        match counter.play(reached) {
            Err(Snag::Apart(cards)) if !apart.contains(&cards) => apart.push(cards),
            Err(Snag::Apart(_)) => return Err(Snag::Unfit),
            ending => break (counter.deal, ending?),
        }
    };
    let (ending, mut has_example) = (diagram.strictly(ending)?, false);
    let chances = deal.chances(diagram, ending)?;
    let place = |card: CardId| {
        table
            .piles
            .iter()
            .zip(0..)
            .find_map(|(cards, pile)| Some((pile, cards.iter().position(|it| *it == card)?)))
    };
    let ended = |(node, chance): (_, num_rational::BigRational)| {
        let (end, ended) = steps::ended(
            diagram.value(node).ok_or(Snag::Unfit)?,
            table,
            &walker.stepper.plan.program,
        )?;
        let is_first = end == End::Lost && !std::mem::replace(&mut has_example, true);
        let example = if is_first { deal.example(diagram, ending, node) } else { Vec::new() };
        let example = example.into_iter().filter_map(|(card, class)| Some((place(card)?, class)));
        Ok((end, ended, Weight::of(&(weight.exact() * chance)), example.collect()))
    };
    chances.into_iter().map(ended).try_collect()
}

fn give_classes(table: &mut Table, classes: &[((usize, usize), Member)], walker: &Walker) {
    let ahead = walker.ahead(table.at);
    let given = |&((pile, depth), class): &((usize, usize), Member)| {
        let card = *table.piles[pile].get(depth)?;
        let is_of_it = |it: Member| (it.face, it.turned) == (class.face, class.turned);
        let (member, _) =
            table.members(table.pool_of(card)?).find(|it| is_of_it(ahead.class_of(it.1)))?;
        table.settle(&[card], &[member]);
        Some(())
    };
    classes.iter().try_for_each(given);
}
