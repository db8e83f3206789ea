//! Instructions over lists, sets, lookup tables and texts.

use smallvec::SmallVec;

use super::Eval;
use crate::language::{Value, limits, name_in};
use crate::machine::code::Do;
use crate::machine::table::{Halt, Reg, Stop, Word, fail, halt, muddle, refuse, sort};
use crate::plain;

type Items = SmallVec<[Word; 8]>;
type Mapping<'m> = &'m mut dyn FnMut(&mut Eval, usize, Word) -> Result<Word, Halt>;

fn too_long<T>() -> Result<T, Halt> {
    refuse("this list is over the limit of 100,000 items, or of 64 lists inside one another")
}

impl Eval<'_> {
    /// A new list, with what `map` makes of each item of `list` and its index.
    pub(super) fn mapped(&mut self, list: Word, map: Mapping) -> Result<Word, Halt> {
        let (list, mut items, mut bulk) = (list.of_sort(sort::LIST)?, Items::new(), 0);
        for index in 0..list.len() {
            items.push(map(self, index, self.memory.heap[list.start() + index])?);
            bulk += 1 + self.memory.measure(items[index]).0;
            if bulk > limits::ITEMS {
                return too_long();
            }
        }
        self.scratch.spend(bulk / 4).map(|()| self.memory.boxed(sort::LIST, items))
    }

    /// Register `inner` holds the bulk of what is inside the items so far.
    pub(super) fn push(&mut self, list: Word, item: Word, inner: Reg) -> Result<Word, Halt> {
        let (bulk, depth) = self.memory.measure(item);
        let total = self.memory.get(inner).id() as usize + bulk;
        if total + list.len() >= limits::ITEMS || depth >= limits::NESTING {
            return too_long();
        }
        self.scratch.spend(bulk / 4)?;
        self.memory.set(inner, Word::count(total));
        Ok(self.memory.pushed(list, item))
    }

    /// The failure for a `place` that is not `within` some list or pile.
    #[cold]
    pub(super) fn no_place<T>(&self, place: Word, within: String) -> Result<T, Halt> {
        fail(plain!("fault-no-place", place = self.memory.number_in(place)?, within))
    }

    fn place_in(&self, list: Word, place: Word) -> Result<usize, Halt> {
        let missing = || self.no_place(place, plain!("fault-list-of", count = list.len()));
        place.index_in(list.len()).map_or_else(missing, Ok)
    }

    fn item(&self, list: Word, place: Word) -> Result<Word, Halt> {
        self.place_in(list, place).map(|index| self.memory.items(list)[index])
    }

    /// The index of the entry for `key` in a lookup table.
    fn entry(&mut self, table: Word, key: Word) -> Result<Option<usize>, Halt> {
        self.scratch.spend(table.len() / 4)?;
        for index in 0..table.len() {
            if self.equal(self.half(self.memory.items(table)[index], 0)?, key, false)? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    /// The key or the value of an entry.
    fn half(&self, entry: Word, half: usize) -> Result<Word, Halt> {
        let halves = self.memory.items(entry.of_sort(sort::LIST)?);
        halves.get(half).copied().map_or_else(|| muddle(entry), Ok)
    }

    /// Copies the items of `list` to the end of the heap.
    fn copy(&mut self, list: Word) -> Result<(), Halt> {
        self.memory.heap.extend_from_within(list.of_sort(sort::LIST)?.start()..list.end());
        Ok(())
    }

    pub(super) fn of_lists(&mut self, does: Do, a: Word, b: Word, c: Word) -> Result<Word, Halt> {
        match does {
            Do::In if b.has_items() => {
                let held = |item: &Word| item.sort() == sort::HELD;
                let a = if c == Word::TRUE { self.seen(a)? } else { a };
                let unread = !held(&a) && self.memory.items(b).iter().any(held);
                let list = if unread { self.faces_in_any_order(b)? } else { b };
                self.position(a, list).map(|found| Word::truth(found.is_some()))
            }
            Do::In => muddle(b),
            Do::Position => match self.position(a, b.of_sort(sort::LIST)?)? {
                Some(index) => Ok(Word::count(index + 1)),
                None => fail(plain!("fault-not-in-list", item = self.spoken(a))),
            },
            _ if a.sort() != sort::LIST && does != Do::Range => muddle(a),
            Do::Index if b.has_items() => self.mapped(b, &mut |eval, _, place| eval.item(a, place)),
            Do::Index => self.item(a, b),
            Do::LookUp => match self.entry(a, b)? {
                Some(index) => self.half(self.memory.items(a)[index], 1),
                None => fail(plain!("fault-no-entry", key = self.spoken(b))),
            },
            Do::Keys => self.mapped(a, &mut |eval, _, entry| eval.half(entry, 0)),
            _ => self.new_list(does, a, b, c),
        }
    }

    /// Builds a list at the end of the heap, checks that it is within the limits, and pays for it.
    fn new_list(&mut self, does: Do, a: Word, b: Word, c: Word) -> Result<Word, Halt> {
        let mut start = self.memory.heap.len();
        match does {
            Do::Range => {
                let (low, high) = (self.memory.number_in(a)?, self.memory.number_in(b)?);
                if high.saturating_sub(low) >= limits::ITEMS as i64 {
                    return too_long();
                }
                let items: Items = (low..=high).map(|it| self.memory.number(it.into())).collect();
                start = self.memory.boxed(sort::LIST, items).start();
            }
            Do::Append => self.copy(a).and_then(|()| self.copy(b))?,
            Do::Flatten => {
                for at in a.start()..a.end() {
                    match self.memory.heap[at] {
                        inner if inner.has_items() => self.copy(inner)?,
                        item => self.memory.heap.push(item),
                    }
                }
            }
            Do::Replace | Do::Enter => {
                let (index, new) = match does {
                    Do::Replace => (Some(self.place_in(a, b)?), c),
                    _ => (self.entry(a, b)?, self.memory.boxed(sort::LIST, [b, c])),
                };
                start = self.memory.heap.len();
                self.copy(a)?;
                match index {
                    Some(index) => self.memory.heap[start + index] = new,
                    None => self.memory.heap.push(new),
                }
            }
            _ => self.copy(a).map(|()| self.memory.heap[start..].reverse())?,
        }
        let made = self.memory.since(sort::LIST, start);
        let (bulk, depth) = self.memory.measure(made);
        if bulk > limits::ITEMS || depth > limits::NESTING {
            return too_long();
        }
        self.scratch.spend(bulk / 4).map(|()| made)
    }

    /// `sorted`, `set`, `min` and `max`.
    pub(super) fn sort(&mut self, does: Do, list: Word) -> Result<Word, Halt> {
        if !list.has_items() {
            return muddle(list);
        }
        // Sorting goes through a list many times.
        self.scratch.spend(list.len() / 16 * (4 + (list.len() / 64 + 1).ilog2() as usize))?;
        let list = self.faces_in_any_order(list)?;
        let mut items = Items::from_slice(self.memory.items(list));
        self.memory.heap.truncate(list.start());
        if items.iter().all(|item| item.is_plain()) {
            items.sort_unstable();
            if does == Do::Set {
                items.dedup();
            }
        } else {
            for item in &mut items {
                self.scratch.spend(self.memory.measure(*item).0 / 4)?;
                *item = self.faces(*item)?;
            }
            match items.iter().any(|item| self.holds_masks(*item)) {
                true if does == Do::Set => return self.bag(&items),
                true => return halt(Stop::Misjudged(None)),
                false => items.sort_unstable_by(|a, b| self.order_of_faces(*a, *b)),
            }
            items.dedup_by(|a, b| does == Do::Set && self.order_of_faces(*a, *b).is_eq());
        }
        let extreme = match does {
            Do::Min => items.first(),
            Do::Max => items.last(),
            _ => return Ok(self.memory.boxed(sort::LIST, items)),
        };
        extreme.copied().map_or_else(|| fail(plain!("fault-empty-list")), Ok)
    }

    /// The set of `items`, some of which hold masks and so cannot be put in order.
    fn bag(&mut self, items: &[Word]) -> Result<Word, Halt> {
        let mut bag = self.memory.boxed(sort::BAG, []);
        for item in items {
            if self.position(*item, bag)?.is_none() {
                bag = self.memory.pushed(bag, *item);
            }
        }
        Ok(bag)
    }

    /// `named` is whether a card is given its name, or else the language of that.
    pub(super) fn join(&mut self, text: Word, part: Word, named: Word) -> Result<Word, Halt> {
        self.scratch.spend(self.memory.measure(part).0)?;
        let faces = self.faces(part)?;
        let more = match (self.memory.value(faces), self.memory.value(named)) {
            _ if self.holds_masks(faces) => return halt(Stop::Misjudged(None)),
            (value, Value::Text(tongue)) if let Some(name) = name_in(&tongue, &value) => name,
            (Value::Face(card), _) if named != Word::FALSE => card.name(),
            (value, _) => value.spoken(self.piles),
        };
        let so_far: usize = self.memory.letters(text).map(char::len_utf8).sum();
        if so_far + more.len() > limits::ITEMS {
            return refuse("this text is over the limit of 100,000 characters");
        }
        self.scratch.spend(text.len() / 64 + more.len() / 16)?;
        Ok(more.chars().fold(text, |text, letter| self.memory.pushed(text, Word::letter(letter))))
    }

    pub(super) fn spell(&mut self, does: Do, text: Word) -> Result<Word, Halt> {
        let text = self.join(Word::boxed(sort::TEXT, 0, 0), text, Word::FALSE)?;
        if does == Do::Characters {
            self.scratch.spend(text.len() / 2)?;
            let letters = (text.start()..text.end()).map(|at| Word::boxed(sort::TEXT, at, 1));
            return Ok(self.memory.boxed(sort::LIST, letters));
        }
        Ok(Word::count(self.memory.letters(text).filter(|letter| letter.is_alphabetic()).count()))
    }
}
