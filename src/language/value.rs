//! Values.

use std::sync::Arc;

use crate::cards::{Card, Colour, Rank, Suit};

/// One physical card of a table.
pub(crate) type CardId = u32;

/// It is laid out as two whole words, which copy much sooner than odd bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u64)]
pub(crate) enum Value {
    /// A name that has no value yet, or whose value was forgotten.
    #[default]
    Nothing,
    Number(i64),
    Truth(bool),
    /// A face, such as `AC` written in the file.
    Face(Card),
    /// The very card on the table, whose face may not be decided yet.
    Held(CardId),
    Rank(Rank),
    Suit(Suit),
    Colour(Colour),
    Pile(usize),
    Text(Arc<String>),
    /// A list. A set is a sorted list without repeats, and a lookup table is a list of pairs.
    List(Arc<Vec<Value>>),
}

impl Value {
    pub(crate) fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::List(Arc::new(items.into_iter().collect()))
    }

    pub(crate) fn text(text: impl Into<String>) -> Self {
        Self::Text(Arc::new(text.into()))
    }

    /// The items of a list, or else the value alone.
    pub(crate) fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { std::slice::from_ref(self) }
    }

    /// How much there is to go through: the items at every depth, with 16 bytes of text as one.
    #[inline]
    pub(crate) fn bulk(&self) -> usize {
        match self {
            Self::Text(text) => text.len() / 16,
            Self::List(items) => items.len() + items.iter().map(Self::bulk).sum::<usize>(),
            _ => 0,
        }
    }

    /// The ends of a list of three or more numbers that counts up in ones.
    pub(crate) fn range(&self) -> Option<(i64, i64)> {
        let [Self::Number(low), _, .., Self::Number(high)] = self.items() else { return None };
        self.items().iter().cloned().eq((*low..=*high).map(Self::Number)).then_some((*low, *high))
    }

    /// Calls `visit` on everything in the value that is not a list.
    pub(crate) fn leaves(&self, visit: &mut impl FnMut(&Self)) {
        match self {
            Self::List(items) => items.iter().for_each(|item| item.leaves(visit)),
            leaf => visit(leaf),
        }
    }
}
