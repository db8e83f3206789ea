//! Working out an expression for every deal at once. Only lists, totals and choices are taken apart.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::deal::Order;
use super::diagram::*;
use super::rewording::{asked_of_each, card_by_place};
use super::terms::{Counter, List, Term};
use crate::language::{Expr, Op, Slot, Value};
use crate::narrow::narrow;

impl Counter<'_, '_> {
    pub(super) fn name(&mut self, slot: Slot) -> Worked<Term> {
        let on_table = || self.diagram.settled(self.deal.table.name(slot)).map(Term::One);
        self.names.get(&slot).cloned().map_or_else(on_table, Ok)
    }

    pub(super) fn node(&mut self, expr: &Expr) -> Worked {
        self.term(expr).and_then(|term| self.whole(&term))
    }

    pub(super) fn items(&mut self, list: &Expr) -> Worked<List> {
        self.term(list).and_then(|list| self.list_of(&list))
    }

    pub(super) fn term(&mut self, expr: &Expr) -> Worked<Term> {
        use Op::*;
        self.diagram.spend(1)?;
        match (&expr.op, expr.args.as_slice()) {
            (Const(value), _) => self.diagram.settled(value.clone()).map(Term::One),
            (Var(slot), _) => self.name(*slot),
            (Local(local), _) => self.locals.get(local).cloned().ok_or(Snag::Unfit),
            (If, [test, then, otherwise]) => self.either(test, [Some(then), Some(otherwise)]),
            (And, [left, right]) => self.either(left, [Some(right), None]),
            (Or, [left, right]) => self.either(left, [None, Some(right)]),
            (Function, steps) => self.function(steps),
            _ if let Some(simpler) = asked_of_each(expr) => self.term(&simpler),
            (Each { .. } | List | Append | Flatten | Reverse, _) => self.list(expr),
            (Index, [list, place]) => {
                let (list, place) = (self.term(list)?, self.node(place)?);
                self.index(&list, place)
            }
            (Count | Sum | Size, [list]) => self.total(&expr.op, list),
            (Min | Max | Set | Sorted | XorAll, [list]) => self.sort(&expr.op, list),
            (In | Locate, [sought, among]) => self.seek(&expr.op, sought, among).map(Term::One),
            (op @ (Add | Subtract | Equal | Less | LessOrEqual), [a, b]) => {
                let sides = [self.term(a)?, self.term(b)?];
                self.arithmetic(op, &sides)
            }
            (op, args) => {
                let inputs: Vec<Node> = args.iter().map(|arg| self.node(arg)).try_collect()?;
                self.machine(op, &inputs).map(Term::One)
            }
        }
    }

    /// The `ways` are for true and for false. One that is missing gives the test itself.
    fn either(&mut self, test: &Expr, ways: [Option<&Expr>; 2]) -> Worked<Term> {
        let test = self.node(test)?;
        let [then, otherwise] = [(ways[0], YES), (ways[1], NO)].map(|(way, when)| match way {
            Some(way) if test == when || self.diagram.value(test).is_none() => {
                self.under((test, when), |counter| counter.term(way))
            }
            _ => Ok(Term::One(when)),
        });
        if test == NOTHING { Ok(Term::One(test)) } else { self.merge(test, &then?, &otherwise?) }
    }

    fn arithmetic(&mut self, op: &Op, sides: &[Term; 2]) -> Worked<Term> {
        let adds = matches!(op, Op::Add | Op::Subtract);
        let is_settled = |it: &&Term| matches!(it, Term::One(node) if node.is_multiple_of(2));
        let settled = sides.iter().filter(is_settled).count();
        let is_total = settled == 0 && sides.iter().any(|it| matches!(it, Term::Total(_)));
        let lists = sides.iter().filter(|it| matches!(it, Term::Many(_))).count();
        if lists > 0
            && lists + settled == 2
            && let lists = [self.list_of(&sides[0])?, self.list_of(&sides[1])?]
            && let Some(order) = self.order_by_counts(lists)?
        {
            return self.machine(op, &[order, ZERO]).map(Term::One);
        } else if settled == 2 || !adds && !is_total {
            let inputs =
                [self.compared(&sides[0], &sides[1])?, self.compared(&sides[1], &sides[0])?];
            return self.machine(op, &inputs).map(Term::One);
        }
        let mut parts = self.parts(&sides[0])?;
        for part in self.parts(&sides[1])? {
            let is_added = *op == Op::Add;
            parts.push(if is_added { part } else { self.machine(&Op::Subtract, &[ZERO, part])? });
        }
        let total = Term::Total(parts.into());
        if adds { Ok(total) } else { self.arithmetic(op, &[total, Term::One(ZERO)]) }
    }

    /// As much of `term` as a comparison with `other` needs: a rising total can stop once it is past that.
    fn compared(&mut self, term: &Term, other: &Term) -> Worked {
        if let (Term::Total(parts), Term::One(other)) = (term, other)
            && let Some(&Value::Number(bar @ 0..1000)) = self.diagram.value(*other)
            && parts.iter().all(|part| self.diagram.all_numbers(*part, 0..=i64::MAX))
        {
            return self.added(parts, bar + 1);
        }
        self.whole(term)
    }

    /// Whether the first list comes before the second (-1), after it (1) or neither, if both rise or both
    /// fall through settled values. The first value of which one has more decides.
    fn order_by_counts(&mut self, lists: [List; 2]) -> Worked<Option<Node>> {
        let plain = |item: &(Node, Term)| match item.1 {
            Term::One(node) => Some((self.diagram.plain(node)?.clone(), item.0)),
            _ => None,
        };
        let values = |list: List| list.items.iter().map(plain).collect::<Option<Vec<_>>>();
        let [Some(a), Some(b)] = lists.map(|list| (!list.mixed).then(|| values(list))?) else {
            return Ok(None);
        };
        let rises = [&a, &b].iter().all(|list| list.is_sorted_by(|a, b| a.0 <= b.0));
        if !rises && ![&a, &b].iter().all(|list| list.is_sorted_by(|a, b| a.0 >= b.0)) {
            return Ok(None);
        }
        let mut values = a.iter().chain(&b).map(|it| &it.0).sorted().dedup().collect_vec();
        rises.then(|| values.reverse());
        // From the last value back, these say whether each list has any that come later.
        let (mut order, mut goes_on) = (ZERO, [NO; 2]);
        for value in values {
            let [mine, theirs] = [&a, &b].map(|list| {
                let copies = list.iter().filter(|it| it.0 == *value);
                let parts = copies.map(|it| self.diagram.one_if(it.1)).try_collect();
                self.whole(&Term::Total(parts?))
            });
            let counts = [mine?, theirs?];
            for (fewer, sign) in [(0, -1), (1, 1)] {
                let [ends, next] = [sign, if rises { -sign } else { sign }].map(Value::Number);
                let (ends, next) = (self.diagram.settled(ends)?, self.diagram.settled(next)?);
                let decided = self.diagram.either(goes_on[fewer], next, ends)?;
                let has_fewer = self.machine(&Op::Less, &[counts[fewer], counts[1 - fewer]])?;
                order = self.diagram.either(has_fewer, decided, order)?;
            }
            for (goes_on, count) in goes_on.iter_mut().zip(counts) {
                *goes_on = self.diagram.when(count, ZERO, *goes_on, YES)?;
            }
        }
        Ok(Some(order))
    }

    fn list(&mut self, expr: &Expr) -> Worked<Term> {
        let (mut made, mut mixed) = (Vec::new(), false);
        let by_classes = self.deal.order != Order::Cards;
        let mut items = |list: List| (list.items, mixed |= list.mixed).0;
        match (&expr.op, expr.args.as_slice()) {
            _ if by_classes && let Some(each) = card_by_place(expr) => return self.list(&each),
            (Op::Each { local, .. }, [among, test, result]) => {
                let outer = self.locals.get(local).cloned();
                for (present, item) in items(self.items(among)?).iter().cloned() {
                    self.locals.insert(*local, item);
                    let test = self.under((present, YES), |counter| counter.node(test))?;
                    let present = self.diagram.both(present, test)?;
                    if present != NO {
                        made.push((present, self.under((present, YES), |it| it.term(result))?));
                    }
                }
                self.locals.extend(outer.map(|outer| (*local, outer)));
            }
            (Op::Flatten, [lists]) => {
                for (outer, list) in items(self.items(lists)?).iter() {
                    for (inner, item) in items(self.list_of(list)?).iter() {
                        made.push((self.diagram.both(*outer, *inner)?, item.clone()));
                    }
                }
            }
            (Op::List, written) => {
                made = written.iter().map(|item| Ok((YES, self.term(item)?))).try_collect()?
            }
            (op, lists) => {
                for list in lists {
                    made.extend_from_slice(&items(self.items(list)?));
                }
                (*op == Op::Reverse).then(|| made.reverse());
            }
        }
        self.many(made, mixed)
    }

    pub(super) fn index(&mut self, list: &Term, place: Node) -> Worked<Term> {
        let places = self.diagram.leaves(place)?;
        let is_slice = places.iter().any(|it| *it != NOTHING && self.diagram.plain(*it).is_none());
        let items = match (list, self.diagram.value(place).cloned()) {
            (Term::Many(_), Some(Value::List(places))) => {
                let mut item = |place: &Value| {
                    let place = self.diagram.settled(place.clone())?;
                    Ok((YES, self.index(list, place)?))
                };
                let items = places.iter().map(&mut item).try_collect()?;
                return self.many(items, false);
            }
            (Term::Many(List { items, mixed: false }), Some(Value::Number(at @ 1..)))
                if at <= items.iter().take_while(|item| item.0 == YES).count() as i64 =>
            {
                return Ok(items[narrow::<_, usize>(at) - 1].1.clone());
            }
            (Term::Many(List { items, mixed: false }), _) if !is_slice => items,
            _ => {
                let list = self.whole(list)?;
                return self.machine(&Op::Index, &[list, place]).map(Term::One);
            }
        };
        // The place counts down as the items go by.
        let (mut left, mut found) = (place, Vec::new());
        for (present, item) in items.iter() {
            let is_here = self.diagram.when(left, ONE, *present, NO)?;
            found.extend((is_here != NO).then_some((is_here, item)));
            left = self.diagram.map_values([left, *present, NO], &|values| match values {
                [Value::Number(left @ 1..), Value::Truth(passed), _] => {
                    Some(Value::Number(left - i64::from(*passed)))
                }
                _ => Some(Value::Number(0)),
            })?;
        }
        let item = found.into_iter().rev().try_fold(NOTHING, |later, (is_here, item)| {
            self.whole(item).and_then(|item| self.diagram.either(is_here, item, later))
        })?;
        self.stop_at(item, NOTHING).map(Term::One)
    }

    fn total(&mut self, op: &Op, list: &Expr) -> Worked<Term> {
        let (list, mut parts) = (self.term(list)?, Vec::new());
        if let (Op::Size, Term::One(list)) = (op, &list) {
            return self.machine(op, &[*list]).map(Term::One);
        }
        for (present, item) in self.list_of(&list)?.items.iter() {
            let own = match op {
                Op::Count if *item == Term::One(NO) => continue,
                Op::Count => vec![self.whole(item).and_then(|it| self.diagram.one_if(it))?],
                Op::Sum => self.parts(item)?,
                _ => vec![ONE],
            };
            for part in own.into_iter().filter(|part| *part != ZERO) {
                parts.push(self.diagram.either(*present, part, ZERO)?);
            }
        }
        let is_settled = parts.iter().all(|it| self.diagram.value(*it).is_some());
        let total = Term::Total(parts.into());
        if is_settled { self.whole(&total).map(Term::One) } else { Ok(total) }
    }

    /// Whatever takes the faces of a list in any order.
    fn sort(&mut self, op: &Op, list: &Expr) -> Worked<Term> {
        let mut faces = Vec::from_iter((*op == Op::XorAll).then_some(ZERO));
        for (present, item) in self.items(list)?.items.iter() {
            let face = self.whole(item).and_then(|it| self.machine(&Op::Faces, &[it]))?;
            faces.push(self.diagram.either(*present, face, NOTHING)?);
        }
        if !matches!(op, Op::Set | Op::Sorted) {
            let joined = self.diagram.fold(&faces, &|a, b| match (op, a, b) {
                (Op::XorAll, Value::Number(a), Value::Number(b)) => Some(Value::Number(a ^ b)),
                _ => Some(if *op == Op::Min { a.min(b) } else { a.max(b) }.clone()),
            })?;
            return self.stop_at(joined, NOTHING).map(Term::One);
        }
        let mut sorted = BTreeMap::<Option<Value>, Vec<(Node, Term)>>::new();
        for face in faces.into_iter().rev() {
            for leaf in self.diagram.leaves(face)?.into_iter().filter(|leaf| *leaf != NOTHING) {
                let copies = sorted.entry(self.diagram.value(leaf).cloned()).or_default();
                let later = copies.pop_if(|_| *op == Op::Set).map_or(NO, |copy| copy.0);
                let is_it = self.diagram.is(face, leaf)?;
                copies.push((self.diagram.either(is_it, YES, later)?, Term::One(leaf)));
            }
        }
        self.many(sorted.into_values().concat(), false)
    }

    /// Whether a list has `sought`, or its place in a pile.
    fn seek(&mut self, op: &Op, sought: &Expr, among: &Expr) -> Worked {
        let (sought, is_in) = (self.node(sought)?, *op == Op::In);
        let pile = || Expr::new(Op::Cards { unordered: false }, [among.clone()]);
        let list = if is_in { self.items(among)? } else { self.items(&pile())? };
        fits(is_in || !list.mixed)?;
        let mut found = if is_in { NO } else { NOTHING };
        for (index, (present, item)) in list.items.iter().enumerate().rev() {
            let same = self.whole(item).and_then(|item| self.machine(&Op::Is, &[sought, item]))?;
            let place = Value::Number(index as i64 + 1);
            let place = if is_in { YES } else { self.diagram.settled(place)? };
            let is_here = self.diagram.both(*present, same)?;
            found = self.diagram.either(is_here, place, found)?;
        }
        if is_in { Ok(found) } else { self.stop_at(found, NOTHING) }
    }
}
