//! Comparing values, reading no more faces than it takes.

use std::cmp::Ordering;

use super::{Eval, Feature};
use crate::machine::table::{Halt, MASKS, Stop, Word, halt, muddle, sort};

impl Eval<'_> {
    /// The face of a card of the table. Anything else stays as it is.
    #[inline(always)]
    pub(super) fn seen(&self, word: Word) -> Result<Word, Halt> {
        let sort::HELD = word.sort() else { return Ok(word) };
        self.layout.read(word.id()).map(Word::face)
    }

    /// With `very`, two cards of the table are equal only if they are the very same card.
    #[inline]
    pub(in crate::machine) fn equal(&mut self, a: Word, b: Word, very: bool) -> Result<bool, Halt> {
        if Word(a.0 | b.0).is_plain() { Ok(a == b) } else { self.alike(a, b, very) }
    }

    fn alike(&mut self, a: Word, b: Word, very: bool) -> Result<bool, Halt> {
        match (a.sort(), b.sort()) {
            (sort::HELD, sort::HELD) if very || a == b => Ok(a == b),
            (sort::HELD, sort::FACE | sort::MASK) if very => {
                self.layout.has_face(a.id(), self.sought(b)?)
            }
            (sort::FACE | sort::MASK, sort::HELD) if very => self.alike(b, a, very),
            (sort::HELD, _) | (_, sort::HELD) => self.equal(self.seen(a)?, self.seen(b)?, very),
            (sort::MASK | sort::TOKEN, _) => self.is_behind_mask(a, b),
            (_, sort::MASK | sort::TOKEN) => self.is_behind_mask(b, a),
            _ if !a.is_boxed() || !b.is_boxed() || a.len() != b.len() => Ok(false),
            (sort::BAG, _) => self.has_same_items(a, b),
            (_, sort::BAG) => self.has_same_items(b, a),
            (one, other) if one != other => Ok(false),
            (sort, _) => {
                self.scratch.spend(a.len() / if sort == sort::LIST { 4 } else { 64 })?;
                for (a, b) in (a.start()..a.end()).zip(b.start()..) {
                    if !self.equal(self.memory.heap[a], self.memory.heap[b], very)? {
                        return Ok(false);
                    }
                }
                Ok(true)
            }
        }
    }

    /// Checks that no mask may be hiding the card `face`, and gives its code.
    pub(in crate::machine) fn sought(&self, face: Word) -> Result<u32, Halt> {
        match face.sort() {
            sort::MASK => self.is_behind_mask(face, face).map(|_| MASKS + face.id()),
            _ if !self.scratch.masked => Ok(face.id()),
            _ => self.is_behind_mask(Word::face(MASKS), face).map(|_| face.id()),
        }
    }

    /// Whether `other` is what `mask` hides, if that is the same whichever mask it is.
    fn is_behind_mask(&self, mask: Word, other: Word) -> Result<bool, Halt> {
        match &self.scratch.masks {
            Some(masks) if (masks.feature == Feature::Face) == (mask.sort() == sort::MASK) => {
                let hidden = other.is_plain()
                    && masks.hidden.iter().any(|hidden| i64::from(*hidden) == other.which());
                if hidden { halt(Stop::Misjudged(Some(other))) } else { Ok(mask == other) }
            }
            _ => muddle(mask),
        }
    }

    /// `bag` is a set that holds masks, so it has no order. Only a set can be known to equal it.
    fn has_same_items(&mut self, bag: Word, other: Word) -> Result<bool, Halt> {
        if other.sort() != sort::BAG && self.holds_masks(other) {
            return muddle(bag);
        }
        for at in bag.start()..bag.end() {
            if self.position(self.memory.heap[at], other)?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub(in crate::machine) fn holds_masks(&self, word: Word) -> bool {
        let is_masked = || match word.has_items() {
            true => self.memory.items(word).iter().any(|item| self.holds_masks(*item)),
            false => self.seen(word).map_or(true, Word::is_masked),
        };
        self.scratch.masks.is_some() && is_masked()
    }

    pub(super) fn position(&mut self, sought: Word, list: Word) -> Result<Option<usize>, Halt> {
        self.scratch.spend(list.len() / 4)?;
        for index in 0..list.len() {
            if self.equal(sought, self.memory.heap[list.start() + index], true)? {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    pub(super) fn order(&mut self, a: Word, b: Word) -> Result<Ordering, Halt> {
        // Two cards behind one mask may share only a rank or a suit.
        if a == b && a.sort() != sort::MASK {
            return Ok(Ordering::Equal);
        }
        let (a, b) = (self.seen(a)?, self.seen(b)?);
        if let Some(orderless) = [a, b].iter().find(|it| it.is_masked() || it.sort() == sort::BAG) {
            return muddle(*orderless);
        }
        if (a.sort(), b.sort()) != (sort::LIST, sort::LIST) {
            self.scratch.spend(if a.sort() == sort::TEXT { a.len() / 64 } else { 0 })?;
            return Ok(self.order_of_faces(a, b));
        }
        self.scratch.spend(a.len() / 4)?;
        for (a, b) in (a.start()..a.end()).zip(b.start()..b.end()) {
            let order = self.order(self.memory.heap[a], self.memory.heap[b])?;
            if order.is_ne() {
                return Ok(order);
            }
        }
        Ok(a.len().cmp(&b.len()))
    }

    /// For values that hold no card of the table.
    pub(super) fn order_of_faces(&self, a: Word, b: Word) -> Ordering {
        let sort = |word: Word| if word.sort() == sort::BIG { sort::NUMBER } else { word.sort() };
        sort(a).cmp(&sort(b)).then_with(|| match sort(a) {
            sort::NUMBER => self.memory.wide(a).ok().cmp(&self.memory.wide(b).ok()),
            sort::LIST | sort::TEXT => {
                let pairs = self.memory.items(a).iter().zip(self.memory.items(b));
                let mut orders = pairs.map(|(a, b)| self.order_of_faces(*a, *b));
                orders.find(|order| order.is_ne()).unwrap_or(a.len().cmp(&b.len()))
            }
            _ => a.cmp(&b),
        })
    }
}
