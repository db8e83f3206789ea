//! Values that depend on the deal. What any operation does with settled values is left to the machine.

use std::collections::hash_map::Entry;
use std::mem::{Discriminant, discriminant};
use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::deal::Deal;
use super::diagram::*;
use crate::language::{CardId, Expr, Op, Slot, Value};
use crate::machine::{Need, Stepper, Stop};
use crate::narrow::narrow;

#[derive(Clone, PartialEq)]
pub(super) enum Term {
    One(Node),
    /// A number, as parts that are yet to be added up. Two totals are compared by their difference.
    Total(Rc<[Node]>),
    /// A list, which has far too many values as a whole.
    Many(List),
}

#[derive(Clone, PartialEq)]
pub(super) struct List {
    /// Each item, with where it is in the list at all.
    pub items: Rc<[(Node, Term)]>,
    /// They are not in their true order.
    pub mixed: bool,
}

type Operation = (Discriminant<Op>, bool, [Node; 3]);

pub(super) struct Counter<'a, 'd> {
    pub deal: Deal,
    pub diagram: &'d mut Diagram<'a>,
    pub stepper: Stepper<'a>,
    /// The names that no longer have the values that they have on the table.
    pub names: FxHashMap<Slot, Term>,
    pub locals: FxHashMap<Slot, Term>,
    /// Where the run has not stopped.
    pub going: Node,
    /// The work in hand is done where each of these has the value beside it.
    pub path: Vec<(Node, Node)>,
    pub worked: FxHashMap<Operation, (Node, bool)>,
    pub totals: FxHashMap<Rc<[Node]>, Node>,
}

fn held(value: &Value) -> Option<CardId> {
    if let Value::Held(card) = value { Some(*card) } else { None }
}

impl Counter<'_, '_> {
    /// Where `test` is true, and so is the path from its step `first` on.
    pub(super) fn on_path(&mut self, first: usize, test: Node) -> Worked {
        self.path[first..].iter().rev().try_fold(test, |inner, outer| match *outer {
            (outer, YES) => self.diagram.either(outer, inner, NO),
            (outer, _) => self.diagram.either(outer, NO, inner),
        })
    }

    /// Where the run has not stopped, the work in hand is done, and `test` is true.
    pub(super) fn live(&mut self, test: Node) -> Worked {
        self.on_path(0, test).and_then(|here| self.diagram.both(self.going, here))
    }

    pub(super) fn under<T>(&mut self, test: (Node, Node), work: impl FnOnce(&mut Self) -> T) -> T {
        self.path.push(test);
        (work(self), self.path.pop()).0
    }

    /// Stops the runs in which `node` is `bad`.
    pub(super) fn stop_at(&mut self, node: Node, bad: Node) -> Worked {
        let stops = self.diagram.is(node, bad).and_then(|is_bad| self.on_path(0, is_bad))?;
        self.going = self.diagram.is(stops, NO).and_then(|it| self.diagram.both(self.going, it))?;
        Ok(node)
    }

    /// The machine works out `op` for each set of values of up to three `inputs`. Runs stop where it fails.
    pub(super) fn machine(&mut self, op: &Op, inputs: &[Node]) -> Worked {
        let padded = std::array::from_fn(|at| inputs.get(at).copied().unwrap_or(NO));
        let (Self { deal, stepper, worked, diagram, .. }, mut fails) = (&mut *self, false);
        fits(inputs.len() <= 3)?;
        let mut work = |diagram: &mut Diagram, leaves @ [a, b, _]: [Node; 3]| {
            let are_plain = diagram.plain(a).and(diagram.plain(b)).is_some();
            match op {
                _ if leaves.contains(&NOTHING) => return Ok(NOTHING),
                Op::Equal | Op::Is if are_plain => return Ok(truth(a == b)),
                Op::Less if are_plain => return Ok(truth(diagram.value(a) < diagram.value(b))),
                _ => {}
            }
            let given = std::array::from_fn(|at| if at < inputs.len() { leaves[at] } else { VOID });
            // A pile that is still being riffled has its cards, but not yet their order.
            let key = (discriminant(op), *op == Op::Cards { unordered: true }, given);
            if let Entry::Vacant(unknown) = worked.entry(key) {
                let values = leaves[..inputs.len()].iter().filter_map(|it| diagram.value(*it));
                let expr = Expr::new(op.clone(), values.cloned().map(Expr::constant));
                unknown.insert(work_out(&expr, deal, stepper, diagram)?);
            }
            let (node, failed) = worked[&key];
            fails |= failed;
            Ok(node)
        };
        let is_settled = padded.iter().all(|it| it.is_multiple_of(2) && *it != VOID);
        let result = if is_settled { work(diagram, padded)? } else { diagram.map(padded, work)? };
        if fails { self.stop_at(result, NOTHING) } else { Ok(result) }
    }

    pub(super) fn whole(&mut self, term: &Term) -> Worked {
        match term {
            Term::One(node) => Ok(*node),
            Term::Total(parts) if let Some(total) = self.totals.get(parts) => Ok(*total),
            Term::Total(parts) => {
                self.added(parts, i64::MAX).inspect(|it| _ = self.totals.insert(parts.clone(), *it))
            }
            Term::Many(list) if list.mixed => Err(Snag::Unfit),
            Term::Many(list) => list.items.iter().try_fold(EMPTY, |so_far, (present, item)| {
                let inputs = [so_far, *present, self.whole(item)?];
                self.diagram.map_values(inputs, &|values| match values {
                    [list, Value::Truth(false), _] => Some(list.clone()),
                    [Value::List(items), _, item] if *item != Value::Nothing => {
                        Some(Value::list(items.iter().chain([item]).cloned()))
                    }
                    _ => None,
                })
            }),
        }
    }

    /// The total of `parts`, but no more than `enough`. That is the same in any order if none is negative.
    pub(super) fn added(&mut self, parts: &[Node], enough: i64) -> Worked {
        self.diagram.fold(&[parts, &[ZERO]].concat(), &|a, b| match (a, b) {
            (Value::Number(a), Value::Number(b)) => Some(Value::Number(enough.min(a + b))),
            _ => None,
        })
    }

    /// The parts of a number. They are added in any order or never, so each is far within the limit.
    pub(super) fn parts(&mut self, term: &Term) -> Worked<Vec<Node>> {
        if let Term::Total(parts) = term {
            return self.diagram.spend(parts.len() / 4).map(|()| parts.to_vec());
        }
        let part = self.whole(term)?;
        fits(self.diagram.all_numbers(part, -(1 << 32)..=1 << 32)).map(|()| vec![part])
    }

    /// The one term where `test` is true, and the other where it is false.
    pub(super) fn merge(&mut self, test: Node, then: &Term, otherwise: &Term) -> Worked<Term> {
        let is_list = |term: &Term| match term {
            Term::One(node) => matches!(self.diagram.value(*node), Some(Value::List(_))),
            term => matches!(term, Term::Many(_)),
        };
        match (then, otherwise) {
            _ if test == YES || then == otherwise => Ok(then.clone()),
            _ if test == NO => Ok(otherwise.clone()),
            (Term::Total(_), _) | (_, Term::Total(_)) => {
                let (a, b) = (self.parts(then)?, self.parts(otherwise)?);
                let shared = a.iter().zip(&b).take_while(|(a, b)| a == b).count();
                let [more, less] = [&a, &b].map(|it| self.whole(&Term::Total(it[shared..].into())));
                let rest = Term::One(self.diagram.either(test, more?, less?)?);
                Ok(Term::Total([&a[..shared], &self.parts(&rest)?].concat().into()))
            }
            (Term::Many(_), other) | (other, Term::Many(_)) if is_list(other) => {
                let (a, b, mut items) = (self.list_of(then)?, self.list_of(otherwise)?, Vec::new());
                for (a, b) in a.items.iter().zip(&*b.items).take_while(|(a, b)| a.0 == b.0) {
                    items.push((a.0, self.merge(test, &a.1, &b.1)?));
                }
                let shared = items.len();
                for (list, side) in [(&a, test), (&b, self.diagram.is(test, NO)?)] {
                    for (present, item) in &list.items[shared..] {
                        items.push((self.diagram.both(side, *present)?, item.clone()));
                    }
                }
                self.many(items, a.mixed || b.mixed)
            }
            _ => {
                let (then, otherwise) = (self.whole(then)?, self.whole(otherwise)?);
                self.diagram.either(test, then, otherwise).map(Term::One)
            }
        }
    }

    pub(super) fn many(&mut self, items: Vec<(Node, Term)>, mixed: bool) -> Worked<Term> {
        fits(items.len() < 20_000).and(self.diagram.spend(items.len()))?;
        Ok(Term::Many(List { items: items.into(), mixed }))
    }

    pub(super) fn list_of(&mut self, list: &Term) -> Worked<List> {
        let (list, mut items, mut mixed) = match list {
            Term::Many(list) => return Ok(list.clone()),
            list => (self.whole(list)?, Vec::new(), false),
        };
        let Some(Value::List(values)) = self.diagram.value(list).cloned() else {
            loop {
                let next = |[list, ..]: [&Value; 3]| list.items().get(items.len()).cloned();
                let item = self.diagram.map_values([list, NO, NO], &next)?;
                let present = self.diagram.when(item, NOTHING, NO, YES)?;
                if !self.diagram.may_be(present)? {
                    return Ok(List { items: items.into(), mixed });
                }
                items.push((present, Term::One(item)));
            }
        };
        let (cards, mut hands) = (values.iter().filter_map(held).collect_vec(), Vec::new());
        for value in values.iter() {
            match held(value).and_then(|card| self.deal.company(card)) {
                None => items.push((YES, Term::One(self.diagram.settled(value.clone())?))),
                Some((hand, _)) if hands.contains(&hand) => {}
                Some((hand, own)) => {
                    let listed = cards.iter().filter(|card| own.contains(card));
                    if !listed.sorted().eq(own.iter().sorted()) {
                        return Err(Snag::Apart(cards));
                    }
                    let doubles = self.deal.doubles(hand, self.diagram)?;
                    items.extend(doubles.into_iter().map(|(held, card)| (held, Term::One(card))));
                    hands.push(hand);
                    mixed = true;
                }
            }
        }
        Ok(List { items: items.into(), mixed })
    }
}

/// The value of one operation on settled values, for each class of each card that it reads, and whether
/// that ever fails.
fn work_out(
    expr: &Expr,
    deal: &mut Deal,
    stepper: &mut Stepper,
    diagram: &mut Diagram,
) -> Worked<(Node, bool)> {
    let (mut cards, values) = (Vec::new(), expr.args.iter().filter_map(Expr::as_constant));
    values.for_each(|value| value.leaves(&mut |leaf| cards.extend(held(leaf))));
    // A double may be the very card that it is compared with.
    if cards.iter().any(|card| *card >= deal.first_double)
        && let Some(card) = cards.iter().find(|card| deal.company(**card).is_some())
    {
        return Err(Snag::Apart(vec![*card]));
    }
    stepper.scratch.refuel();
    let value = stepper.value(&deal.table, expr);
    diagram.spend(20 + narrow::<_, usize>(stepper.scratch.effort()))?;
    let card = match value.map_err(|halt| *halt) {
        Ok(value) => return Ok((diagram.settled(value)?, false)),
        Err(Stop::Fail(_)) => return Ok((NOTHING, true)),
        Err(Stop::Need(Need::Faces(cards) | Need::Place(cards, _))) => cards[0],
        Err(_) => return Err(Snag::Unfit),
    };
    if deal.company(card).is_some() {
        return Err(Snag::Apart(vec![card]));
    }
    let (pooled, mut fails) = (deal.table.piece(card), false);
    let mut given = vec![VOID; deal.classes.len()];
    for class in deal.classes.iter().positions(|it| it.0 == pooled.id as usize).collect_vec() {
        deal.table.cards[card as usize] = deal.piece(card, class);
        let known = work_out(expr, deal, stepper, diagram);
        deal.table.cards[card as usize] = pooled;
        let (node, failed) = known?;
        (given[class], fails) = (node, fails || failed);
    }
    Ok((deal.by_class(card, &given, diagram)?, fails))
}
