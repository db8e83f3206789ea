//! Ways to settle a trick that is too big for the plain walk. Each is sound for every trick, and steps
//! aside where it does not fit. docs/architecture.md says how to add one.

mod card_by_card;
mod case;
mod coins;
mod counting;
mod forgetting;
mod opening;
mod parities;
mod places;
mod symmetry;
mod trial;

pub(crate) use case::{Aside, Case, Covered, Judge, Shortcut, Ways, follow};
pub(crate) use forgetting::forgetful_walker;
pub(crate) use symmetry::Disguise;

pub(crate) type Named = (&'static str, &'static dyn Shortcut);

/// In the order in which they are tried.
pub(crate) const SHORTCUTS: [Named; 7] = [
    ("places", &places::Places),
    ("parities", &parities::Parities),
    ("counting", &counting::Counting),
    ("symmetry", &symmetry::Symmetry::FromTheStart),
    ("card by card", &card_by_card::CardByCard),
    ("symmetry part way", &symmetry::Symmetry::PartWay),
    ("forgetting", &forgetting::Forgetting),
];
