//! The sizes of the piles, as far as the moves alone tell them.

use crate::engine::Plan;
use crate::language::{Move, Operand, Spot, Type, Value};

pub(super) struct Sizes(Vec<Option<usize>>);

impl Sizes {
    pub(super) fn new(plan: &Plan) -> Self {
        Self(plan.start.piles.iter().map(|pile| Some(pile.len())).collect())
    }

    pub(super) fn of(&self, pile: usize) -> Option<usize> {
        self.0[pile]
    }

    pub(super) fn set(&mut self, pile: usize, size: usize) {
        self.0[pile] = Some(size);
    }

    /// Follows a move that is `certain` to be made, or may be. It is an error if the move cannot be made.
    pub(super) fn follow(
        &mut self,
        card_move: &Move<Operand>,
        certain: bool,
        know: &mut dyn FnMut(&Operand) -> Option<Value>,
    ) -> Result<(), usize> {
        let mut pile = |operand: &Operand| {
            if let Some(Value::Pile(pile)) = know(operand) { Some(pile) } else { None }
        };
        let piles: Option<Vec<usize>> = card_move
            .parts()
            .iter()
            .filter(|part| part.kind == Type::Pile)
            .map(|part| pile(part))
            .collect();
        let (amount, stays) = match card_move {
            Move::Block { amount, from, .. }
                if amount.count().is_none() && matches!(from.spot, Spot::At(_)) =>
            {
                (Err(()), false)
            }
            Move::Deal { amount, .. }
            | Move::Block { amount, .. }
            | Move::Discard { amount, .. } => (Ok(amount.count()), false),
            Move::Pick { count, .. } => (Ok(Some(count)), false),
            Move::Cut { count, .. } => (Ok(Some(count)), true),
            Move::Turn { amount, .. } => (Ok(amount.count()), true),
            Move::Find { .. } | Move::Riffle { .. } => (Ok(None), false),
            _ => return Ok(()),
        };
        let (Some([from, to @ ..]), true) = (piles.as_deref(), certain) else {
            let touched = piles.unwrap_or((0..self.0.len()).collect());
            touched.into_iter().filter(|_| !stays).for_each(|pile| self.0[pile] = None);
            return Ok(());
        };
        let moved = match amount {
            _ if matches!(card_move, Move::Find { .. }) => Some(1),
            Ok(None) => self.0[*from],
            Ok(Some(count)) => {
                if let Some(Value::Number(count)) = know(count) {
                    Some(usize::try_from(count).map_err(|_| *from)?)
                } else {
                    None
                }
            }
            Err(()) => None,
        };
        let left = self.0[*from]
            .zip(moved)
            .map(|(size, moved)| size.checked_sub(moved).ok_or(*from))
            .transpose()?;
        if let (Move::Riffle { .. }, [right, to]) = (card_move, to) {
            let riffled = self.0[*from].replace(0).zip(self.0[*right].replace(0));
            self.0[*to] = self.0[*to].zip(riffled).map(|(size, (left, right))| size + left + right);
        } else if !stays {
            self.0[*from] = if matches!(
                (amount, card_move),
                (Ok(None), Move::Deal { .. } | Move::Block { .. } | Move::Discard { .. })
            ) {
                Some(0)
            } else {
                left
            };
            for (turn, pile) in to.iter().enumerate() {
                self.0[*pile] = self.0[*pile]
                    .zip(moved)
                    .map(|(size, moved)| size + (moved + to.len() - 1 - turn) / to.len());
            }
        }
        Ok(())
    }
}
