//! What each operation makes of its values.

use std::cmp::Ordering;

use itertools::Itertools;

use super::reference::Reference;
use super::run::{Out, cost};
use crate::cards::{Card, Rank};
use crate::language::{Op, Value, name_in};

fn or_fail<T>(found: Option<T>) -> Result<T, Out> {
    found.ok_or(Out::Lost)
}

/// The index of a place, among so many.
fn index(place: &Value, size: usize) -> Result<usize, Out> {
    super::moves::within(place, 1, size).map(|place| place - 1)
}

fn count(count: usize) -> Value {
    Value::Number(count as i64)
}

impl Reference<'_> {
    pub(super) fn list(&self, items: impl IntoIterator<Item = Value>) -> Value {
        let list = Value::list(items);
        self.spend(cost::LIST + cost::ITEM * list.items().len());
        list
    }

    fn text(&self, text: impl Into<String>) -> Value {
        let text = Value::text(text);
        self.spend(cost::TEXT + text.bulk());
        text
    }

    #[inline]
    pub(super) fn face(&self, card: &Value) -> Result<Card, Out> {
        match card {
            Value::Held(card) => Ok(self.run.cards[*card as usize].0),
            Value::Face(face) => Ok(*face),
            _ => Err(Out::Refused),
        }
    }

    pub(super) fn faces(&self, value: &Value) -> Value {
        let may_hold_a_card = |item: &Value| matches!(item, Value::Held(_) | Value::List(_));
        match value {
            Value::Held(card) => Value::Face(self.run.cards[*card as usize].0),
            Value::List(items) if items.iter().any(may_hold_a_card) => {
                self.list(items.iter().map(|item| self.faces(item)))
            }
            other => other.clone(),
        }
    }

    /// Cards are in the order of their faces.
    pub(super) fn order(&self, a: &Value, b: &Value) -> Ordering {
        self.spend(cost::PART);
        match (a, b) {
            (Value::Number(a), Value::Number(b)) => a.cmp(b),
            (Value::List(a), Value::List(b)) => {
                let mut orders = a.iter().zip(b.iter()).map(|(a, b)| self.order(a, b));
                orders.find(|order| order.is_ne()).unwrap_or(a.len().cmp(&b.len()))
            }
            _ => match (self.face(a), self.face(b)) {
                (Ok(a), Ok(b)) => a.cmp(&b),
                _ => a.cmp(b),
            },
        }
    }

    #[inline]
    fn same(&self, a: &Value, b: &Value) -> bool {
        match (a, b) {
            (Value::Held(a), Value::Held(b)) => a == b,
            (Value::List(a), Value::List(b)) => {
                self.spend(cost::ITEM * a.len());
                a.len() == b.len() && a.iter().zip(b.iter()).all(|(a, b)| self.same(a, b))
            }
            _ => self.order(a, b).is_eq(),
        }
    }

    pub(super) fn place(&self, sought: &Value, list: &Value) -> Option<usize> {
        self.spend(cost::ITEM * list.items().len() / 2);
        list.items().iter().position(|item| self.same(sought, item))
    }

    #[inline(always)]
    fn each_or_one(
        &self,
        places: &Value,
        size: usize,
        get: impl Fn(usize) -> Value,
    ) -> Result<Value, Out> {
        let Value::List(places) = places else { return index(places, size).map(get) };
        let mut items = Vec::with_capacity(places.len());
        for place in places.iter() {
            items.push(get(index(place, size)?));
        }
        Ok(self.list(items))
    }

    fn entry(&self, table: &Value, key: &Value) -> Option<usize> {
        table.items().iter().position(|entry| self.order(&entry.items()[0], key).is_eq())
    }

    fn sorted(&self, list: &Value) -> Vec<Value> {
        let mut items = Vec::from_iter(list.items().iter().map(|item| self.faces(item)));
        self.spend(cost::VALUE * items.len() * (1 + items.len()).ilog2() as usize);
        items.sort_unstable();
        items
    }

    #[inline(always)]
    pub(super) fn operate(&self, op: &Op, values: &[&Value]) -> Result<Value, Out> {
        use Value::{Colour, Held, Number, Pile, Suit, Truth};
        let piles = &self.run.piles;
        Ok(match (op, values) {
            (Op::At, [Pile(pile), places]) => {
                self.each_or_one(places, piles[*pile].len(), |at| Held(piles[*pile][at]))?
            }
            (Op::Index, [list, places]) => {
                self.each_or_one(places, list.items().len(), |at| list.items()[at].clone())?
            }
            (Op::FaceUp, [Held(card)]) => Truth(self.run.cards[*card as usize].1),
            (Op::Is, [a, b]) => Truth(self.same(a, b)),
            (Op::Rank, [Number(value)]) => Value::Rank(rank(*value)?),
            (Op::Rank, [card]) => Value::Rank(or_fail(self.face(card)?.rank())?),
            (Op::Suit, [card]) => Suit(or_fail(self.face(card)?.suit())?),
            (Op::Colour, [Suit(suit)]) => Colour(suit.colour()),
            (Op::Colour, [card]) => Colour(or_fail(self.face(card)?.colour())?),
            _ => self.operate_at_length(op, values)?,
        })
    }

    #[inline(never)]
    pub(super) fn operate_at_length(&self, op: &Op, values: &[&Value]) -> Result<Value, Out> {
        use Value::{Face, Held, Number, Pile, Suit, Text};
        let spoken = |value: &Value| self.faces(value).spoken(&self.program.piles);
        self.afford(cost::VALUE)?;
        Ok(match (op, values) {
            (Op::Cards { .. }, [Pile(pile)]) => {
                self.list(self.run.piles[*pile].iter().copied().map(Held))
            }
            (Op::Locate, [card, Pile(pile)]) => {
                let cards = &self.run.piles[*pile];
                self.spend(cost::ITEM * cards.len() / 2);
                count(or_fail(cards.iter().position(|there| self.same(card, &Held(*there))))? + 1)
            }
            (Op::Faces, [cards]) if self.has_duplicates => self.faces(cards),
            (Op::Times, [Number(..0)]) => return Err(Out::Lost),
            (Op::Faces | Op::Times, [value]) => (*value).clone(),
            (Op::MakeCard, [Number(value), Suit(suit)]) => Face(Card::Suited(rank(*value)?, *suit)),
            (Op::Worth, [list]) => {
                let card = |(at, value)| {
                    let value = super::moves::within(value, 1, u16::MAX.into());
                    value.map(|value| Face(Card::worth(crate::narrow::narrow(value), at)))
                };
                let cards: Result<Vec<_>, _> = list.items().iter().enumerate().map(card).collect();
                self.list(cards.or(Err(Out::Refused))?)
            }
            (Op::Position, [sought, list]) => count(or_fail(self.place(sought, list))? + 1),
            (Op::Range, [Number(low), Number(high)]) if high.saturating_sub(*low) <= 100_000 => {
                self.list((*low..=*high).map(Number))
            }
            (Op::Append, [a, b]) => self.list([a.items(), b.items()].concat()),
            (Op::Replace, [list, at, new]) => {
                let mut items = list.items().to_vec();
                items[index(at, list.items().len())?] = (*new).clone();
                self.list(items)
            }
            (Op::LookUp, [table, key]) => {
                table.items()[or_fail(self.entry(table, key))?].items()[1].clone()
            }
            (Op::Enter, [table, key, new]) => {
                let mut entries = table.items().to_vec();
                let pair = self.list([(*key).clone(), (*new).clone()]);
                match self.entry(table, key) {
                    Some(index) => entries[index] = pair,
                    None => entries.push(pair),
                }
                self.list(entries)
            }
            (Op::Keys, [table]) => {
                self.list(table.items().iter().map(|entry| entry.items()[0].clone()))
            }
            (Op::Reverse, [list]) => self.list(list.items().iter().rev().cloned()),
            (Op::Sorted, [list]) => self.list(self.sorted(list)),
            (Op::Set, [list]) => self.list(self.sorted(list).into_iter().dedup()),
            (Op::Name, [thing, Text(tongue)])
                if let Some(name) = name_in(tongue, &self.faces(thing)) =>
            {
                self.text(name)
            }
            (Op::Name, [card, ..]) if let Ok(card) = self.face(card) => self.text(card.name()),
            (Op::Name, [thing, _]) => self.text(spoken(thing)),
            (Op::Name | Op::Join, parts) => {
                self.spend(cost::TEXT * parts.len());
                self.text(String::from_iter(parts.iter().map(|part| spoken(part))))
            }
            (Op::Letters, [Text(text)]) => {
                self.spend(cost::ITEM * text.len());
                count(text.chars().filter(|it| it.is_alphabetic()).count())
            }
            (Op::Characters, [Text(text)]) => {
                let spell = || self.list(text.chars().map(|it| self.text(it)));
                self.spend(cost::LIST + cost::VALUE * text.len());
                self.spelt.borrow_mut().entry(text.clone()).or_insert_with(spell).clone()
            }
            _ => return Err(Out::Refused),
        })
    }
}

fn rank(value: i64) -> Result<Rank, Out> {
    or_fail(u8::try_from(value).ok().and_then(Rank::from_value))
}
