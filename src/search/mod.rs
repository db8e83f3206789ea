//! The walk over the runs of a trick, their weights, and the budget.
//!
//! A counterexample is found by walking its path again on a table from which nothing was dropped, so
//! no walk may behave differently for having dropped something.

mod budget;
mod dive;
mod explore;
mod fork;
mod handful;
mod returns;
mod scouts;
mod walk;
mod weight;

pub(crate) use budget::{Budget, Ledger, Limits, Stopped, Trail, Trouble};
pub(crate) use dive::Dive;
pub(crate) use explore::explore;
pub(crate) use fork::{Fork, Question};
pub(crate) use handful::choose;
pub(crate) use walk::{Aim, End, Goal, Hook, Lens, Pause, Waiting, Walker};
pub(crate) use weight::{Weigh, Weight};
