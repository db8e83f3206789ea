//! The sizes of the piles, learned by making the same moves with other cards.
//!
//! A size that no secret has touched is the same in every run, so one run is enough to tell it.

use super::terms::is_open;
use crate::chance::Luck;
use crate::language::{Act, Amount, Move, Op, Operand, Type, Value};
use crate::machine::{Plan, Player, Stop, Table};
use crate::questions::random_choice;

pub(super) struct Understudy<'a> {
    plan: &'a Plan,
    player: Player<'a>,
    luck: Luck,
    /// For each pile, whether its size here is the real one.
    sure: Vec<bool>,
    /// Sizes that the performer has counted since the last move.
    pub counted: Vec<(usize, usize)>,
}

impl<'a> Understudy<'a> {
    pub(super) fn new(plan: &'a Plan) -> Self {
        let sure = vec![true; plan.program.piles.len()];
        Self { plan, player: Player::new(plan), luck: Luck::new(0), sure, counted: Vec::new() }
    }

    pub(super) fn size(&self, pile: usize) -> Option<usize> {
        let counted =
            self.counted.iter().find(|counted| counted.0 == pile).map(|counted| counted.1);
        counted.or(self.sure[pile].then(|| self.player.table.piles[pile].len()))
    }

    /// How many cards each pile has here, whether or not that is the real number.
    pub(super) fn sizes(&self) -> Vec<usize> {
        self.player.table.piles.iter().map(<[_]>::len).collect()
    }

    fn step(&mut self, at: usize) -> Result<(), Stop> {
        self.player.table.at = at;
        self.player.clues.clear();
        match self.player.step(None).map_err(|halt| *halt) {
            Err(Stop::Ask(dilemma)) => self
                .player
                .step(Some(&random_choice(dilemma, &mut self.luck)))
                .map_err(|halt| *halt),
            taken => taken,
        }
    }

    /// Follows step `at`, after which the performer has the names of `theirs`. It is an error, with its
    /// reason, if the step is a move that no run could make.
    pub(super) fn follow(&mut self, at: usize, theirs: &Table) -> Result<(), String> {
        let step = &self.plan.program.code[at];
        if let Act::Move(card_move) = &step.act {
            return self.make(at, card_move, step.veil.is_none());
        }
        for slot in step.act.writes() {
            let known = theirs.name(slot);
            if known != Value::Nothing {
                self.player.table.set_name(slot, &known);
            } else if step.veil.is_none() {
                // A secret that cannot be worked out only spoils the moves that use it.
                _ = self.step(at);
            }
        }
        Ok(())
    }

    fn make(&mut self, at: usize, card_move: &Move<Operand>, certain: bool) -> Result<(), String> {
        let (plan, parts) = (self.plan, card_move.parts());
        let counts = |part: &Operand| part.expr.any(&|part| matches!(part.op, Op::PileSize { .. }));
        let all_sure = self.sure.iter().all(|sure| *sure);
        let is_known = |part: &Operand| {
            is_open(plan, &part.expr) || (!part.secret && (all_sure || !counts(part)))
        };
        let pile = |part: &&Operand| match is_known(part).then(|| self.player.value(&part.expr))? {
            Some(Value::Pile(pile)) => Some(pile),
            _ => None,
        };
        let piles: Option<Vec<usize>> =
            parts.iter().filter(|part| part.kind == Type::Pile).map(pile).collect();
        let known = certain
            && piles.is_some()
            && parts.iter().all(|part| part.kind == Type::Card || is_known(part));
        let piles = piles.unwrap_or((0..self.sure.len()).collect());
        let sure = known && piles.iter().all(|pile| self.sure[*pile]);
        let made = match certain.then(|| self.step(at)) {
            Some(Err(Stop::Fail(reason))) if sure && !matches!(card_move, Move::Find { .. }) => {
                return Err(reason);
            }
            made => known && matches!(made, Some(Ok(()))),
        };
        let empties = match card_move {
            Move::Deal { amount, .. }
            | Move::Block { amount, .. }
            | Move::Discard { amount, .. } => matches!(amount, Amount::All),
            Move::Riffle { .. } => true,
            Move::Find { .. } | Move::Pick { .. } => false,
            _ => return Ok(()),
        };
        self.counted.retain(|counted| !piles.contains(&counted.0));
        if !made || (empties && !sure) {
            piles.iter().for_each(|pile| self.sure[*pile] = false);
        }
        self.sure[piles[0]] |=
            made && matches!(card_move, Move::Discard { amount: Amount::All, .. });
        Ok(())
    }
}
