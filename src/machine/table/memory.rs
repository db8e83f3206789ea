//! Registers, and the heap that holds their lists and texts. Both copy as plain bytes.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::halt::{Cards, Halt, muddle, refuse};
use super::word::{Word, card_of, face_of, sort};
use crate::cards::{Colour, Rank, Suit};
use crate::language::Value;
use crate::narrow::narrow;

pub(crate) type Reg = u32;

/// How much the heap may grow before what is no longer used is cleared out.
const SLACK: usize = 1 << 16;

/// Constants lie in the last registers and at the start of the heap, and never change.
#[derive(Clone, Debug, Default)]
pub(crate) struct Memory {
    pub(crate) regs: Vec<Word>,
    pub(crate) heap: Vec<Word>,
    /// How many registers are not constants.
    pub(crate) changing: usize,
    /// How much of the heap is constants.
    pub(crate) fixed: usize,
    /// How much of the heap was in use when it was last cleared out.
    kept: usize,
}

/// The lists and texts that have been stored already, by address. It keeps them, so that no other
/// value can come to have that address.
pub(crate) type Stored = FxHashMap<usize, (Word, Value)>;

type Moved = FxHashMap<Word, Word>;
type Rename<'a> = &'a dyn Fn(Word) -> Word;

#[cold]
pub(crate) fn too_big<T>() -> Result<T, Halt> {
    refuse(
        "a number here is too big; the limit is about 9 million million million, either side of zero",
    )
}

impl Memory {
    #[inline(always)]
    pub(crate) fn get(&self, reg: Reg) -> Word {
        self.regs[reg as usize]
    }

    #[inline(always)]
    pub(crate) fn set(&mut self, reg: Reg, word: Word) {
        self.regs[reg as usize] = word;
    }

    #[inline(always)]
    pub(crate) fn items(&self, boxed: Word) -> &[Word] {
        &self.heap[boxed.start()..boxed.end()]
    }

    /// All that has gone on the heap since it had `start` words.
    pub(crate) fn since(&self, sort: i64, start: usize) -> Word {
        Word::boxed(sort, start, self.heap.len() - start)
    }

    pub(crate) fn boxed(&mut self, sort: i64, items: impl IntoIterator<Item = Word>) -> Word {
        let start = self.heap.len();
        self.heap.extend(items);
        self.since(sort, start)
    }

    /// `list` with one more item. Whoever else has `list` still sees it as it was.
    #[inline]
    pub(crate) fn pushed(&mut self, mut list: Word, item: Word) -> Word {
        match self.heap.get_mut(list.end()) {
            None => self.heap.push(item),
            Some(next) if *next == Word::SPARE => *next = item,
            Some(_) => {
                let start = self.heap.len();
                self.heap.extend_from_within(list.start()..list.end());
                self.heap.push(item);
                list = Word::boxed(list.sort(), start, list.len());
                if list.len() > 4 {
                    self.heap.resize(self.heap.len() + list.len(), Word::SPARE);
                }
            }
        }
        Word::boxed(list.sort(), list.start(), list.len() + 1)
    }

    pub(crate) fn number(&mut self, number: i128) -> Word {
        let halves = [number >> 32, number & 0xFFFF_FFFF].into_iter();
        let halves = halves.map(|half| Word::new(0, narrow(half)));
        i64::try_from(number * 16).map_or_else(|_| self.boxed(sort::BIG, halves), Word)
    }

    /// A total that is still being added up may be wider than any number of the language.
    #[inline]
    pub(crate) fn wide(&self, word: Word) -> Result<i128, Halt> {
        let joined = |high: i128, half: &Word| high << 32 | i128::from(half.which());
        match word.sort() {
            sort::NUMBER => Ok(word.which().into()),
            sort::BIG => Ok(self.items(word).iter().fold(0, joined)),
            _ => muddle(word),
        }
    }

    #[inline]
    pub(crate) fn number_in(&self, word: Word) -> Result<i64, Halt> {
        i64::try_from(self.wide(word)?).or_else(|_| too_big())
    }

    pub(crate) fn letters(&self, text: Word) -> impl Iterator<Item = char> {
        self.items(text).iter().filter_map(|letter| char::from_u32(letter.id()))
    }

    /// How much there is to go through, as [`Value::bulk`] counts it, and how deep its lists go.
    pub(crate) fn measure(&self, word: Word) -> (usize, usize) {
        match word.sort() {
            sort::TEXT => (word.len() / 16, 0),
            sort::LIST | sort::BAG => {
                let inner = self.items(word).iter().filter(|item| item.is_boxed());
                inner.fold((word.len(), 1), |(bulk, depth), item| {
                    let (more, below) = self.measure(*item);
                    (bulk + more, depth.max(below + 1))
                })
            }
            _ => (0, 0),
        }
    }

    /// Calls `visit` on everything in `word` that is not a list.
    pub(crate) fn leaves(&self, word: Word, visit: &mut impl FnMut(Word)) {
        if word.has_items() {
            self.items(word).iter().for_each(|item| self.leaves(*item, visit));
        } else {
            visit(word);
        }
    }

    /// The cards of the table that a register holds, in a list or alone.
    pub(crate) fn cards_in(&self, reg: Reg) -> Cards {
        let mut cards = Cards::new();
        self.leaves(self.get(reg), &mut |leaf| {
            if leaf.sort() == sort::HELD {
                cards.push(leaf.id());
            }
        });
        cards
    }

    pub(crate) fn store(&mut self, value: &Value, stored: &mut Stored) -> Word {
        let address = match value {
            Value::Nothing => return Word::NOTHING,
            Value::Number(number) => return self.number((*number).into()),
            Value::Truth(truth) => return Word::truth(*truth),
            Value::Face(card) => return Word::face(face_of(*card)),
            Value::Held(card) => return Word::held(*card),
            Value::Rank(rank) => return Word::new(sort::RANK, *rank as i64),
            Value::Suit(suit) => return Word::new(sort::SUIT, *suit as i64),
            Value::Colour(colour) => return Word::colour(*colour),
            Value::Pile(pile) => return Word::new(sort::PILE, *pile as i64),
            Value::Text(text) => Arc::as_ptr(text).addr(),
            Value::List(items) => Arc::as_ptr(items).addr(),
        };
        let word = match (stored.get(&address), value) {
            (Some((word, _)), _) => return *word,
            (_, Value::Text(text)) => self.boxed(sort::TEXT, text.chars().map(Word::letter)),
            _ => {
                let items = Vec::from_iter(value.items().iter().map(|it| self.store(it, stored)));
                self.boxed(sort::LIST, items)
            }
        };
        stored.insert(address, (word, value.clone()));
        word
    }

    /// What is masked has no value.
    pub(crate) fn value(&self, word: Word) -> Value {
        let id = word.id() as usize;
        match word.sort() {
            sort::NUMBER | sort::BIG => Value::Number(narrow(self.wide(word).unwrap_or(0))),
            sort::TRUTH => Value::Truth(word == Word::TRUE),
            sort::FACE => Value::Face(card_of(word.id())),
            sort::RANK => Value::Rank(Rank::ALL[id - 1]),
            sort::SUIT => Value::Suit(Suit::ALL[id]),
            sort::COLOUR => Value::Colour(Colour::ALL[id]),
            sort::PILE => Value::Pile(id),
            sort::HELD => Value::Held(word.id()),
            _ if word.has_items() => Value::list(self.items(word).iter().map(|it| self.value(*it))),
            sort::TEXT => Value::text(String::from_iter(self.letters(word))),
            _ => Value::Nothing,
        }
    }

    /// Becomes a copy of `other`, which has the same constants.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.regs[..other.changing].copy_from_slice(&other.regs[..other.changing]);
        self.heap.truncate(self.fixed);
        self.heap.extend_from_slice(&other.heap[other.fixed..]);
        self.kept = other.kept;
    }

    /// Forgets all but the constants.
    pub(crate) fn clear(&mut self) {
        self.regs[..self.changing].fill(Word::NOTHING);
        self.heap.truncate(self.fixed);
        self.kept = 0;
    }

    #[inline(always)]
    pub(crate) fn is_crowded(&self) -> bool {
        self.heap.len() > self.fixed + 2 * self.kept + SLACK
    }

    /// Keeps only what the registers hold, with each face and mask renamed and each bag in order.
    #[cold]
    pub(crate) fn rebuild(&mut self, rename: Rename) {
        let (old, mut moved) = (self.heap.split_off(self.fixed), Moved::default());
        for reg in 0..self.changing {
            self.regs[reg] = self.rebuilt(self.regs[reg], &old, &mut moved, rename);
        }
        self.kept = self.heap.len() - self.fixed;
    }

    fn rebuilt(&mut self, word: Word, old: &[Word], moved: &mut Moved, rename: Rename) -> Word {
        if !word.is_boxed() {
            return rename(word);
        } else if word.end() <= self.fixed {
            return word;
        } else if let Some(word) = moved.get(&word) {
            return *word;
        }
        let mut items = Vec::with_capacity(word.len());
        for at in word.start()..word.end() {
            let item = at.checked_sub(self.fixed).map_or_else(|| self.heap[at], |at| old[at]);
            items.push(self.rebuilt(item, old, moved, rename));
        }
        if word.sort() == sort::BAG && items.iter().all(|it| it.is_plain() || it.is_masked()) {
            items.sort_unstable();
        }
        let new = self.boxed(word.sort(), items);
        moved.insert(word, new);
        new
    }
}
