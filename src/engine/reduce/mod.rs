//! The reductions. Each is sound for every program, and steps aside where it does not apply.
//!
//! Merging and the fixed point belong to the explorer; `pack` gives them canonical tables. A
//! counterexample is found by walking its path again on a table from which nothing was forgotten,
//! so no reduction may behave differently for having forgotten something.

mod classes;
mod flow;
mod lazy_riffle;
mod lazy_shuffle;
mod outlook;

pub(super) use classes::Classes;
pub(super) use outlook::{Ahead, Outlook};

/// A deliberate fault, with which tests show that the program generator would catch a broken reduction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    ForgetKnowledge,
    ForgetFacing,
    ForgetMarks,
    CoarseClasses,
    UnweightedClasses,
    FairCoinRiffle,
    ShuffleLosesMarks,
    FindIgnoresDuplicates,
    EarlyFixedPoint,
}

#[cfg(test)]
thread_local! {
    static FAULT: std::cell::Cell<Option<Fault>> = const { std::cell::Cell::new(None) };
}

impl Fault {
    #[cfg(test)]
    pub(crate) const ALL: [Self; 9] = [
        Self::ForgetKnowledge,
        Self::ForgetFacing,
        Self::ForgetMarks,
        Self::CoarseClasses,
        Self::UnweightedClasses,
        Self::FairCoinRiffle,
        Self::ShuffleLosesMarks,
        Self::FindIgnoresDuplicates,
        Self::EarlyFixedPoint,
    ];

    /// Breaks the reduction, on this thread.
    #[cfg(test)]
    pub(crate) fn plant(self) {
        FAULT.set(Some(self));
    }

    #[cfg(test)]
    pub(super) fn planted(self) -> bool {
        FAULT.get() == Some(self)
    }

    #[cfg(not(test))]
    pub(super) const fn planted(self) -> bool {
        false
    }
}
