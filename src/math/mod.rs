//! The theory behind the tricks: permutations, finite abelian groups, and packets of cards whose
//! totals all differ.

mod group;
mod permutation;
pub(crate) mod search;
mod take;
mod zeckendorf;

pub use group::Group;
pub use permutation::{Parity, Permutation};
pub use take::Take;
pub use zeckendorf::zeckendorf;

/// Why some text or numbers do not describe what they should. The message names the mend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct MathError(String);
