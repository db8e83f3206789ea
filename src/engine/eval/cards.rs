//! Expressions that read cards.

use std::cmp::Ordering;

use super::{Eval, muddle};
use crate::cards::{Card, Rank, Suit};
use crate::engine::halt::{Halt, fail, refuse};
use crate::language::{Expr, Op, Value};
use crate::words::count;

fn rank_worth(value: i64) -> Result<Rank, Halt> {
    let rank = u8::try_from(value).ok().and_then(Rank::from_value);
    rank.map_or_else(|| fail(format!("no rank is worth {value}")), Ok)
}

#[cold]
fn lacks<T>(card: Card, what: &str) -> Result<T, Halt> {
    fail(format!("the {} has no {what}", card.name()))
}

impl Eval<'_> {
    pub(super) fn face(&self, card: &Value) -> Result<Card, Halt> {
        match card {
            Value::Face(face) => Ok(*face),
            Value::Held(card) => self.table.face(*card),
            _ => muddle(),
        }
    }

    /// Compares by faces, and reads no more of them than it must.
    pub(super) fn compare(&mut self, left: &Value, right: &Value) -> Result<Ordering, Halt> {
        Ok(match (left, right) {
            (Value::Held(left), Value::Held(right)) if left == right => Ordering::Equal,
            (Value::Held(_), _) | (_, Value::Held(_)) => self.face(left)?.cmp(&self.face(right)?),
            (Value::List(left), Value::List(right)) => {
                self.scratch.spend(left.len() / 4)?;
                for (left, right) in left.iter().zip(right.iter()) {
                    let order = self.compare(left, right)?;
                    if order.is_ne() {
                        return Ok(order);
                    }
                }
                left.len().cmp(&right.len())
            }
            (Value::Text(left), Value::Text(right)) => {
                self.scratch.spend(left.len().min(right.len()) / 256)?;
                left.cmp(right)
            }
            _ => left.cmp(right),
        })
    }

    /// Two cards of the table are the same only if they are the very same card.
    pub(super) fn same(&mut self, left: &Value, right: &Value) -> Result<bool, Halt> {
        match (left, right) {
            (Value::Held(left), Value::Held(right)) => Ok(left == right),
            (Value::Face(left), Value::Face(right)) => Ok(left == right),
            (Value::Face(face), Value::Held(card)) | (Value::Held(card), Value::Face(face)) => {
                self.table.has_face(*card, *face)
            }
            (Value::List(left), Value::List(right)) => {
                self.scratch.spend(left.len() / 4)?;
                let mut pairs = left.iter().zip(right.iter());
                pairs.try_fold(left.len() == right.len(), |so_far, (left, right)| {
                    Ok(so_far && self.same(left, right)?)
                })
            }
            _ => self.compare(left, right).map(Ordering::is_eq),
        }
    }

    /// How far down `pile` the card lies, from 0.
    pub(in crate::engine) fn locate(&mut self, card: &Value, pile: usize) -> Result<usize, Halt> {
        let table = self.table;
        self.scratch.spend(table.piles[pile].len() / 8)?;
        for (depth, there) in table.piles[pile].iter().enumerate() {
            table.reach(pile, depth + 1)?;
            if let Value::Face(face) = card {
                table.place_face(pile, *there, *face)?;
            }
            if self.same(card, &Value::Held(*there))? {
                return Ok(depth);
            }
        }
        fail(format!("{} is not in {}", self.spoken(card), self.piles[pile].name))
    }

    #[inline(never)]
    pub(super) fn look(&mut self, expr: &Expr) -> Result<Value, Halt> {
        let table = self.table;
        match (&expr.op, expr.args.as_slice()) {
            (Op::Cards { unordered }, [pile]) => {
                let pile = self.pile(pile)?;
                self.scratch.spend(table.piles[pile].len() / 4)?;
                table.reach(pile, if *unordered { 0 } else { usize::MAX })?;
                Ok(Value::list(table.piles[pile].iter().copied().map(Value::Held)))
            }
            (Op::At, [pile, places]) => {
                let pile = self.pile(pile)?;
                let (cards, name) = (&table.piles[pile], &self.piles[pile].name);
                let card = |place: &Value| {
                    let depth = Self::index(place, cards.len(), || {
                        format!("{name}, which has {}", count(cards.len(), "card"))
                    })?;
                    table.reach(pile, depth + 1).map(|()| Value::Held(cards[depth]))
                };
                match self.value(places)? {
                    Value::List(places) => places
                        .iter()
                        .map(card)
                        .collect::<Result<_, _>>()
                        .and_then(|cards| self.made(cards)),
                    place => card(&place),
                }
            }
            (Op::Locate, [card, pile]) => {
                let (card, pile) = (self.value(card)?, self.pile(pile)?);
                self.locate(&card, pile).map(|depth| Value::Number(depth as i64 + 1))
            }
            (_, [card]) => match self.value(card)? {
                Value::Held(card) => Ok(Value::Truth(table.is_face_up(card))),
                _ => refuse(
                    "`face_up` needs a card on the table; write it like `face_up(deck[position(AC, deck)])`",
                ),
            },
            _ => muddle(),
        }
    }

    /// The face of the card that `expr` gives.
    #[inline(always)]
    pub(super) fn card(&mut self, expr: &Expr) -> Result<Card, Halt> {
        match self.peek(expr) {
            Some(Value::Face(face)) => Ok(*face),
            _ => self.work_out_card(expr),
        }
    }

    #[inline(never)]
    fn work_out_card(&mut self, expr: &Expr) -> Result<Card, Halt> {
        self.value(expr).and_then(|card| self.face(&card))
    }

    #[inline(always)]
    pub(super) fn suit(&mut self, card: &Expr) -> Result<Suit, Halt> {
        self.card(card).and_then(|card| card.suit().map_or_else(|| lacks(card, "suit"), Ok))
    }

    #[inline(never)]
    pub(super) fn of_cards(&mut self, expr: &Expr) -> Result<Value, Halt> {
        if matches!(expr.op, Op::Suit) {
            return self.suit(&expr.args[0]).map(Value::Suit);
        }
        let first = self.value(&expr.args[0])?;
        match (&expr.op, &first) {
            (Op::Is, _) => self
                .value(&expr.args[1])
                .and_then(|second| self.same(&first, &second))
                .map(Value::Truth),
            (Op::MakeCard, Value::Number(value)) => match self.value(&expr.args[1])? {
                Value::Suit(suit) => {
                    rank_worth(*value).map(|rank| Value::Face(Card::Suited(rank, suit)))
                }
                _ => muddle(),
            },
            (Op::Worth, Value::List(values)) => {
                let card = |(place, value): (usize, &Value)| match value {
                    Value::Number(value @ 1..=0xFFFF) => {
                        Ok(Value::Face(Card::worth(*value as u16, place)))
                    }
                    _ => refuse("a card is worth from 1 to 65,535"),
                };
                values.iter().enumerate().map(card).collect::<Result<Vec<_>, _>>().map(Value::list)
            }
            (Op::Rank, Value::Number(value)) => rank_worth(*value).map(Value::Rank),
            (Op::Colour, Value::Suit(suit)) => Ok(Value::Colour(suit.colour())),
            (op, card) => match (op, self.face(card)?) {
                (Op::Rank, Card::Suited(rank, _)) => Ok(Value::Rank(rank)),
                (_, Card::Suited(_, suit)) => Ok(Value::Colour(suit.colour())),
                (Op::Rank, card) => lacks(card, "rank"),
                (_, card) => lacks(card, "suit"),
            },
        }
    }
}
