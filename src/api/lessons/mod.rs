//! The lessons behind the founding tricks.

mod hummer;
mod request;
mod search;
mod sums;
mod tally;

pub use hummer::*;
pub use search::*;
pub use sums::*;
pub use tally::*;

use super::Error;
use super::command::{Command, json};
use crate::lessons::Refusal;
use crate::math::MathError;

pub(super) const COMMANDS: &[Command] = &[
    ("sums/check", |request, _| json(request, sums_check)),
    ("sums/decode", |request, _| json(request, sums_decode)),
    ("sums/challenge", |request, _| json(request, sums_challenge)),
    ("sums/search", |request, watch| json(request, |request| sums_search(request, watch))),
    ("sums/smallest", |request, watch| json(request, |request| sums_smallest(request, watch))),
    ("hummer/deal", |request, _| json(request, hummer_deal)),
    ("hummer/table", |request, _| json(request, hummer_table)),
    ("tally/missing", |request, _| json(request, tally_missing)),
    ("tally/count", |request, _| json(request, tally_count)),
    ("tally/schemes", |request, _| json(request, tally_schemes)),
    ("tally/table", |request, _| json(request, tally_table)),
    ("tally/read", |request, _| json(request, tally_read)),
    ("tally/drill", |request, _| json(request, tally_drill)),
    ("tally/team", |request, _| json(request, tally_team)),
    ("tally/combine", |request, _| json(request, tally_combine)),
];

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::input(refusal.0)
    }
}

impl From<MathError> for Error {
    fn from(error: MathError) -> Self {
        Self::input(error.to_string())
    }
}
