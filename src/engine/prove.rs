//! Adding up how the runs of a trick end.

use indexmap::IndexMap;
use num_rational::BigRational;
use num_traits::One;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::explore::{Explorer, Goal, Ledger, Trail};
use super::plain::enumerate;
use super::walk::{Aim, End, Walker};
use super::weight::Weight;
use super::witness::witness;
use super::{Choice, Clue, Limits, Plan, Stopped, Table, Trouble};
use crate::language::Value;
use crate::watch::Watch;

pub(super) const NO_SURVIVOR: &str =
    "no run survives the `assume`, so there is nothing to prove; loosen it";

pub(crate) struct Findings {
    /// The exact chance of success, if the search finished and the trick has one.
    pub chance: Option<BigRational>,
    /// One run that goes wrong, or two that the performer cannot tell apart. Empty if none was found.
    pub counterexample: Vec<Vec<Choice>>,
    /// Why some runs were not covered. With no counterexample and none of this, the trick always works.
    pub unfinished: Option<Trouble>,
    pub tables: u64,
}

/// Each secret, its chance, and one run that has it.
type Secrets = SmallVec<[(Value, Weight, Trail); 1]>;

/// For each thing that the performer may have learned, the secrets that fit it.
#[derive(Default)]
pub(super) struct Guesses {
    pub rows: IndexMap<Box<[u8]>, Secrets, FxBuildHasher>,
    /// Where each secret is, in rows that have grown too long to search.
    index: rustc_hash::FxHashMap<(usize, Value), usize>,
    pub bytes: usize,
}

impl Guesses {
    /// Returns the row, if it now has more than one secret.
    pub(super) fn add(
        &mut self,
        heard: &[u8],
        secret: &Value,
        weight: Weight,
        trail: Trail,
    ) -> Option<usize> {
        let row = self.rows.get_index_of(heard).unwrap_or_else(|| {
            self.bytes += 150 + heard.len();
            self.rows.insert_full(heard.into(), SmallVec::new()).0
        });
        let secrets = &mut self.rows[row];
        let place = match secrets.first() {
            Some(first) if first.0 != *secret => {
                let fresh = secrets.len();
                *self.index.entry((row, secret.clone())).or_insert(fresh)
            }
            _ => 0,
        };
        match secrets.get_mut(place) {
            Some(known) => known.1.add(&weight),
            None => {
                self.bytes += 250 + 16 * secret.bulk();
                secrets.push((secret.clone(), weight, trail));
            }
        }
        (secrets.len() > 1).then_some(row)
    }

    /// The secrets of one row, the likeliest first.
    pub(super) fn ranked(secrets: &[(Value, Weight, Trail)]) -> Vec<(Value, BigRational)> {
        let mut ranked: Vec<_> =
            secrets.iter().map(|(secret, weight, _)| (secret.clone(), weight.exact())).collect();
        ranked.sort_by(|a, b| b.1.cmp(&a.1).then_with(|| a.0.cmp(&b.0)));
        ranked
    }

    /// The chance that the best guesser loses.
    fn missed(&self) -> BigRational {
        let unsettled = self.rows.values().filter(|secrets| secrets.len() > 1);
        let mut missed = Weight::NONE;
        unsettled
            .flat_map(|secrets| Self::ranked(secrets).into_iter().skip(1))
            .for_each(|(_, chance)| missed.add(&Weight::of(chance)));
        missed.exact()
    }
}

struct Tally {
    lost: Weight,
    dropped: Weight,
    guesses: Guesses,
    survivor: bool,
    has_chance: bool,
    /// The search is only for a yes or a no.
    hasty: bool,
    failure: Option<Trail>,
    confusion: Option<usize>,
    endless: Option<usize>,
}

impl Tally {
    fn new(hasty: bool) -> Self {
        let (lost, dropped, guesses) = (Weight::NONE, Weight::NONE, Guesses::default());
        Self {
            lost,
            dropped,
            guesses,
            survivor: false,
            has_chance: true,
            hasty,
            failure: None,
            confusion: None,
            endless: None,
        }
    }

    fn refuted(&self) -> bool {
        self.failure.is_some() || self.confusion.is_some()
    }
}

impl Goal for Tally {
    fn ended(
        &mut self,
        end: End,
        table: &Table,
        weight: &dyn Fn() -> Weight,
        trail: Trail,
    ) -> bool {
        self.survivor |= !matches!(end, End::Dropped);
        match end {
            End::Dropped => self.dropped.add(&weight()),
            End::Lost => {
                self.lost.add(&weight());
                self.failure.get_or_insert(trail);
            }
            End::Endless => _ = self.endless.get_or_insert(table.at),
            _ if table.secret == Value::Nothing => {}
            _ => {
                self.confusion = self.confusion.or(self.guesses.add(
                    &table.heard,
                    &table.secret,
                    weight(),
                    trail,
                ))
            }
        }
        !(self.refuted() && (self.hasty || !self.has_chance || self.endless.is_some()))
    }

    fn chance_is_lost(&mut self) {
        self.has_chance = false;
    }

    fn skips_wins(&self) -> bool {
        true
    }

    fn bytes(&self) -> usize {
        self.guesses.bytes
    }
}

/// With `hasty`, the search stops at the first counterexample and gives no chance.
pub(crate) fn prove(
    plan: &Plan,
    reduce: bool,
    hasty: bool,
    limits: Limits,
    watch: &dyn Watch,
) -> Result<Findings, Trouble> {
    let (mut tally, mut ledger) =
        (Tally::new(hasty), Ledger::new(plan.program.code.len(), limits, watch));
    let walker = Walker::new(plan, Aim::Prove, reduce);
    let searched = match reduce {
        true => Explorer::new(walker, &mut ledger).explore([plan.start.clone()], &mut tally),
        false => enumerate(walker, &mut ledger, &mut tally),
    };
    let unfinished = match searched {
        Err(refused @ Trouble::Refused { .. }) => return Err(refused),
        searched => tally
            .endless
            .map(|at| Trouble::GaveUp { why: Stopped::Endless, at, riffle: false })
            .or(searched.err()),
    };
    if !tally.survivor && unfinished.is_none() {
        let at = plan
            .program
            .code
            .iter()
            .rposition(|step| matches!(step.act, crate::language::Act::Assume(_)))
            .unwrap_or(0);
        return Err(Trouble::Refused { reason: NO_SURVIVOR.into(), at });
    }
    let exact = tally.has_chance && unfinished.is_none() && !(hasty && tally.refuted());
    let chance = exact.then(|| {
        BigRational::one()
            - (tally.lost.exact() + tally.guesses.missed())
                / (BigRational::one() - tally.dropped.exact())
    });
    let trails = match (tally.failure, tally.confusion) {
        (Some(trail), _) => vec![trail],
        (None, Some(row)) => tally.guesses.rows[row].iter().take(2).map(|guess| guess.2).collect(),
        (None, None) => Vec::new(),
    };
    let counterexample = trails
        .into_iter()
        .map(|trail| witness(plan, &ledger.ways(trail), reduce))
        .collect::<Option<_>>();
    let lost_its_way = || Trouble::Refused {
        reason: "the trick fails, but the prover cannot show how; please report this trick".into(),
        at: 0,
    };
    Ok(Findings {
        chance,
        counterexample: counterexample.ok_or_else(lost_its_way)?,
        unfinished,
        tables: ledger.tables,
    })
}

/// The secrets of a bare `reveal` that fit what the performer learned, the likeliest first. With
/// `hasty`, or where there are no chances, the search stops at the second.
pub(crate) fn fitting_secrets(
    plan: &Plan,
    clues: &[Clue],
    hasty: bool,
    limits: Limits,
    watch: &dyn Watch,
) -> Result<Vec<Value>, Trouble> {
    /// Runs that fail in other ways have no secret to fit.
    struct Fitting(Tally);

    impl Goal for Fitting {
        fn ended(
            &mut self,
            end: End,
            table: &Table,
            weight: &dyn Fn() -> Weight,
            trail: Trail,
        ) -> bool {
            !matches!(end, End::Won) || self.0.ended(end, table, weight, trail)
        }

        fn chance_is_lost(&mut self) {
            self.0.chance_is_lost();
        }

        fn bytes(&self) -> usize {
            self.0.bytes()
        }
    }

    let mut heard = Vec::new();
    clues.iter().for_each(|clue| clue.write(&mut heard));
    let (mut fitting, mut ledger) =
        (Fitting(Tally::new(hasty)), Ledger::new(plan.program.code.len(), limits, watch));
    Explorer::new(Walker::new(plan, Aim::ProveGiven(heard.clone()), true), &mut ledger)
        .explore([plan.start.clone()], &mut fitting)?;
    let secrets = fitting
        .0
        .guesses
        .rows
        .get(heard.as_slice())
        .map(|secrets| Guesses::ranked(secrets))
        .unwrap_or_default();
    Ok(secrets.into_iter().map(|(secret, _)| secret).collect())
}
