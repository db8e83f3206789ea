//! Adding up how the runs of a trick end.

use num_rational::BigRational;
use num_traits::One;

use super::guesses::Guesses;
use super::measures::{Measures, measured};
use super::whims::Whims;
use super::witness::witness_with;
use crate::machine::{Choice, Plan, Table};
use crate::search::{End, Goal, Trail, Walker, Weight};
use crate::shortcuts::{Judge, Ways};

pub(super) struct Tally<'a> {
    pub plan: &'a Plan,
    pub measures: Measures<Weight>,
    pub lost: Weight,
    pub dropped: Weight,
    pub guesses: Guesses,
    pub whims: Option<Whims>,
    pub survivor: bool,
    pub has_chance: bool,
    /// The search is only for a yes or a no.
    pub hasty: bool,
    pub failure: Option<Trail>,
    pub confusion: Option<usize>,
    pub endless: Option<usize>,
    pub circling: Option<usize>,
    /// The choices of its suspects, as many as could be played with real cards.
    pub runs: Vec<Vec<Choice>>,
}

impl<'a> Tally<'a> {
    pub(super) fn new(plan: &'a Plan, hasty: bool) -> Self {
        Self {
            plan,
            measures: vec![Default::default(); plan.program.measured.len()],
            lost: Weight::none(),
            dropped: Weight::none(),
            guesses: Guesses::default(),
            whims: plan.outlook().ahead(0).whim.then(Whims::default),
            survivor: false,
            has_chance: true,
            hasty,
            failure: None,
            confusion: None,
            endless: None,
            circling: None,
            runs: Vec::new(),
        }
    }

    pub(super) fn refuted(&self) -> bool {
        self.failure.is_some() || self.confusion.is_some()
    }

    /// One run that goes wrong, two that the performer cannot tell apart, or none.
    pub(super) fn suspects(&self) -> Vec<Trail> {
        match (self.failure, self.confusion) {
            (None, Some(row)) => self.guesses.rows[row].iter().take(2).map(|it| it.2).collect(),
            (failure, _) => Vec::from_iter(failure),
        }
    }

    pub(super) fn chance(&self) -> BigRational {
        if let Some(whims) = &self.whims {
            return whims.worst_chance(&self.plan.program, &self.guesses);
        }
        let missed = self.lost.exact() + self.guesses.missed().exact();
        BigRational::one() - missed / (BigRational::one() - self.dropped.exact())
    }
}

impl Goal for Tally<'_> {
    fn ended(
        &mut self,
        end: End,
        table: &Table,
        weight: &dyn Fn() -> Weight,
        trail: Trail,
    ) -> bool {
        self.survivor |= !matches!(end, End::Dropped);
        self.whims.iter_mut().for_each(|whims| whims.add(&end, table, weight()));
        for (measure, value) in
            measured(&self.plan.program, table).filter(|_| !matches!(end, End::Dropped))
        {
            self.measures[measure].entry(value).or_insert_with(Weight::none).add(weight());
        }
        match end {
            End::Won if table.secret.is_empty() => {}
            End::Won => {
                let confusion =
                    self.guesses.add(table.clues_for_secret(), &table.secret, weight(), trail);
                self.confusion = self.confusion.or(confusion);
            }
            End::Dropped => self.dropped.add(weight()),
            End::Endless => _ = self.endless.get_or_insert(table.at),
            _ => {
                self.lost.add(weight());
                self.failure.get_or_insert(trail);
            }
        }
        !(self.refuted() && (self.hasty || !self.has_chance || self.endless.is_some()))
    }

    fn chance_is_lost(&mut self) {
        self.has_chance = false;
    }

    fn circles(&mut self, at: usize) {
        self.circling.get_or_insert(at);
    }

    fn skips_wins(&self) -> bool {
        self.whims.is_none() && self.measures.is_empty()
    }

    fn bytes(&self) -> usize {
        let measures = self.measures.iter().map(|values| 400 * values.len()).sum::<usize>();
        measures + self.guesses.bytes + self.whims.as_ref().map_or(0, |whims| whims.bytes)
    }
}

impl Judge for Tally<'_> {
    fn begin_again(&mut self) {
        *self = Self::new(self.plan, self.hasty);
    }

    fn replay(&mut self, walker: &Walker, ways: Ways, finish: &dyn Fn(&mut Table)) -> bool {
        let suspects = self.suspects();
        let played =
            |trail: &Trail| witness_with(walker, &ways(*trail), suspects.len() == 1, finish);
        self.runs = suspects.iter().filter_map(played).collect();
        self.runs.len() == suspects.len()
    }
}
