//! The moves and stacks that have names. What each one does is written in the trick language.

use itertools::Itertools;

/// A kind of move, such as a cut of any depth.
pub(crate) struct Kind {
    /// Its name, then a letter for each number that it takes: `bury:N:D`.
    pub usage: &'static str,
    pub about: &'static str,
    /// The statements that do it to the pile `deck`, given its numbers.
    pub(super) script: fn(&[usize]) -> String,
}

impl Kind {
    pub(super) fn name(&self) -> &'static str {
        self.usage.split(':').next().unwrap_or(self.usage)
    }

    pub(super) fn numbers(&self) -> usize {
        self.usage.matches(':').count()
    }
}

/// Goes before any move's name, for the move that undoes it.
pub(super) const UNDO: &str = "undo-";

pub(crate) const MOVES: &[Kind] = &[
    Kind {
        usage: "out-faro",
        about: "Weave the halves perfectly, keeping the top card on top",
        script: |_| "out_faro(deck)".into(),
    },
    Kind {
        usage: "in-faro",
        about: "Weave the halves perfectly, so that the top card goes second",
        script: |_| "in_faro(deck)".into(),
    },
    Kind {
        usage: "monge",
        about: "Pass the cards to the other hand, the second on top, the third beneath, and so on",
        script: |_| "monge(deck)".into(),
    },
    Kind {
        usage: "milk",
        about: "Slide off the top and bottom cards together, pair after pair, into a pile",
        script: |_| "milk(deck)".into(),
    },
    Kind {
        usage: "reverse",
        about: "Deal all the cards into a pile",
        script: |_| "deal_and_drop(deck, size(deck))".into(),
    },
    Kind {
        usage: "down-under",
        about: "Deal one card to a pile and put the next under, until all are dealt",
        script: |_| "down_under(deck)".into(),
    },
    Kind {
        usage: "under-down",
        about: "Put one card under and deal the next to a pile, until all are dealt",
        script: |_| "under_down(deck)".into(),
    },
    Kind {
        usage: "cut:N",
        about: "Move N cards from the top to the bottom",
        script: |n| format!("cut {} of deck", n[0]),
    },
    Kind {
        usage: "deal-and-drop:N",
        about: "Deal or run N cards singly, and drop the rest on top",
        script: |n| format!("deal_and_drop(deck, {})", n[0]),
    },
    Kind {
        usage: "reverse-top:N",
        about: "Deal N cards into a pile, and put it back on top",
        script: |n| {
            format!("piles dealt\ndeal {} from deck to dealt\nmove all from dealt to deck", n[0])
        },
    },
    Kind {
        usage: "bury:N:D",
        about: "Put the top N cards under the next D",
        script: |n| format!("bury(deck, {}, {})", n[0], n[1]),
    },
    Kind {
        usage: PILES,
        about: "Deal all the cards round N piles, and gather them with the first on top",
        script: |n| {
            let heaps = (1..=n[0]).map(|heap| format!("heap_{heap}")).join(", ");
            format!("piles {heaps}\ndeal all from deck to {heaps}\ngather([{heaps}], deck)")
        },
    },
];

pub(super) const PILES: &str = "piles:N";

/// Other names that card players use.
pub(super) const ALIASES: &[(&str, &str)] = &[
    ("out", "out-faro"),
    ("in", "in-faro"),
    ("run", "deal-and-drop"),
    ("klondike", "milk"),
    ("reverse-out-faro", "undo-out-faro"),
    ("reverse-in-faro", "undo-in-faro"),
];

/// Each stack's name and description. The prelude has the same names, with underscores.
pub(crate) const STACKS: &[(&str, &str)] = &[
    ("new-deck", "As the cards leave the box"),
    ("si-stebbins", "Each card is three ranks up and one suit on"),
    ("eight-kings", "Eight kings threatened to save ninety-five queens for one sick knave"),
];

/// A name as the catalogue spells it.
pub(super) fn tidy(name: &str) -> String {
    name.trim().to_lowercase().replace(['_', ' ', '‑', '–'], "-")
}
