//! Cards that may face either way, kept as coins. Each coin is a set of cards that turn together or
//! not at all, and each fall of the coins is as likely as the next.

use super::halt::{Halt, Need, need};
use super::layout::Layout;
use crate::language::CardId;
use crate::narrow::narrow;

/// One bit for each card.
pub(crate) type CardSet = u128;

fn bit(card: CardId) -> CardSet {
    CardSet::checked_shl(1, card).unwrap_or(0)
}

/// Which cards face up, and the coins that may turn them, written in the one way that equal ones share.
#[derive(Clone, Default)]
pub(crate) struct Facings {
    pub up: CardSet,
    pub coins: Vec<CardSet>,
}

impl Facings {
    /// A coin that the others can make between them changes nothing.
    pub(crate) fn add_coin(&mut self, coin: CardSet) {
        let lowered = |set: CardSet, coin: &CardSet| set.min(set ^ coin);
        let coin = self.coins.iter().fold(coin, lowered);
        if coin != 0 {
            self.coins.iter_mut().chain([&mut self.up]).for_each(|set| *set = lowered(*set, &coin));
            self.coins.push(coin);
            self.coins.sort_unstable();
        }
    }

    /// The facings of `cards`, numbered in that order.
    pub(crate) fn of(table: &Layout, cards: &[CardId]) -> Self {
        let set = |has: &dyn Fn(CardId) -> bool| {
            let kept = cards.iter().zip(0..).filter(|(card, _)| !table.is_forgotten(**card));
            kept.filter(|(card, _)| has(**card)).fold(0, |set, (_, number)| set | bit(number))
        };
        let mut facings = Self { up: set(&|card| table.piece(card).up), coins: Vec::new() };
        table.coins.iter().for_each(|coin| facings.add_coin(set(&|card| coin & bit(card) != 0)));
        facings
    }

    /// It goes at the end of a packed table, with `up` last of all.
    pub(crate) fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.coins.iter().flat_map(|coin| coin.to_le_bytes()));
        bytes.push(narrow(self.coins.len()));
        bytes.extend(self.up.to_le_bytes());
    }

    /// The rest of a packed table, and its facings.
    pub(crate) fn split_off(packed: &[u8]) -> (&[u8], Self) {
        let Some(([rest @ .., coins], up)) = packed.split_last_chunk() else {
            return (packed, Self::default());
        };
        let (rest, coins) = rest.split_at(rest.len() - size_of::<CardSet>() * usize::from(*coins));
        let coins = coins.as_chunks().0.iter().map(|coin| CardSet::from_le_bytes(*coin)).collect();
        (rest, Self { up: CardSet::from_le_bytes(*up), coins })
    }
}

impl Layout {
    pub(crate) fn turn_set(&mut self, set: CardSet) {
        let cards = self.cards.iter_mut().zip(0..CardSet::BITS);
        cards.for_each(|(card, number)| card.up ^= set & bit(number) != 0);
    }

    /// Halts if a coin decides which way one of `cards` faces.
    #[inline]
    pub(crate) fn without_coins(&self, cards: &[CardId]) -> Result<(), Halt> {
        let tossed = self.coins.iter().fold(0, |all, coin| all | coin);
        let found = cards.iter().take_while(|_| tossed != 0).find(|card| tossed & bit(**card) != 0);
        found.map_or(Ok(()), |card| need(Need::Coin(*card)))
    }

    /// Halts until it is decided which way each of `cards` faces.
    pub(crate) fn know_facings(&self, cards: &[CardId]) -> Result<(), Halt> {
        self.without_coins(cards)?;
        let unsure = cards.iter().find(|card| self.faces_either_way(**card));
        unsure.map_or(Ok(()), |card| self.read(*card).map(drop))
    }

    /// Settles which way `card` faces: as it lies, or `turned`.
    pub(crate) fn toss(&mut self, card: CardId, turned: bool) {
        let Some(first) = self.coins.iter().position(|coin| coin & bit(card) != 0) else { return };
        let tossed = self.coins.remove(first);
        self.coins.iter_mut().filter(|it| **it & bit(card) != 0).for_each(|coin| *coin ^= tossed);
        self.turn_set(if turned { tossed } else { 0 });
    }
}
