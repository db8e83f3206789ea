//! Shuffles, picks and riffles. A lazy run leaves each undecided until something reads its cards.

use itertools::Itertools;
use smallvec::SmallVec;

use super::step::{Dealer, Entry, Stepper};
use crate::language::CardId;
use crate::machine::outlook::Ahead;
use crate::machine::table::*;

impl Dealer<'_, '_> {
    pub(super) fn shuffle(&mut self, block: Block) -> Result<(), Halt> {
        if let Some(ahead) = self.lazy() {
            return self.shuffle_lazily(ahead, block);
        }
        let order = self.chosen(Dilemma::Order { of: block.size, take: block.size })?;
        let before = Packet::from_slice(self.table.piles.block(block));
        let after = self.table.piles[block.pile].iter_mut();
        after.zip(order).for_each(|(card, place)| *card = before[*place]);
        self.trace(block);
        Ok(())
    }

    /// The places of the cards that a pool could not stand for: those that a name follows, and a
    /// few that face the other way.
    fn singled_out(&self, ahead: &Ahead, cards: &[CardId]) -> SmallVec<[usize; 4]> {
        let (table, live) = (&*self.table, self.stepper.code.live(self.table.pc));
        let mut marked = Cards::from_iter(live.iter().flat_map(|reg| table.memory.cards_in(*reg)));
        marked.retain(|card| ahead.follows || table.piece(*card).holder().is_some());
        if ahead.facing && !cards.iter().any(|card| table.faces_either_way(*card)) {
            let (up, down): (Cards, Cards) =
                cards.iter().copied().partition(|card| table.is_face_up(*card));
            let fewer = if up.len() > down.len() { down } else { up };
            marked.extend(fewer.iter().copied().filter(|_| fewer.len() <= ahead.most_singled_out));
        }
        marked.sort_unstable();
        cards.iter().positions(|card| marked.binary_search(card).is_ok()).collect()
    }

    /// Cards that are singled out get their places now. The rest go into a pool.
    fn shuffle_lazily(&mut self, ahead: &Ahead, block: Block) -> Result<(), Halt> {
        let (cards, Block { pile, size, .. }) = (self.table.piles.block(block), block);
        let whole = size == self.table.piles[pile].len();
        self.table.reach(pile, if whole { 0 } else { size })?;
        self.table.without_coins(cards)?;
        let singled = self.singled_out(ahead, cards);
        // Their places now are noted for a counterexample, so those must be settled.
        self.table.reach(pile, singled.last().map_or(0, |place| place + 1))?;
        let rest = (0..size).filter(|place| singled.binary_search(place).is_err());
        let rest: Packet = rest.map(|place| cards[place]).collect();
        self.table.ready_to_pool(&rest, ahead.facing)?;
        let places = if singled.is_empty() { Some(&[][..]) } else { self.choice };
        let places = places.ok_or(Stop::Ask(Dilemma::Order { of: size, take: singled.len() }))?;
        let fixed: SmallVec<[_; 4]> = places.iter().copied().zip(singled).sorted().collect();
        let (mut after, mixed) = self.table.pooled(&rest, ahead.facing);
        fixed.iter().for_each(|(new, old)| after.insert(*new, self.table.piles[pile][*old]));
        self.table.riffles.retain(|riffle| riffle.pile != pile || !whole);
        self.table.piles[pile][..size].copy_from_slice(&after);
        self.stepper.record(|| Entry::Pooled(after, fixed.to_vec(), mixed));
        Ok(())
    }

    /// Brings `count` freely chosen cards to the top of `from`, in the order in which they lie.
    pub(super) fn pick(&mut self, from: usize, to: usize, count: usize) -> Result<(), Halt> {
        self.table.reach(from, usize::MAX)?;
        if !self.pick_from_top(from, to, count)? {
            let dilemma = Dilemma::Some { of: self.table.piles[from].len(), take: count };
            for (done, place) in self.chosen(dilemma)?.iter().enumerate() {
                self.table.piles[from][done..=*place].rotate_right(1);
            }
        }
        Ok(())
    }

    /// Whether the top cards will do for a free pick: the pile is shuffled already, or may as well be.
    fn pick_from_top(&mut self, from: usize, to: usize, count: usize) -> Result<bool, Halt> {
        let Some(outlook) = self.stepper.lazy else { return Ok(false) };
        let [ahead, later] = [0, 1].map(|more| outlook.ahead(self.table.at + more));
        let cards = Packet::from_slice(&self.table.piles[from]);
        if !self.table.coins.is_empty() || !self.singled_out(ahead, &cards).is_empty() {
            return Ok(false);
        }
        let mixed = if self.table.common_pool(&cards, ahead.facing).is_some() {
            ahead.facing && self.table.faces_either_way(cards[0])
        } else if from == to || later.in_order.contains(&from) {
            return Ok(false);
        } else {
            self.table.ready_to_pool(&cards, ahead.facing)?;
            let (after, mixed) = self.table.pooled(&cards, ahead.facing);
            self.table.piles[from].copy_from_slice(&after);
            mixed
        };
        let picked = &self.table.piles[from][..count];
        self.stepper.record(|| Entry::Pooled(picked.into(), Vec::new(), mixed));
        Ok(true)
    }

    /// Taking the only card with some face out of a shuffled pile leaves the rest shuffled, wherever
    /// it lay. So it may as well be on top, and this says whether it now is.
    #[inline]
    pub(super) fn bring_to_top(&mut self, card: Word, pile: usize) -> Result<bool, Halt> {
        let is_plain = card.sort() != sort::HELD && self.table.riffle_in(pile).is_none();
        let Some(ahead) = self.lazy().filter(|_| is_plain) else { return Ok(false) };
        let (face, cards) = (self.eval().sought(card)?, &self.table.layout.piles[pile]);
        let Some(pool) = self.table.common_pool(cards, ahead.facing) else { return Ok(false) };
        let like_it = self.table.members(pool).filter(|(_, member)| member.face == face);
        let Ok((found, Member { copies: 1, .. })) = like_it.exactly_one() else { return Ok(false) };
        let is_free = self.table.coins.is_empty()
            && self.table.pool_size(pool) <= cards.len()
            && (!ahead.names_cards || self.singled_out(ahead, cards).is_empty());
        if is_free {
            self.table.layout.settle(&[cards[0]], &[found]);
        }
        Ok(is_free)
    }

    pub(super) fn riffle(&mut self, left: usize, right: usize, to: usize) -> Result<(), Halt> {
        [left, right, to].iter().try_for_each(|pile| self.table.reach(*pile, usize::MAX))?;
        let halves = [right, left].map(|half| Packet::from_slice(&self.table.piles[half]));
        let (take, of) = (halves[1].len(), halves[0].len() + halves[1].len());
        let places = self.lazy().is_none().then(|| self.chosen(Dilemma::Some { of, take }));
        let (places, mut halves) = (places.transpose()?, halves.map(Packet::into_iter));
        let is_left = |at| places.map_or(at < take, |places| places.binary_search(&at).is_ok());
        let riffled = (0..of).filter_map(|at| halves[usize::from(is_left(at))].next());
        [left, right].into_iter().for_each(|half| self.table.piles.remove_pile(half));
        if places.is_none() {
            let entry = self.stepper.journal.as_ref().map_or(0, Vec::len);
            let (pile, right, below) = (to, of - take, self.table.piles[to].len());
            self.stepper.record(|| Entry::Riffled(Vec::new()));
            if 0 < take && take < of {
                self.table.riffles.push(Riffle { pile, left: take, right, below, entry });
            }
        }
        self.table.piles.insert(to, &Packet::from_iter(riffled));
        self.trace(Block { pile: to, depth: 0, size: of });
        Ok(())
    }
}

impl Stepper<'_> {
    /// Settles the next card of the pile's riffle.
    pub(crate) fn let_fall(&mut self, table: &mut Table, pile: usize, from_left: bool) {
        let Some(index) = table.riffles.iter().position(|it| it.pile == pile) else {
            return;
        };
        let (above, table) = (table.above(&table.riffles[index]), &mut table.layout);
        let riffle = &mut table.riffles[index];
        if from_left {
            riffle.left -= 1;
        } else {
            table.piles[pile][above..=above + riffle.left].rotate_right(1);
            riffle.right -= 1;
        }
        if let Some(Entry::Riffled(falls)) = self.journal.iter_mut().flatten().nth(riffle.entry) {
            falls.push(from_left);
        }
        if riffle.left == 0 || riffle.right == 0 {
            table.riffles.remove(index);
        }
    }
}
