//! The commands that work on any trick.

mod reports;
mod requests;

pub use reports::*;
pub use requests::*;

use super::command::{Command, json};
use super::{Error, Watch};
pub use crate::stage::{
    Action, CardView, Line, Mark, Offer, Performance, PileView, Question, Role, Round, Run,
    Standing, Step, Turn, Wants,
};

pub(super) const COMMANDS: &[Command] = &[
    ("list", |body, _| json(body, |_: &serde::de::IgnoredAny| Ok(list()))),
    ("explain", |body, watch| json(body, |request| explain(request, watch))),
    ("show", |body, _| json(body, show)),
    ("check", |body, _| json(body, check)),
    ("prove", |body, watch| json(body, |request| prove(request, watch))),
    ("prove/sweep", |body, watch| json(body, |request| sweep(request, watch))),
    ("prove/library", |body, watch| json(body, |request| Ok(prove_library(request, watch)))),
    ("crib", |body, watch| json(body, |request| crib(request, watch))),
    ("run", |body, watch| json(body, |request| run(request, watch))),
    ("perform", |body, watch| json(body, |request| perform(request, watch))),
    ("practice", |body, watch| json(body, |request| practice(request, watch))),
    ("practice/mark", |body, watch| json(body, |request| mark(request, watch))),
];

fn no_engine<T>() -> Result<T, Error> {
    Err(Error::input("the engine is not built yet"))
}

/// Lists the built-in tricks.
pub fn list() -> Library {
    Library { tricks: Vec::new(), sketches: Vec::new() }
}
/// Describes a trick.
pub fn explain(_: &TrickRequest, _: &dyn Watch) -> Result<Explanation, Error> {
    no_engine()
}
/// Gives a trick's source.
pub fn show(_: &TrickRequest) -> Result<Source, Error> {
    no_engine()
}
/// Finds the mistakes in a trick file.
pub fn check(_: &TrickRequest) -> Result<Checked, Error> {
    no_engine()
}
/// Proves a trick.
pub fn prove(_: &ProveRequest, _: &dyn Watch) -> Result<Proof, Error> {
    no_engine()
}
/// Proves a trick for each value of a parameter.
pub fn sweep(_: &SweepRequest, _: &dyn Watch) -> Result<Survey, Error> {
    no_engine()
}
/// Proves every built-in trick, sampling those out of reach. The request's `trick` is not used.
pub fn prove_library(_: &ProveRequest, _: &dyn Watch) -> Survey {
    Survey { verdict: Verdict::Unknown, rows: Vec::new() }
}
/// Derives a trick's lookup table. A trick with nothing to look up is bad input.
pub fn crib(_: &CribRequest, _: &dyn Watch) -> Result<Crib, Error> {
    no_engine()
}
/// Plays a trick once.
pub fn run(_: &RunRequest, _: &dyn Watch) -> Result<Run, Error> {
    no_engine()
}
/// Performs a trick as far as the answers go.
pub fn perform(_: &PerformRequest, _: &dyn Watch) -> Result<Performance, Error> {
    no_engine()
}
/// Sets a round of practice.
pub fn practice(_: &PracticeRequest, _: &dyn Watch) -> Result<Round, Error> {
    no_engine()
}
/// Marks an answer in practice.
pub fn mark(_: &MarkRequest, _: &dyn Watch) -> Result<Mark, Error> {
    no_engine()
}
