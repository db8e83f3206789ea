//! The lazy shuffle: a shuffled card has no face until something reads it.

use std::sync::Arc;

use itertools::Itertools;
use smallvec::SmallVec;

use super::{Ahead, Fault, Outlook};
use crate::cards::Card;
use crate::engine::halt::{Halt, Need, Stop, need};
use crate::engine::moves::Block;
use crate::engine::table::{Face, Pool};
use crate::engine::witness::Entry;
use crate::engine::{Dilemma, Stepper, Table};
use crate::language::{CardId, Value};

type Cards = SmallVec<[CardId; 8]>;

impl Table {
    pub(in crate::engine) fn pool_of(&self, card: CardId) -> Option<usize> {
        if let Face::InPool(pool) = self.piece(card).face { Some(pool as usize) } else { None }
    }

    /// Gives `cards` the faces at `members` of their pool, in an order that is still undecided.
    pub(in crate::engine) fn settle(
        &mut self,
        cards: &[CardId],
        members: impl Iterator<Item = usize>,
    ) {
        let Some(pool) = self.pool_of(cards[0]) else { return };
        let mut members: SmallVec<[usize; 8]> = members.collect();
        members.sort_unstable();
        let faces: Pool =
            members.iter().rev().map(|member| self.pools[pool].swap_remove(*member)).collect();
        let face = if let [only] = *faces {
            Face::Known(only)
        } else {
            self.pools.push(faces);
            Face::InPool(self.pools.len() as u32 - 1)
        };
        cards.iter().for_each(|card| self.cards[*card as usize].face = face);
    }

    /// Gives each undecided card of `cards` any face of its pool.
    pub(in crate::engine) fn settle_anyhow(&mut self, cards: impl IntoIterator<Item = CardId>) {
        for card in cards {
            if let Some(face) = self.pool_of(card).and_then(|pool| self.pools[pool].pop()) {
                self.cards[card as usize].face = Face::Known(face);
            }
        }
    }

    /// The pools of `cards`, after halting until each holds just the faces of those cards.
    fn whole_pools(
        &self,
        cards: impl Iterator<Item = CardId> + Clone,
    ) -> Result<SmallVec<[usize; 2]>, Halt> {
        let mut pools = SmallVec::new();
        for pool in cards.clone().filter_map(|card| self.pool_of(card)) {
            if !pools.contains(&pool) {
                let members = cards.clone().filter(|card| self.pool_of(*card) == Some(pool));
                if members.clone().count() < self.pools[pool].len() {
                    return need(Need::Faces(members.collect()));
                }
                pools.push(pool);
            }
        }
        Ok(pools)
    }

    /// Whether `card` has this face. Its pool may settle that without its being read.
    pub(in crate::engine) fn has_face(&self, card: CardId, face: Card) -> Result<bool, Halt> {
        match self.pool_of(card) {
            Some(pool) if !self.pools[pool].contains(&face) => Ok(false),
            _ => self.face(card).map(|own| own == face),
        }
    }

    /// Looking through a pile for a face need only decide where that face lies, if the pile has
    /// the whole of the pool that `card` belongs to.
    pub(in crate::engine) fn place_face(
        &self,
        pile: usize,
        card: CardId,
        face: Card,
    ) -> Result<(), Halt> {
        let Some(pool) = self.pool_of(card).filter(|_| self.weave(pile).is_none()) else {
            return Ok(());
        };
        let Some(member) = self.pools[pool].iter().position(|member| *member == face) else {
            return Ok(());
        };
        let cards: Cards = self.piles[pile]
            .iter()
            .copied()
            .filter(|card| self.pool_of(*card) == Some(pool))
            .collect();
        if cards.len() == self.pools[pool].len() {
            need(Need::Place(cards, member))
        } else {
            Ok(())
        }
    }

    /// The faces of `items`, for a reader that ignores their order. Which card has which stays undecided.
    pub(in crate::engine) fn faces_in_any_order(
        &self,
        items: Arc<Vec<Value>>,
    ) -> Result<Arc<Vec<Value>>, Halt> {
        let held = items
            .iter()
            .filter_map(|item| if let Value::Held(card) = item { Some(*card) } else { None });
        if held.clone().next().is_none() {
            return Ok(items);
        }
        let mut undecided: Cards = held.filter(|card| self.pool_of(*card).is_some()).collect();
        let pools = undecided.clone();
        undecided.sort_unstable();
        // A card that is listed twice is more than a subset.
        if undecided.windows(2).any(|pair| pair[0] == pair[1]) {
            return self.face(pools[0]).map(|_| items);
        }
        let pools = self.whole_pools(pools.iter().copied())?;
        let mut faces = Vec::with_capacity(items.len());
        faces.extend(pools.iter().flat_map(|pool| &self.pools[*pool]).copied().map(Value::Face));
        faces.extend(items.iter().filter_map(|item| match item {
            Value::Held(card) => {
                if let Face::Known(face) = self.piece(*card).face {
                    Some(Value::Face(face))
                } else {
                    None
                }
            }
            other => Some(other.clone()),
        }));
        Ok(Arc::new(faces))
    }

    /// The places of the cards that a pool could not stand for: those that a name follows, and
    /// those that face the other way.
    fn singled_out(&self, ahead: &Ahead, cards: &[CardId]) -> SmallVec<[usize; 4]> {
        let mut marked = Cards::new();
        for slot in ahead.names.iter().filter(|_| !Fault::ShuffleLosesMarks.planted()) {
            self.names[*slot].leaves(&mut |value| match value {
                Value::Held(card) if ahead.follows || self.pool_of(*card).is_some() => {
                    marked.push(*card)
                }
                _ => {}
            });
        }
        marked.sort_unstable();
        let mostly_up = ahead.facing
            && 2 * cards.iter().filter(|card| self.is_face_up(**card)).count() > cards.len();
        cards
            .iter()
            .positions(|card| {
                marked.binary_search(card).is_ok()
                    || (ahead.facing && self.is_face_up(*card) != mostly_up)
            })
            .collect()
    }

    /// The one pool of all these cards, if they have one. Then any order of them is as likely as any other.
    fn common_pool(&self, cards: &[CardId]) -> Option<usize> {
        cards.iter().map(|card| self.pool_of(*card)).all_equal_value().ok().flatten()
    }

    /// New undecided cards that stand for `cards`, shuffled.
    fn pooled(&mut self, cards: &[CardId]) -> Result<Cards, Halt> {
        if cards.len() < 2 || self.common_pool(cards).is_some() {
            return Ok(cards.into());
        }
        self.whole_pools(cards.iter().copied())?;
        self.settle_anyhow(cards.iter().copied());
        let faces = cards.iter().map(|card| self.face(*card)).collect::<Result<_, _>>()?;
        let (face, up) = (Face::InPool(self.pools.len() as u32), self.is_face_up(cards[0]));
        self.pools.push(faces);
        Ok(cards.iter().map(|_| self.new_card(face, up)).collect())
    }
}

impl Stepper<'_> {
    /// Cards that are singled out get their places now. The rest go into a pool.
    pub(in crate::engine) fn shuffle_lazily(
        &mut self,
        table: &mut Table,
        outlook: &Outlook,
        block: Block,
        choice: Option<&[usize]>,
    ) -> Result<(), Halt> {
        let cards = &table.piles[block.pile][..block.size];
        let whole = block.size == table.piles[block.pile].len();
        table.reach(block.pile, if whole { 0 } else { block.size })?;
        let singled = table.singled_out(outlook.ahead(table.at), cards);
        // Their places now are noted for a counterexample, so those must be settled.
        table.reach(block.pile, singled.last().map_or(0, |place| place + 1))?;
        let rest: Cards = (0..block.size)
            .filter(|place| singled.binary_search(place).is_err())
            .map(|place| cards[place])
            .collect();
        if table.common_pool(&rest).is_none() {
            table.whole_pools(rest.iter().copied())?;
        }
        let places = match choice {
            _ if singled.is_empty() => &[],
            Some(places) => places,
            None => {
                return Err(Box::new(Stop::Ask(Dilemma::Order {
                    of: block.size,
                    take: singled.len(),
                })));
            }
        };
        let fixed: SmallVec<[(usize, usize); 4]> =
            places.iter().copied().zip(singled).sorted().collect();
        let mut after = table.pooled(&rest)?;
        for (new, old) in &fixed {
            after.insert(*new, table.piles[block.pile][*old]);
        }
        table.weaves.retain(|weave| weave.pile != block.pile || !whole);
        table.piles[block.pile][..block.size].copy_from_slice(&after);
        self.record(|| Entry::Shuffled { fixed: fixed.to_vec(), after: after.to_vec() });
        Ok(())
    }

    /// Whether the top cards will do for a free pick: the pile is shuffled already, or may as well be.
    pub(in crate::engine) fn pick_from_top(
        &mut self,
        table: &mut Table,
        outlook: &Outlook,
        [from, to]: [usize; 2],
        count: usize,
    ) -> Result<bool, Halt> {
        let cards = Cards::from_slice(&table.piles[from]);
        if !table.singled_out(outlook.ahead(table.at), &cards).is_empty() {
            return Ok(false);
        }
        if table.common_pool(&cards).is_some() {
            self.record(|| Entry::Made((0..count).collect()));
            return Ok(true);
        }
        if from == to || outlook.ahead(table.at + 1).piles.contains(&from) {
            return Ok(false);
        }
        let after = table.pooled(&cards)?;
        table.piles[from].copy_from(&after);
        self.record(|| Entry::Picked(after[..count].to_vec()));
        Ok(true)
    }

    /// Taking the only card with some face out of a shuffled pile leaves the rest shuffled, wherever
    /// it lay. So it may as well be on top, and this says whether it now is.
    pub(in crate::engine) fn bring_to_top(
        &mut self,
        table: &mut Table,
        card: &Value,
        pile: usize,
    ) -> bool {
        let (Some(outlook), Value::Face(face), None) = (self.lazy, card, table.weave(pile)) else {
            return false;
        };
        let cards = &table.piles[pile];
        let Some(pool) = table.common_pool(cards).map(|pool| &table.pools[pool]) else {
            return false;
        };
        let mut copies = pool.iter().positions(|member| member == face);
        let Some(member) = copies.next() else { return false };
        let alone = copies.next().is_none() || Fault::FindIgnoresDuplicates.planted();
        if !alone
            || pool.len() > cards.len()
            || !table.singled_out(outlook.ahead(table.at), cards).is_empty()
        {
            return false;
        }
        table.settle(&[cards[0]], std::iter::once(member));
        true
    }
}
