//! Making moves. Each one checks that it can be done before it touches a card.

use smallvec::SmallVec;

use super::step::Dealer;
use crate::language::{Amount, Move, Place, Spot};
use crate::machine::table::{Block, Cards, Halt, Packet, Reg, fail, muddle, sort};
use crate::plain;
use crate::words::{cards_counted, figure};

impl Dealer<'_, '_> {
    #[inline]
    fn pile(&mut self, pile: Reg) -> Result<usize, Halt> {
        // Closing a gap between cards is far quicker than handling them.
        self.stepper.scratch.spend(self.table.piles.cards.len() / 512)?;
        self.table.memory.get(pile).pile()
    }

    /// A pile of which every card may be handled.
    fn whole_pile(&mut self, pile: Reg) -> Result<usize, Halt> {
        let pile = self.pile(pile)?;
        self.stepper.scratch.spend(self.table.piles[pile].len() / 2).map(|()| pile)
    }

    /// Pays for taking out or putting in `cards` one at a time.
    fn one_by_one(&mut self, cards: usize) -> Result<(), Halt> {
        self.stepper.scratch.spend(cards * (self.table.cards.len() / 512) / 2)
    }

    #[cold]
    fn too_few<T>(&self, pile: usize, problem: String) -> Result<T, Halt> {
        let name = self.stepper.plan.program.piles[pile].said();
        let cards = cards_counted(self.table.piles[pile].len());
        fail(plain!("fault-too-few", problem, name, cards))
    }

    #[inline]
    fn how_many(&self, pile: usize, count: Option<&Reg>) -> Result<usize, Halt> {
        let (size, memory) = (self.table.piles[pile].len(), &self.table.memory);
        let Some(count) = count else { return Ok(size) };
        let count = memory.number_in(memory.get(*count))?;
        match usize::try_from(count) {
            Ok(count) if count <= size => Ok(count),
            _ if count < 0 => fail(plain!("fault-negative-move", count)),
            Ok(1) => self.too_few(pile, plain!("fault-needs-one")),
            _ => self.too_few(pile, plain!("fault-needs", wanted = figure(count))),
        }
    }

    /// How many of `room` cards lie above `spot`.
    #[inline]
    fn depth(&self, pile: usize, spot: &Spot<Reg>, room: usize) -> Result<usize, Halt> {
        let place = match spot {
            Spot::Top => return Ok(0),
            Spot::Bottom => return Ok(room),
            Spot::At(place) => self.table.memory.get(*place),
        };
        if let Some(depth) = place.index_in(room + 1) {
            return Ok(depth);
        }
        self.too_few(pile, plain!("fault-no-fit", place = self.table.memory.number_in(place)?))
    }

    #[inline]
    fn block(&mut self, pile: Reg, spot: &Spot<Reg>, count: Option<&Reg>) -> Result<Block, Halt> {
        let pile = self.pile(pile)?;
        let (size, held) = (self.how_many(pile, count)?, self.table.piles[pile].len());
        // "All, from place 5" means from there down.
        let from_a_place = count.is_none() && matches!(spot, Spot::At(_));
        let depth = self.depth(pile, spot, if from_a_place { held } else { held - size })?;
        let size = size.min(held - depth);
        self.stepper.scratch.spend(size / 16)?;
        self.table.reach(pile, depth + size).map(|()| Block { pile, depth, size })
    }

    /// Turns each card as `facing` says, given whether it is face up now.
    fn turn(&mut self, block: Block, facing: impl Fn(bool) -> bool) {
        let table = &mut self.table.layout;
        for card in table.piles.block(block) {
            let up = &mut table.cards[*card as usize].up;
            *up = facing(*up);
        }
    }

    /// Has the cards face up or down, as they are about to be laid.
    #[inline(always)]
    fn lay(&mut self, block: Block, face_up: Option<bool>) -> Result<(), Halt> {
        if let Some(face_up) = face_up {
            if self.lazy().is_some_and(|ahead| ahead.facing) {
                self.table.know_facings(self.table.piles.block(block))?;
            }
            self.turn(block, |_| face_up);
        }
        Ok(())
    }

    /// Takes `block` to a pile and a depth, and gives its new place.
    #[inline(always)]
    fn carry(&mut self, block: Block, to: [usize; 2], up: Option<bool>) -> Result<Block, Halt> {
        self.lay(block, up)?;
        self.trace(block);
        Ok(self.table.piles.carry(block, to[0], to[1]))
    }

    /// The pile and the depth at which `size` cards taken from pile `from` go in.
    #[inline(always)]
    fn landing(&mut self, from: usize, size: usize, to: &Place<Reg>) -> Result<[usize; 2], Halt> {
        let pile = self.pile(to.pile)?;
        let gone = if pile == from { size } else { 0 };
        let depth =
            self.depth(pile, &to.spot, self.table.piles[pile].len().saturating_sub(gone))?;
        self.table.reach(pile, depth + gone).map(|()| [pile, depth])
    }

    #[inline]
    pub(super) fn trace(&mut self, block: Block) {
        if let Some(moved) = &mut self.stepper.moved {
            moved.extend(self.table.piles.block(block));
        }
    }

    #[inline(never)]
    pub(super) fn make_move(&mut self, card_move: &Move<Reg>) -> Result<(), Halt> {
        match card_move {
            Move::Deal { amount, from, to, face_up } => {
                let block = self.block(*from, &Spot::Top, amount.count())?;
                self.deal(block, to, *face_up)?;
            }
            Move::Block { amount, from, to, face_up } => {
                let block = self.block(from.pile, &from.spot, amount.count())?;
                let to = self.landing(block.pile, block.size, to)?;
                self.carry(block, to, *face_up)?;
            }
            Move::Find { card, from, to, face_up } => {
                let (card, pile) = (self.table.memory.get(*card), self.pile(*from)?);
                let (to, on_top) = (self.landing(pile, 1, to)?, self.bring_to_top(card, pile)?);
                let depth = if on_top { 0 } else { self.eval().locate(card, pile)? };
                self.carry(Block { pile, depth, size: 1 }, to, *face_up)?;
            }
            Move::Cut { count, pile } => {
                let block = self.block(*pile, &Spot::Top, Some(count))?;
                self.table.reach(block.pile, usize::MAX)?;
                self.trace(block);
                self.table.piles[block.pile].rotate_left(block.size);
            }
            Move::Turn { amount, pile } => {
                let block = self.block(*pile, &Spot::Top, amount.count())?;
                self.table.piles[block.pile][..block.size].reverse();
                self.turn(block, |up| !up);
                self.trace(block);
            }
            Move::Flip { amount, from } => {
                let block = self.block(from.pile, &from.spot, amount.count())?;
                self.turn(block, |up| !up);
                self.trace(block);
            }
            Move::Swap([first, second]) => {
                let cards = [self.card(first)?, self.card(second)?];
                cards.into_iter().for_each(|card| self.trace(card));
                let [first, second] = cards.map(|card| self.table.piles.range(card).start);
                self.table.piles.cards.swap(first, second);
            }
            Move::Arrange { pile, order } => self.arrange(*pile, *order)?,
            Move::Discard { amount, pile } => {
                let block = match amount {
                    Amount::All => self.pile(*pile).map(|pile| self.table.piles.whole(pile))?,
                    Amount::Count(count) => self.block(*pile, &Spot::Top, Some(count))?,
                };
                self.table.riffles.retain(|it| it.pile != block.pile || amount.count().is_some());
                self.trace(block);
                self.table.piles.remove(block);
            }
            Move::Shuffle { amount, pile } => {
                let pile = self.whole_pile(*pile)?;
                self.shuffle(Block { pile, depth: 0, size: self.how_many(pile, amount.count())? })?;
            }
            Move::Pick { count, from, to } => {
                let (pile, to) = (self.whole_pile(*from)?, self.pile(*to)?);
                let size = self.how_many(pile, Some(count))?;
                self.one_by_one(size)?;
                self.pick(pile, to, size)?;
                self.carry(Block { pile, depth: 0, size }, [to, 0], None)?;
            }
            Move::Riffle { left, right, to } => {
                let (left, right) = (self.whole_pile(*left)?, self.whole_pile(*right)?);
                if left == right {
                    return fail(plain!("fault-self-riffle"));
                }
                self.pile(*to).and_then(|to| self.riffle(left, right, to))?;
            }
        }
        Ok(())
    }

    fn deal(&mut self, block: Block, to: &[Reg], face_up: Option<bool>) -> Result<(), Halt> {
        if let [pile] = to {
            let dealt = self.pile(*pile).and_then(|pile| self.carry(block, [pile, 0], face_up))?;
            self.table.piles[dealt.pile][..dealt.size].reverse();
            return Ok(());
        }
        let piles = to.iter().map(|pile| self.pile(*pile));
        let piles: SmallVec<[usize; 4]> = piles.collect::<Result<_, _>>()?;
        self.one_by_one(block.size + piles.len())?;
        self.lay(block, face_up)?;
        self.trace(block);
        let cards = Cards::from_slice(self.table.piles.block(block));
        self.table.piles.remove(block);
        for (card, pile) in cards.iter().zip(piles.iter().cycle()) {
            self.table.piles.insert(*pile, &[*card]);
        }
        Ok(())
    }

    /// The one card at `place`.
    fn card(&mut self, place: &Place<Reg>) -> Result<Block, Halt> {
        let pile = self.pile(place.pile)?;
        let Some(room) = self.table.piles[pile].len().checked_sub(1) else {
            return self.too_few(pile, plain!("fault-swap"));
        };
        let depth = self.depth(pile, &place.spot, room)?;
        self.table.reach(pile, depth + 1).map(|()| Block { pile, depth, size: 1 })
    }

    fn arrange(&mut self, pile: Reg, order: Reg) -> Result<(), Halt> {
        let block @ Block { pile, size, .. } = self.block(pile, &Spot::Top, None)?;
        let order = self.table.memory.items(self.table.memory.get(order).of_sort(sort::LIST)?);
        self.stepper.scratch.spend(order.len() / 8)?;
        if let Some(mask) = order.iter().find(|place| place.is_masked()) {
            return muddle(*mask);
        }
        let mut old: SmallVec<[_; 64]> = self.table.piles[pile].iter().copied().map(Some).collect();
        let new = order.iter().map(|place| old[place.index_in(size)?].take());
        let Some(new) = new.collect::<Option<Packet>>().filter(|new| new.len() == size) else {
            return self.too_few(pile, plain!("fault-bad-order"));
        };
        self.table.piles[pile].copy_from_slice(&new);
        self.trace(block);
        Ok(())
    }
}
