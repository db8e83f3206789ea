//! The ways in which a run can go on from a halt, one after another, each with its chance.

use num_bigint::BigInt;
use num_integer::binomial;
use num_rational::BigRational;
use smallvec::SmallVec;

use super::reduce::{Classes, Fault};
use super::weight::Weight;
use super::{Need, Stepper, Table};
use crate::language::CardId;

/// What was chosen: the indices of the options taken, from 0.
pub(crate) type Choice = SmallVec<[usize; 6]>;

/// A choice to be made. Each way to make it is as likely as the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dilemma {
    /// One of so many.
    One(usize),
    /// 0 to stop repeating, 1 to go round again.
    Again,
    /// Some places, in rising order.
    Some { of: usize, take: usize },
    /// Some places, in any order.
    Order { of: usize, take: usize },
}

#[derive(Clone)]
enum Decides {
    Choice(Dilemma),
    /// The faces of these cards. `members` lists their pool class by class.
    Faces {
        cards: SmallVec<[CardId; 8]>,
        members: Vec<usize>,
    },
    /// Which of these cards has this member of their pool.
    Place(SmallVec<[CardId; 8]>, usize),
    Weave(usize),
}

/// Stands at one way on, and steps through the rest.
#[derive(Clone)]
pub(super) struct Fork {
    decides: Decides,
    of: usize,
    take: usize,
    /// The first `take` are the options taken. For an order, the others follow them.
    taken: Choice,
    /// Where options come in classes of like ones: for each, the first option of the next class.
    next_class: Vec<usize>,
}

fn ways(of: usize, take: usize) -> Option<u128> {
    (0..take.min(of - take)).try_fold(1_u128, |ways, done| {
        Some(ways.checked_mul((of - done) as u128)? / (done + 1) as u128)
    })
}

impl Fork {
    pub(super) fn choice(dilemma: Dilemma) -> Self {
        let (of, take, listed) = match dilemma {
            Dilemma::One(of) => (of, 1, 1),
            Dilemma::Again => (2, 1, 1),
            Dilemma::Some { of, take } => (of, take, take),
            Dilemma::Order { of, take } => (of, take, of),
        };
        Self {
            decides: Decides::Choice(dilemma),
            of,
            take,
            taken: (0..listed).collect(),
            next_class: Vec::new(),
        }
    }

    fn in_classes(decides: Decides, take: usize, sizes: impl Iterator<Item = usize>) -> Self {
        let mut next_class = Vec::with_capacity(52);
        sizes
            .for_each(|size| next_class.extend(std::iter::repeat_n(next_class.len() + size, size)));
        Self { decides, of: next_class.len(), take, taken: (0..take).collect(), next_class }
    }

    pub(super) fn need(need: Need, table: &Table, classes: &Classes) -> Option<Self> {
        match need {
            Need::Faces(cards) => {
                let pool = &table.pools[table.pool_of(cards[0])?];
                let class = |member: &usize| super::pack::card_code(classes.of(pool[*member]));
                let mut members: Vec<usize> = (0..pool.len()).collect();
                members.sort_unstable_by_key(class);
                let sizes: SmallVec<[usize; 16]> =
                    members.chunk_by(|a, b| class(a) == class(b)).map(<[_]>::len).collect();
                Some(Self::in_classes(
                    Decides::Faces { cards: cards.clone(), members },
                    cards.len(),
                    sizes.into_iter(),
                ))
            }
            Need::Place(cards, member) => {
                let places = Self::choice(Dilemma::One(cards.len()));
                Some(Self { decides: Decides::Place(cards, member), ..places })
            }
            Need::Weave(pile) => {
                let weave = table.weave(pile)?;
                let halves = if Fault::FairCoinRiffle.planted() {
                    [1, 1]
                } else {
                    [weave.left, weave.right]
                };
                Some(Self::in_classes(Decides::Weave(pile), 1, halves.into_iter()))
            }
            Need::Size(_) => None,
        }
    }

    pub(super) fn dilemma(&self) -> Option<Dilemma> {
        if let Decides::Choice(dilemma) = self.decides { Some(dilemma) } else { None }
    }

    pub(super) fn is_weave(&self) -> bool {
        matches!(self.decides, Decides::Weave(_))
    }

    fn ordered(&self) -> bool {
        matches!(self.dilemma(), Some(Dilemma::Order { .. }))
    }

    pub(super) fn goes_round_again(&self) -> bool {
        self.dilemma() == Some(Dilemma::Again) && self.taken[0] == 1
    }

    pub(super) fn has_one_way(&self) -> bool {
        let one_class = self.next_class.first() == Some(&self.of);
        self.take == 0 || self.of == 1 || one_class || (self.take == self.of && !self.ordered())
    }

    /// At least this many ways lie ahead.
    pub(super) fn least_ways(&self) -> u128 {
        if self.ordered() {
            return (0..self.take)
                .fold(1, |ways: u128, done| ways.saturating_mul((self.of - done) as u128));
        }
        let classes = if self.next_class.is_empty() {
            self.of
        } else {
            self.next_class.chunk_by(usize::eq).count()
        };
        ways(classes, self.take.min(self.of - self.take).min(classes)).unwrap_or(u128::MAX)
    }

    /// Moves to the next way on, if there is one.
    pub(super) fn advance(&mut self) -> bool {
        if self.ordered() {
            let order = &mut self.taken;
            order[self.take..].reverse();
            let Some(pivot) = order.windows(2).rposition(|pair| pair[0] < pair[1]) else {
                return false;
            };
            let next = order.iter().rposition(|place| *place > order[pivot]).unwrap_or(pivot);
            order.swap(pivot, next);
            order[pivot + 1..].reverse();
            return true;
        }
        for index in (0..self.take).rev() {
            let next =
                self.next_class.get(self.taken[index]).copied().unwrap_or(self.taken[index] + 1);
            if next + (self.take - index) <= self.of {
                self.taken[index..]
                    .iter_mut()
                    .zip(next..)
                    .for_each(|(taken, option)| *taken = option);
                return true;
            }
        }
        false
    }

    /// The chance of the way at which it stands.
    pub(super) fn share(&self) -> Weight {
        if self.ordered() {
            return (0..self.take).fold(Weight::ALL, |share, done| {
                share.times(&Weight::Small(1, (self.of - done) as u128))
            });
        }
        let like = self.taken.chunk_by(|a, b| self.next_class.get(*a) == self.next_class.get(*b));
        let mut classes =
            like.filter_map(|taken| Some((self.next_class.get(taken[0])? - taken[0], taken.len())));
        if Fault::UnweightedClasses.planted()
            && self.take == 1
            && matches!(self.decides, Decides::Faces { .. })
        {
            return Weight::Small(1, self.next_class.chunk_by(usize::eq).count() as u128);
        }
        if let Some(all) = ways(self.of, self.take)
            && let Some(these) = classes
                .clone()
                .try_fold(1, |these: u128, (of, take)| these.checked_mul(ways(of, take)?))
        {
            return Weight::Small(these, all);
        }
        let ways = |(of, take): (usize, usize)| binomial(BigInt::from(of), BigInt::from(take));
        Weight::of(BigRational::new(
            classes.by_ref().map(ways).product(),
            ways((self.of, self.take)),
        ))
    }

    /// Goes the way at which it stands. A choice is handed back for the halted step to use.
    pub(super) fn go(&self, stepper: &mut Stepper, table: &mut Table) -> Option<&[usize]> {
        match &self.decides {
            Decides::Choice(_) => return Some(&self.taken[..self.take]),
            Decides::Faces { cards, members } => {
                table.settle(cards, self.taken.iter().map(|taken| members[*taken]))
            }
            Decides::Place(cards, member) => {
                table.settle(&[cards[self.taken[0]]], std::iter::once(*member))
            }
            Decides::Weave(pile) => stepper.let_fall(table, *pile, self.taken[0] == 0),
        }
        None
    }
}
