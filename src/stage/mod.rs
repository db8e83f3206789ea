//! A trick with a person in it: performing, playing and practising.

mod account;
mod answers;
mod audience;
mod frames;
mod pace;
mod performer;
mod practice;
mod script;
mod sizes;
mod view;
mod voice;

pub(crate) use account::Account;
pub(crate) use frames::{Chooser, pile_views, play};
pub(crate) use performer::perform;
pub(crate) use practice::{Earlier, example, mark, next_round};
pub use view::*;
pub(crate) use voice::{pile_name, plain_name, secret_name};

use crate::engine::{Stop, Stopped, Trouble};

/// Why the show cannot go on.
#[derive(Debug)]
pub(crate) enum Upset {
    /// Something that the user gave is wrong.
    Input(String),
    Trouble(Trouble),
}

impl From<Trouble> for Upset {
    fn from(trouble: Trouble) -> Self {
        Self::Trouble(trouble)
    }
}

impl Upset {
    /// For a halt at step `at` that no person can answer.
    fn halted(stop: Stop, at: usize) -> Self {
        Self::Trouble(match stop {
            Stop::Endless => Trouble::GaveUp { why: Stopped::Endless, at, riffle: false },
            Stop::Refuse(reason) | Stop::Fail(reason) => Trouble::Refused { reason, at },
            _ => Trouble::Refused { reason: "this step cannot be worked out".into(), at },
        })
    }

    fn stopped(at: usize) -> Self {
        Self::Trouble(Trouble::GaveUp { why: Stopped::Cancelled, at, riffle: false })
    }

    fn too_long(at: usize) -> Self {
        let reason = "this run is too long to show; the limit is 20,000 steps, 5,000,000 letters or 2,000,000 cards drawn";
        Self::Trouble(Trouble::Refused { reason: reason.into(), at })
    }
}
