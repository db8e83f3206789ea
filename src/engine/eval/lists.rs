//! Expressions over lists, sets and lookup tables.

use std::sync::Arc;

use super::numbers::too_big;
use super::{Eval, muddle};
use crate::engine::halt::{Halt, fail, refuse};
use crate::language::{Expr, Op, Value, limits};

fn too_long<T>() -> Result<T, Halt> {
    refuse("this list is over the limit of 100,000 items, or of 64 lists inside one another")
}

/// Takes the size of `items` from `room`, and says whether they fit.
fn fits(items: &[Value], room: &mut usize, depth: usize) -> bool {
    let Some(left) = room.checked_sub(items.len()) else { return false };
    *room = left;
    depth < limits::NESTING
        && items.iter().all(|item| match item {
            Value::List(inner) => fits(inner, room, depth + 1),
            Value::Text(_) => room.checked_sub(item.bulk()).map(|left| *room = left).is_some(),
            _ => true,
        })
}

impl Eval<'_> {
    /// A new list, if it is within the limits.
    pub(super) fn made(&mut self, items: Vec<Value>) -> Result<Value, Halt> {
        let mut room = limits::ITEMS;
        if !fits(&items, &mut room, 0) {
            return too_long();
        }
        self.scratch.spend((limits::ITEMS - room) / 4)?;
        Ok(Value::List(Arc::new(items)))
    }

    fn each(
        &mut self,
        local: usize,
        unordered: bool,
        [among, test, result]: [&Expr; 3],
    ) -> Result<Value, Halt> {
        let mut items = self.list(among)?;
        if unordered {
            items = self.table.faces_in_any_order(items)?;
        }
        let (mut results, mut size) = (Vec::with_capacity(items.len()), 0);
        for item in items.iter() {
            self.scratch.spend(1)?;
            self.scratch.locals[local] = item.clone();
            if self.truth(test)? {
                let result = self.value(result)?;
                size += result.bulk();
                if size > limits::ITEMS {
                    return too_long();
                }
                results.push(result);
            }
        }
        self.made(results)
    }

    fn position(&mut self, sought: &Value, items: &[Value]) -> Result<Option<usize>, Halt> {
        for (index, item) in items.iter().enumerate() {
            if self.same(sought, item)? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    fn entry(&mut self, entries: &[Value], key: &Value) -> Result<Option<usize>, Halt> {
        for (index, entry) in entries.iter().enumerate() {
            if self.compare(entry.items().first().unwrap_or(entry), key)?.is_eq() {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    #[inline(never)]
    pub(super) fn of_lists(&mut self, expr: &Expr) -> Result<Value, Halt> {
        let within = |size: usize| move || format!("a list of {size}");
        match (&expr.op, expr.args.as_slice()) {
            (Op::Index, [list, places]) => {
                let items = self.list(list)?;
                let item = |place: &Value| {
                    Self::index(place, items.len(), within(items.len()))
                        .map(|index| items[index].clone())
                };
                match self.value(places)? {
                    Value::List(places) => places
                        .iter()
                        .map(item)
                        .collect::<Result<_, _>>()
                        .and_then(|items| self.made(items)),
                    place => item(&place),
                }
            }
            (Op::Size, [list]) => Ok(Value::Number(self.list(list)?.len() as i64)),
            (Op::Each { local, unordered }, [among, test, result]) => {
                self.each(*local, *unordered, [among, test, result])
            }
            (Op::List, items) => {
                let mut values = Vec::with_capacity(items.len());
                for item in items {
                    values.push(self.value(item)?);
                }
                self.made(values)
            }
            (Op::Range, [low, high]) => match (self.number(low)?, self.number(high)?) {
                (low, high) if high.saturating_sub(low) >= limits::ITEMS as i64 => too_long(),
                (low, high) => self.made((low..=high).map(Value::Number).collect()),
            },
            (Op::Append, [first, second]) => {
                let both = [self.list(first)?.as_slice(), self.list(second)?.as_slice()].concat();
                self.made(both)
            }
            (Op::In, [sought, list]) => {
                let (sought, mut items) = (self.value(sought)?, self.whole_list(list)?);
                if !matches!(sought, Value::Held(_)) {
                    items = self.table.faces_in_any_order(items)?;
                }
                self.position(&sought, &items).map(|found| Value::Truth(found.is_some()))
            }
            (Op::Position, [sought, list]) => {
                let (sought, items) = (self.value(sought)?, self.whole_list(list)?);
                match self.position(&sought, &items)? {
                    Some(index) => Ok(Value::Number(index as i64 + 1)),
                    None => fail(format!("{} is not in the list", self.spoken(&sought))),
                }
            }
            (Op::LookUp, [table, key]) => {
                let (entries, key) = (self.whole_list(table)?, self.value(key)?);
                match self.entry(&entries, &key)?.and_then(|index| entries[index].items().last()) {
                    Some(value) => Ok(value.clone()),
                    None => fail(format!("the lookup table has nothing for {}", self.spoken(&key))),
                }
            }
            (Op::Replace | Op::Enter, [list, place, new]) => {
                let (mut items, place, new) =
                    (self.whole_list(list)?.to_vec(), self.value(place)?, self.value(new)?);
                if matches!(expr.op, Op::Replace) {
                    let index = Self::index(&place, items.len(), within(items.len()))?;
                    items[index] = new;
                } else if let Some(index) = self.entry(&items, &place)? {
                    items[index] = Value::list([place, new]);
                } else {
                    items.push(Value::list([place, new]));
                }
                self.made(items)
            }
            (op, [list]) => self.whole_list(list).and_then(|items| self.of_one_list(op, items)),
            _ => muddle(),
        }
    }

    #[inline(never)]
    fn of_one_list(&mut self, op: &Op, items: Arc<Vec<Value>>) -> Result<Value, Halt> {
        let numbers = || {
            items
                .iter()
                .map(|item| if let Value::Number(number) = item { Ok(*number) } else { muddle() })
        };
        match op {
            Op::Flatten => self.made(items.iter().flat_map(Value::items).cloned().collect()),
            Op::Keys => {
                Ok(Value::list(items.iter().filter_map(|entry| entry.items().first().cloned())))
            }
            Op::Reverse => Ok(Value::list(items.iter().rev().cloned())),
            Op::Count => Ok(Value::Number(
                items.iter().filter(|item| **item == Value::Truth(true)).count() as i64,
            )),
            // The total is widened so that whether it fits does not depend on the order.
            Op::Sum => {
                let total =
                    numbers().map(|number| number.map(i128::from)).sum::<Result<i128, _>>()?;
                i64::try_from(total).map_or_else(|_| too_big(), |total| Ok(Value::Number(total)))
            }
            Op::XorAll => numbers()
                .try_fold(0, |total, number| number.map(|number| total ^ number))
                .map(Value::Number),
            _ => {
                let mut items = Arc::unwrap_or_clone(self.table.faces_in_any_order(items)?);
                // Sorting goes through a list many times.
                self.scratch.spend(items.len() / 16 * (items.len() / 64 + 1).ilog2() as usize)?;
                let bulky = |item: &&mut Value| matches!(item, Value::List(_) | Value::Text(_));
                for item in items.iter_mut().filter(bulky) {
                    self.scratch.spend(item.bulk() / 4)?;
                    *item = self.table.faces(item)?;
                }
                let extreme = match op {
                    Op::Min => items.into_iter().min(),
                    Op::Max => items.into_iter().max(),
                    _ => {
                        items.sort_unstable();
                        if matches!(*op, Op::Set) {
                            items.dedup();
                        }
                        Some(Value::List(Arc::new(items)))
                    }
                };
                extreme
                    .map_or_else(|| fail("an empty list has no least or greatest item".into()), Ok)
            }
        }
    }
}
