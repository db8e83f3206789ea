//! Where each mask turns up, which gives it a name that does not depend on what it hides.

use itertools::Itertools;
use smallvec::SmallVec;

use crate::machine::{MASKS, Masks, State, Table, Word, sort};
use crate::search::Walker;

/// Scatters the places. A hasher would do so differently on 32 bits.
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

/// Where one mask turns up.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Sightings {
    kind: usize,
    /// A digest of its places other than in pools, unless it has none.
    places: Option<u64>,
    /// The pools that hold it, and how many copies each has.
    copies: SmallVec<[(usize, u16); 2]>,
}

/// Where each mask turns up, in what the rest of the trick can still use.
pub(super) struct Census<'a> {
    table: &'a Table,
    masks: Vec<Sightings>,
    pools: SmallVec<[usize; 4]>,
    place: u64,
}

impl<'a> Census<'a> {
    pub(super) fn new(table: &'a Table, walker: &Walker, masks: &Masks) -> Self {
        let (live, ahead) = (walker.stepper.code.live(table.pc), walker.ahead(table.at));
        let masks = masks.kinds.iter().map(|&kind| Sightings { kind, ..Sightings::default() });
        let mut census = Self { table, masks: masks.collect(), pools: SmallVec::new(), place: 0 };
        live.iter().for_each(|reg| census.word(table.memory.get(*reg), true));
        let cards = ahead.piles.iter().flat_map(|pile| &table.piles[*pile]);
        cards.for_each(|card| census.word(Word::held(*card), true));
        for (number, pool) in census.pools.clone().into_iter().enumerate() {
            for (_, member) in table.members(pool) {
                let Some(mask) = member.face.checked_sub(MASKS) else { continue };
                let seen = &mut census.masks[mask as usize];
                match seen.copies.last_mut() {
                    Some((last, copies)) if *last == number => *copies += member.copies,
                    _ => seen.copies.push((number, member.copies)),
                }
                if member.turned && ahead.facing {
                    seen.places.get_or_insert(0);
                }
            }
        }
        census
    }

    fn word(&mut self, word: Word, in_order: bool) {
        self.place += u64::from(in_order);
        match word.sort() {
            sort::MASK | sort::TOKEN => {
                let places = self.masks[word.id() as usize].places.get_or_insert(0);
                let digest = self.place.wrapping_mul(SPREAD).rotate_left(43).wrapping_pow(3);
                *places = places.wrapping_add(digest);
            }
            sort::HELD => match self.table.piece(word.id()) {
                piece if piece.state == State::Forgotten => {}
                piece if piece.holder().is_none() => self.word(Word::face(piece.id), false),
                piece if self.pools.contains(&(piece.id as usize)) => {}
                piece => self.pools.push(piece.id as usize),
            },
            sort::LIST | sort::BAG => {
                let in_order = in_order && word.sort() == sort::LIST;
                self.table.memory.items(word).iter().for_each(|item| self.word(*item, in_order));
            }
            _ => {}
        }
    }

    /// For each mask, a new name that depends, as far as may be, only on where it turns up.
    pub(super) fn renaming(&self) -> Vec<u32> {
        let mut names = vec![0; self.masks.len()];
        let in_order = (0..self.masks.len()).sorted_by_key(|mask| &self.masks[*mask]);
        in_order.zip(0..).for_each(|(mask, name)| names[mask] = name);
        names
    }

    /// Two masks have the same kin only if swapping them would change nothing.
    pub(super) fn kin(&self) -> Vec<Option<usize>> {
        let first = |seen: &Sightings| self.masks.iter().position(|other| other == seen);
        self.masks.iter().map(|seen| seen.places.is_none().then(|| first(seen)).flatten()).collect()
    }
}
