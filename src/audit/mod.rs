//! A small, obvious interpreter of the checked program, and the checks that it makes on a verdict.
//! It shares no code with the machine: it holds real cards, and decides every shuffle at once.

mod moves;
mod operations;
mod reference;
mod remainders;
mod run;
mod values;
mod verdict;

#[cfg(test)]
pub(crate) use reference::Reference;
pub(crate) use remainders::{Remainder, remainder};
pub(crate) use run::Run;
#[cfg(test)]
pub(crate) use run::{Clue, Odds, Out};
pub(crate) use verdict::{Claimed, audit};
