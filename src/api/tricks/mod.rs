//! The commands that work on any trick.

mod crib;
mod describe;
mod library;
pub(super) mod load;
mod play;
mod prove;
mod reports;
mod requests;
mod survey;

pub use crib::crib;
pub use describe::{check, explain, show};
pub use library::list;
pub use play::{mark, perform, practice, run};
pub use prove::prove;
pub use reports::*;
pub use requests::*;
pub use survey::{prove_library, sweep};

use super::command::{Command, json};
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
