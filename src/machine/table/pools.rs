//! Pools: a shuffled card has no face until something reads it, and then only as much as it asks.

use itertools::Itertools;
use smallvec::SmallVec;

use super::halt::{Cards, Halt, Need, need};
use super::layout::{Layout, Member, Piece, State};
use super::word::Face;
use crate::language::CardId;
use crate::narrow::narrow;

impl Layout {
    /// Gives `cards` these `members` of the stock, in an order that is still undecided. The members
    /// come in order, each as often as it is taken.
    pub(crate) fn settle(&mut self, cards: &[CardId], members: &[usize]) {
        members.iter().for_each(|member| self.stock[*member].copies -= 1);
        if let ([card], [member]) = (cards, members) {
            let (Member { face, turned, .. }, up) = (self.stock[*member], self.piece(*card).up);
            self.cards[*card as usize] =
                Piece { id: face, state: State::Known, up: up != turned, turned };
            return;
        }
        let (start, pool) = (self.stock.len(), narrow(self.pools.len()));
        for like in members.chunk_by(usize::eq) {
            self.stock.push(Member { copies: narrow(like.len()), ..self.stock[like[0]] });
        }
        self.pools.push(start..self.stock.len());
        cards.iter().for_each(|card| self.cards[*card as usize].id = pool);
    }

    /// Gives each undecided card of `cards` any face of its pool.
    pub(crate) fn settle_anyhow(&mut self, cards: impl IntoIterator<Item = CardId>) {
        for card in cards {
            let Some(pool) = self.piece(card).holder() else { continue };
            let Some((member, _)) = self.members(pool).next() else { continue };
            self.pools[pool].start = member;
            self.settle(&[card], &[member]);
        }
    }

    /// The pools of `cards`, after halting until each holds just the faces of those cards.
    pub(crate) fn whole_pools(&self, cards: &[CardId]) -> Result<SmallVec<[usize; 2]>, Halt> {
        let mut pools = SmallVec::new();
        let holder = |card: &CardId| self.piece(*card).holder();
        for (card, pool) in cards.iter().filter_map(|card| Some((*card, holder(card)?))) {
            if pools.contains(&pool) {
                continue;
            }
            let held = cards.iter().copied().filter(|card| holder(card) == Some(pool));
            if held.clone().count() < self.pool_size(pool) {
                if !self.is_forgotten(card) {
                    return need(Need::Faces(held.collect()));
                }
                self.read(card)?;
            }
            pools.push(pool);
        }
        Ok(pools)
    }

    /// Whether `card` has this face. Its pool may settle that without its being read.
    pub(crate) fn has_face(&self, card: CardId, face: Face) -> Result<bool, Halt> {
        match self.pool_of(card) {
            Some(pool) if self.members(pool).all(|(_, member)| member.face != face) => Ok(false),
            _ => self.read(card).map(|own| own == face),
        }
    }

    /// The same, while looking through a pile. If that has the whole of the card's pool, it need
    /// only be decided where the face lies.
    pub(crate) fn is_sought(&self, pile: usize, card: CardId, face: Face) -> Result<bool, Halt> {
        let read = || self.has_face(card, face);
        let (Some(pool), None) = (self.pool_of(card), self.riffle_in(pile)) else { return read() };
        let copies = self.members(pool).filter(|(_, member)| member.face == face);
        let Some((member, _)) = copies.min_by_key(|(_, it)| it.turned) else { return Ok(false) };
        let is_pooled = |card: &CardId| self.pool_of(*card) == Some(pool);
        let cards: Cards = self.piles[pile].iter().copied().filter(is_pooled).collect();
        if cards.len() == self.pool_size(pool) { need(Need::Place(cards, member)) } else { read() }
    }

    /// The one pool of all these cards, if any order of them is as likely as any other.
    #[inline]
    pub(crate) fn common_pool(&self, cards: &[CardId], facing: bool) -> Option<usize> {
        let (first, pool) = (self.piece(*cards.first()?), self.pool_of(cards[0])?);
        let alike = |piece: Piece| {
            (piece.id, piece.state) == (first.id, first.state) && (piece.up == first.up || !facing)
        };
        cards[1..].iter().all(|card| alike(self.piece(*card))).then_some(pool)
    }

    /// Halts until `cards` can go into a pool together.
    pub(crate) fn ready_to_pool(&self, cards: &[CardId], facing: bool) -> Result<(), Halt> {
        if cards.len() < 2 || self.common_pool(cards, facing).is_some() {
            return Ok(());
        }
        // Mixed cards have lost only what the shuffle would lose, unless it matters how they face.
        let is_lost = |card: &&CardId| {
            self.is_forgotten(**card) && (facing || self.piece(**card).holder().is_none())
        };
        cards.iter().filter(is_lost).try_for_each(|card| self.read(*card).map(drop))?;
        // Which faces have been turned must be settled before they are mixed with the rest.
        let turned = cards.iter().copied().filter(|card| facing && self.piece(*card).up);
        self.whole_pools(&turned.collect::<Cards>())?;
        self.whole_pools(cards).map(drop)
    }

    /// New undecided cards that stand for `cards`, shuffled, and whether their members say which
    /// way they face.
    pub(crate) fn pooled(&mut self, cards: &[CardId], facing: bool) -> (Cards, bool) {
        if cards.len() < 2 || self.common_pool(cards, facing).is_some() {
            return (cards.into(), false);
        }
        self.settle_anyhow(cards.iter().copied());
        let pieces: SmallVec<[Piece; 64]> = cards.iter().map(|card| self.piece(*card)).collect();
        let mixed = facing && !pieces.iter().map(|piece| piece.up).all_equal();
        let pool = self.new_pool(pieces.iter().map(|piece| (piece.id, mixed && piece.up)));
        let piece = Piece::new(pool, State::Pooled, !mixed && pieces[0].up);
        (cards.iter().map(|_| self.new_card(piece)).collect(), mixed)
    }
}
