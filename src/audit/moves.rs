//! Moves, made the obvious way: cards are taken into the hand, and put down again.

use itertools::Itertools;

use super::reference::Reference;
use super::run::{Chooser, Odds, Out, cost};
use crate::language::{Move, Op, Place, Spot, Value};

pub(super) fn pile(value: &Value) -> Result<usize, Out> {
    if let Value::Pile(pile) = value { Ok(*pile) } else { Err(Out::Refused) }
}

pub(super) fn within(value: &Value, low: usize, high: usize) -> Result<usize, Out> {
    let Value::Number(number) = value else { return Err(Out::Refused) };
    usize::try_from(*number).ok().filter(|number| (low..=high).contains(number)).ok_or(Out::Lost)
}

fn depth(spot: &Spot<Value>, room: usize) -> Result<usize, Out> {
    match spot {
        Spot::Top => Ok(0),
        Spot::Bottom => Ok(room),
        Spot::At(place) => within(place, 1, room + 1).map(|place| place - 1),
    }
}

impl Reference<'_> {
    /// Takes cards into the hand, and gives how deep they lay.
    fn take(
        &mut self,
        from: &Value,
        spot: &Spot<Value>,
        count: Option<&Value>,
    ) -> Result<usize, Out> {
        let cards = &mut self.run.piles[pile(from)?];
        let (start, size) = match (count, spot) {
            (None, Spot::At(_)) => {
                depth(spot, cards.len()).map(|start| (start, cards.len() - start))?
            }
            (None, _) => (0, cards.len()),
            (Some(count), _) => {
                let size = within(count, 0, cards.len())?;
                (depth(spot, cards.len() - size)?, size)
            }
        };
        self.hand.extend_from_slice(&cards[start..start + size]);
        cards.drain(start..start + size);
        self.spend(size / 2 + self.run.cards.len() / 32);
        Ok(start)
    }

    /// Turns each card in the hand face up or face down, or else leaves it.
    fn show(&mut self, facing: impl Fn(bool) -> Option<bool>) {
        for card in &self.hand {
            let is_up = &mut self.run.cards[*card as usize].1;
            *is_up = facing(*is_up).unwrap_or(*is_up);
        }
    }

    /// Puts the hand down, so deep in a pile.
    fn put(&mut self, to: &Value, depth: usize) -> Result<(), Out> {
        let cards = &mut self.run.piles[pile(to)?];
        self.hand.extend_from_slice(&cards[depth..]);
        cards.truncate(depth);
        cards.append(&mut self.hand);
        Ok(())
    }

    fn lay(&mut self, to: &Place<Value>, face_up: Option<bool>) -> Result<(), Out> {
        self.show(|_| face_up);
        self.put(&to.pile, depth(&to.spot, self.size(&to.pile)?)?)
    }

    fn size(&self, of: &Value) -> Result<usize, Out> {
        Ok(self.run.piles[pile(of)?].len())
    }

    pub(super) fn make(&mut self, card_move: &Move<Value>, choose: Chooser) -> Result<(), Out> {
        let top = &Spot::Top;
        self.hand.clear();
        match card_move {
            Move::Deal { amount, from, to, face_up } => {
                self.take(from, top, amount.count())?;
                self.show(|_| *face_up);
                self.spend((cost::VALUE + self.run.cards.len() / 64) * self.hand.len());
                for (card, to) in self.hand.iter().zip(to.iter().cycle()) {
                    self.run.piles[pile(to)?].insert(0, *card);
                }
                Ok(())
            }
            Move::Block { amount, from, to, face_up } => {
                self.take(&from.pile, &from.spot, amount.count())?;
                self.lay(to, *face_up)
            }
            Move::Find { card, from, to, face_up } => {
                let place = self.operate(&Op::Locate, &[card, from])?;
                self.take(from, &Spot::At(place), Some(&Value::Number(1)))?;
                self.lay(to, *face_up)
            }
            Move::Cut { count, pile } => {
                self.take(pile, top, Some(count))?;
                self.put(pile, self.size(pile)?)
            }
            Move::Turn { amount, pile } => {
                self.take(pile, top, amount.count())?;
                self.hand.reverse();
                self.show(|is_up| Some(!is_up));
                self.put(pile, 0)
            }
            Move::Flip { amount, from } => {
                let depth = self.take(&from.pile, &from.spot, amount.count())?;
                self.show(|is_up| Some(!is_up));
                self.put(&from.pile, depth)
            }
            Move::Swap([a, b]) => {
                let find = |place: &Place<Value>| {
                    let room = self.size(&place.pile)?.checked_sub(1).ok_or(Out::Lost)?;
                    Ok((pile(&place.pile)?, depth(&place.spot, room)?))
                };
                let (a, b, piles) = (find(a)?, find(b)?, &mut self.run.piles);
                (piles[a.0][a.1], piles[b.0][b.1]) = (piles[b.0][b.1], piles[a.0][a.1]);
                Ok(())
            }
            Move::Arrange { pile: cards, order } => {
                self.take(cards, top, None)?;
                self.spend(cost::LIST + cost::PART * self.hand.len());
                let mut old = self.hand.drain(..).map(Some).collect_vec();
                for place in order.items() {
                    let place = within(place, 1, old.len())?;
                    self.hand.push(old[place - 1].take().ok_or(Out::Lost)?);
                }
                if self.hand.len() < old.len() { Err(Out::Lost) } else { self.put(cards, 0) }
            }
            Move::Discard { amount, pile } => self.take(pile, top, amount.count()).map(drop),
            Move::Shuffle { amount, pile } => {
                self.take(pile, top, amount.count())?;
                for last in 1..self.hand.len() {
                    self.hand.swap(last, choose(Odds::Even(last + 1)));
                }
                self.put(pile, 0)
            }
            Move::Pick { count, from, to } => {
                let mut wanted = within(count, 0, self.size(from)?)?;
                let cards = &mut self.run.piles[pile(from)?];
                let mut left = cards.len();
                cards.retain(|card| {
                    let is_taken =
                        wanted > 0 && choose(Odds::Weighted(&[wanted, left - wanted])) == 0;
                    self.hand.extend(is_taken.then_some(*card));
                    (wanted, left) = (wanted - usize::from(is_taken), left - 1);
                    !is_taken
                });
                self.put(to, 0)
            }
            Move::Riffle { left, right, .. } if left == right => Err(Out::Lost),
            Move::Riffle { left, right, to } => {
                let halves = [pile(left)?, pile(right)?];
                // Each card falls from the bottom of a half, the likelier from the thicker.
                for _ in 0..self.size(left)? + self.size(right)? {
                    let sizes = halves.map(|half| self.run.piles[half].len());
                    self.hand.extend(self.run.piles[halves[choose(Odds::Weighted(&sizes))]].pop());
                }
                self.hand.reverse();
                self.put(to, 0)
            }
        }
    }
}
