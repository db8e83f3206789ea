//! What can be asked of a trick. Each question is an observer of the one walk.

mod auditing;
mod belief;
mod best_guess;
mod crib;
pub(crate) mod endings;
mod fitting;
mod given;
mod guesses;
mod heading;
pub(crate) mod holes;
mod luck;
mod measures;
mod plain;
mod prove;
pub(crate) mod relations;
mod retrace;
pub(crate) mod rewrite;
mod sample;
pub(crate) mod slips;
mod tally;
mod whims;
mod witness;

pub(crate) use auditing::{Auditor, prove_audited, rests_on_remainder};
pub(crate) use belief::Belief;
pub(crate) use best_guess::sample_best;
pub(crate) use crib::{Topic, crib, has_crib, memorised};
pub(crate) use fitting::fitting_secrets;
pub(crate) use heading::Unready;
pub(crate) use luck::random_choice;
pub(crate) use measures::Measures;
#[cfg(test)]
pub(crate) use prove::prove_by;
pub(crate) use prove::{Findings, prove};
pub(crate) use sample::{Guessing, Sample, affordable_runs, sample, seek_look_alikes};
