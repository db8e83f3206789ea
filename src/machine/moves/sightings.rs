//! What the performer learns from a masked card: its kind, and whether it has been seen before. So all
//! the spreads that differ only in which card is which are one clue.

use itertools::Itertools;
use num_bigint::BigUint;

use super::step::Dealer;
use crate::machine::eval::Masks;
use crate::machine::table::{Halt, Memory, Stop, Word, halt, muddle, sort};

/// The most secrets for which one may stand.
const MOST_ALIKE: usize = 10_000;

struct Sighting<'a> {
    masks: &'a Masks,
    seen: Vec<Word>,
    alike: BigUint,
    /// The whole value, if it is to be guessed and not seen.
    secret: Option<Word>,
}

impl Dealer<'_, '_> {
    /// `faces`, with each mask numbered in the order of seeing, and how many values are like it in all
    /// but cards that are new. If the performer `sees` it, those are new no longer.
    pub(super) fn as_seen(&mut self, faces: Word, sees: bool) -> Result<(Word, usize), Halt> {
        let (scratch, memory) = (&self.stepper.scratch, &mut self.table.memory);
        let masks = scratch.masks.as_ref().filter(|_| scratch.masked && scratch.listening);
        let Some((masks, reg)) = masks.zip(self.stepper.code.seen) else { return Ok((faces, 1)) };
        let seen = if memory.get(reg).has_items() { memory.items(memory.get(reg)) } else { &[] };
        let secret = (!sees).then_some(faces);
        let mut sighting = Sighting { masks, seen: seen.to_vec(), alike: 1_u8.into(), secret };
        let clue = sighting.numbered(faces, memory)?;
        let alike = usize::try_from(&sighting.alike).unwrap_or(usize::MAX);
        if sees {
            let seen = memory.boxed(sort::LIST, sighting.seen);
            memory.set(reg, seen);
        } else if alike > MOST_ALIKE {
            return halt(Stop::Misjudged(None));
        }
        Ok((clue, alike))
    }
}

impl Sighting<'_> {
    fn numbered(&mut self, word: Word, memory: &mut Memory) -> Result<Word, Halt> {
        let (Masks { hidden, kinds, shuffled, .. }, known) = (self.masks, self.seen.len());
        match word.sort() {
            sort::FACE if *shuffled && hidden.contains(&word.id()) => {
                halt(Stop::Misjudged(Some(word)))
            }
            sort::MASK if *shuffled => {
                let kind = kinds[word.id() as usize];
                let turn = self.seen.iter().position(|mask| *mask == word).unwrap_or(known);
                if turn == known {
                    let all = kinds.iter().filter(|other| **other == kind).count();
                    let old = self.seen.iter().filter(|mask| kinds[mask.id() as usize] == kind);
                    self.alike *= all - old.count();
                    self.seen.push(word);
                }
                Ok(Word::new(sort::MASK, (turn * kinds.len() + kind) as i64))
            }
            sort::LIST | sort::BAG => {
                let mut items = memory.items(word).to_vec();
                for item in &mut items {
                    *item = self.numbered(*item, memory)?;
                }
                if word.sort() == sort::BAG {
                    // New cards have no order in a set. So they must be of one kind, and the whole secret.
                    let new = self.seen[known..].iter().map(|mask| kinds[mask.id() as usize]);
                    let is_muddled = new.dedup().count() > usize::from(self.secret == Some(word));
                    if is_muddled || items.iter().any(|item| item.is_boxed()) {
                        return muddle(word);
                    }
                    self.alike /= (1..=self.seen.len() - known).product::<BigUint>();
                    items.sort_unstable();
                }
                Ok(memory.boxed(word.sort(), items))
            }
            _ if word.is_masked() => muddle(word),
            _ => Ok(word),
        }
    }
}
