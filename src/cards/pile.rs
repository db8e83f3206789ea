//! A pile, top first.

/// A pile of cards, top first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pile<T = super::Card>(Vec<T>);
