//! The ways in which a run can go on from a halt, one after another, each with its chance.

use itertools::Itertools;
use num_bigint::BigUint;
use num_traits::One;
use superslice::Ext;

use self::Question::{Ask, Need as Needs};
use super::handful::{Handful, Kin, choose};
use super::weight::Weight;
use crate::language::Leaning;
use crate::machine::{Ahead, Chosen, Dilemma, Layout, Need, State, Stepper, Table};
use crate::narrow::narrow;

/// What a run has halted for.
#[derive(Clone)]
pub(crate) enum Question {
    Ask(Dilemma),
    Need(Need),
}

/// Stands at one way on, and steps through the rest.
#[derive(Clone)]
pub(crate) struct Fork {
    question: Question,
    /// The options or the cards that are taken. For an order, the others follow them.
    handful: Handful,
}

impl Question {
    pub(crate) fn is_again(&self) -> bool {
        matches!(self, Ask(Dilemma::Again))
    }

    #[inline]
    pub(crate) fn has_one_way(&self, table: &Layout, ahead: &Ahead) -> bool {
        match self {
            Ask(Dilemma::One(of)) => *of == 1,
            Ask(Dilemma::Some { of, take }) => *take == 0 || take == of,
            Ask(Dilemma::Order { of, take }) => *take == 0 || *of == 1,
            Needs(Need::Faces(cards)) => table.pool_of(cards[0]).is_some_and(|pool| {
                let classes = table.members(pool).map(|(_, member)| ahead.class_of(member));
                classes.map(|class| (class.face, class.turned)).all_equal()
            }),
            Needs(Need::Place(cards, _)) => cards.len() == 1,
            _ => false,
        }
    }
}

impl Fork {
    pub(crate) fn new(question: Question, table: &Layout, ahead: &Ahead, kin: Kin) -> Self {
        let handful = match &question {
            Ask(Dilemma::One(of) | Dilemma::Leaning(of, _)) => Handful::unlike(*of, 1),
            Ask(Dilemma::Some { of, take }) => Handful::unlike(*of, *take),
            Ask(Dilemma::Order { of, .. }) => Handful::unlike(*of, *of),
            Needs(Need::Faces(cards)) => Handful::drawn(table, cards, ahead, kin),
            Needs(Need::Place(cards, _)) => Handful::unlike(cards.len(), 1),
            Needs(Need::Given(..)) => Handful::unlike(1, 1),
            Needs(Need::Riffle(pile)) if let Some(riffle) = table.riffle_in(*pile) => {
                Handful::one_of([riffle.left, riffle.right])
            }
            _ => Handful::unlike(2, 1),
        };
        Self { question, handful }
    }

    pub(crate) fn is_riffle(&self) -> bool {
        matches!(self.question, Needs(Need::Riffle(_)))
    }

    pub(crate) fn goes_round_again(&self) -> bool {
        self.question.is_again() && self.handful.taken[0] == 1
    }

    /// At least this many ways lie ahead.
    pub(crate) fn least_ways(&self) -> u64 {
        let Ask(Dilemma::Order { of, take }) = self.question else {
            return self.handful.least_ways();
        };
        (of + 1 - take..=of).fold(1, |ways, of| u64::saturating_mul(ways, of as u64))
    }

    /// Moves to the next way on, if there is one.
    #[inline]
    pub(crate) fn advance(&mut self) -> bool {
        let Ask(Dilemma::Order { take, .. }) = self.question else { return self.handful.advance() };
        self.handful.taken[take..].reverse();
        self.handful.taken.next_permutation()
    }

    /// The part of `weight` that falls to each of the equally likely things that can happen here.
    pub(crate) fn part_of(&self, weight: &Weight) -> Weight {
        let (mut all, of) = (BigUint::one(), self.handful.of);
        match &self.question {
            Ask(Dilemma::Order { take, .. }) => (of + 1 - take..=of).for_each(|of| all *= of),
            Ask(Dilemma::Leaning(_, leaning)) => match leaning {
                Leaning::Weights(weights) => all *= weights.iter().sum::<u32>(),
                Leaning::Halfway => all <<= of - 1,
                Leaning::Stopping([_, tries]) => all = BigUint::from(*tries).pow(narrow(of - 1)),
            },
            Needs(Need::Given(_, odds)) => all *= &odds[1],
            _ => choose(&mut all, of, self.handful.taken.len()),
        }
        weight.split(all)
    }

    /// The weight of the way at which it stands, given that `part`.
    pub(crate) fn share(&self, part: &Weight) -> Weight {
        let mut share = part.clone();
        match &self.question {
            Needs(Need::Faces(_) | Need::Riffle(_)) => self.handful.count(&mut share.top),
            Needs(Need::Given(_, odds)) => share.top *= &odds[0],
            Ask(Dilemma::Leaning(of, leaning)) => match (leaning, self.handful.taken[0]) {
                (Leaning::Weights(weights), passed) => share.top *= weights[passed],
                (Leaning::Halfway, passed) => choose(&mut share.top, of - 1, passed),
                (Leaning::Stopping([stops, tries]), passed) => {
                    share.top *= BigUint::from(tries - stops).pow(narrow(passed));
                    if let Some(later) = of.checked_sub(passed + 2) {
                        share.top *= BigUint::from(*tries).pow(narrow(later)) * stops;
                    }
                }
            },
            _ => {}
        }
        share
    }

    /// Goes the way at which it stands. A choice is handed back for the halted step to use. A card
    /// that is drawn by itself is left in the state `drawn`.
    #[inline]
    pub(crate) fn go(&self, stepper: &mut Stepper, table: &mut Table, drawn: State) -> Chosen<'_> {
        let taken = &self.handful.taken;
        match &self.question {
            Ask(Dilemma::Order { take, .. }) => return Some(&taken[..*take]),
            Ask(_) => return Some(taken),
            Needs(Need::Faces(cards)) => {
                table.settle(cards, &self.handful.members());
                if let [card] = **cards {
                    table.cards[card as usize].state = drawn;
                }
            }
            Needs(Need::Place(cards, member)) => table.settle(&[cards[taken[0]]], &[*member]),
            Needs(Need::Given(wanted, _)) => {
                wanted.iter().for_each(|(card, member)| table.settle(&[*card], &[*member]));
            }
            Needs(Need::Coin(card)) => table.toss(*card, taken[0] == 1),
            Needs(Need::Riffle(pile)) => stepper.let_fall(table, *pile, taken[0] == 0),
            Needs(Need::Size(_)) => {}
        }
        None
    }
}
