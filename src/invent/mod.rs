//! Searches that fill the holes of a trick.

pub(crate) mod deck;
