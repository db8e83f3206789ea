//! A proof: a short first walk, and then each shortcut in turn, with the plain search at their heels.

use std::collections::BTreeMap;

use num_rational::BigRational;

use super::guesses::Guesses;
use super::measures::Measures;
use super::plain::{self, Plain, Race};
use super::retrace::losing_run;
use super::sample::{Guessing, look_alike, sample, seek_look_alikes};
use super::tally::Tally;
use crate::language::Act;
use crate::machine::{Choice, Masks, Plan};
use crate::search::{Aim, Budget, Limits, Stopped, Trouble, Walker, Weight};
use crate::shortcuts::{Aside, Case, Covered, Judge, SHORTCUTS, Shortcut, follow};
use crate::watch::{Unwatched, Watch};

/// A trick that takes more tables than this is worth some study. Fuzzing tries the shortcuts on all.
const FIRST_WALK: u64 = if cfg!(fuzzing) { 0 } else { 3_000 };

#[derive(Default)]
pub(crate) struct Findings {
    /// The exact chance of success, if the search finished and the trick has one.
    pub chance: Option<BigRational>,
    /// One run that goes wrong, or two that the performer cannot tell apart. Empty if none was found.
    pub counterexample: Vec<Vec<Choice>>,
    /// Why some runs were not covered. With no counterexample and none of this, the trick always works.
    pub unfinished: Option<Trouble>,
    /// If it always works, the claims that no run comes to.
    pub unreached: Vec<usize>,
    /// Empty, unless every run was weighed.
    pub measures: Measures<BigRational>,
    pub tables: u64,
    /// The shortcut that had the last word, if the first walk did not.
    pub shortcut: Option<&'static str>,
    /// The secrets of a bare `reveal`, and the masks that its clues wore.
    pub(super) guesses: (Guesses, Option<(usize, Masks)>),
}

/// With `hasty`, the search stops at the first counterexample and gives no chance.
pub(crate) fn prove(
    plan: &Plan,
    reduce: bool,
    hasty: bool,
    limits: Limits,
    watch: &dyn Watch,
) -> Result<Findings, Trouble> {
    let budget = Budget::new(limits, watch);
    if !reduce {
        let mut plain = Plain::new(plan, hasty, &budget);
        let covered = plain.go(u64::MAX).unwrap_or_else(|| Ok(Covered::default()))?;
        let found = findings({ plain }.tally, covered, watch)?;
        return Ok(Findings { tables: budget.spent(), ..found });
    }
    budget.allow(FIRST_WALK);
    let mut tally = Tally::new(plan, hasty);
    let first = follow(Walker::new(plan, Aim::Prove, true), &budget, &mut tally)?;
    let is_long =
        matches!(first.gave_up, Some(Trouble::GaveUp { why: Stopped::TooManyTables, .. }));
    if !is_long || limits.tables <= FIRST_WALK {
        return Ok(Findings { tables: budget.spent(), ..findings(tally, first, watch)? });
    }
    let (steps, widest) = plain::size(plan);
    let early = Some(tally.runs.clone()).filter(|runs| runs.len() == tally.suspects().len());
    let own = Budget::new(Limits { bytes: limits.bytes / 4, ..limits }, &Unwatched);
    let plain = (steps / 1000 < limits.tables).then(|| Plain::new(plan, hasty, &own));
    let race = Race::new(plain, steps, watch);
    let (covered, shortcut, tables) = {
        let budget = Budget::new(limits, &race);
        let case = Case::new(plan, &budget, widest);
        let mut promising = SHORTCUTS.iter().filter(|(_, it)| it.looks_promising(&case));
        let settled =
            promising.find_map(|(name, it)| settle(*it, &case, &mut tally).zip(Some(*name)));
        let (covered, name) = settled.unwrap_or_else(|| {
            (follow(Walker::new(plan, Aim::Prove, true), &budget, &mut tally), "merging")
        });
        (covered, name, budget.spent())
    };
    let (mut found, shortcut, tables) = match race.winner() {
        Some((tally, covered)) => (findings(tally, covered, watch)?, "plain", tables + own.spent()),
        None => (findings(tally, covered?, watch)?, shortcut, tables),
    };
    if found.unfinished.is_some() && found.counterexample.is_empty() {
        found.counterexample = early.unwrap_or_default();
    }
    Ok(Findings { tables, shortcut: Some(shortcut), ..found })
}

fn settle(
    shortcut: &dyn Shortcut,
    case: &Case,
    tally: &mut Tally,
) -> Option<Result<Covered, Trouble>> {
    tally.begin_again();
    match shortcut.settle(case, tally) {
        Ok(covered) => Some(Ok(covered)),
        Err(Aside::Unfit) => None,
        Err(Aside::Stopped(gave_up @ Trouble::GaveUp { .. })) => {
            tally.begin_again();
            Some(Ok(Covered { gave_up: Some(gave_up), ..Covered::default() }))
        }
        Err(Aside::Stopped(trouble)) => Some(Err(trouble)),
    }
}

/// What each shortcut alone makes of a trick, however small, unless it steps aside. They share
/// their studies of it and their limits, as they do in a proof.
#[cfg(test)]
pub(crate) fn prove_by(
    shortcuts: &[crate::shortcuts::Named],
    plan: &Plan,
    limits: Limits,
) -> Vec<(&'static str, Result<Findings, Trouble>)> {
    let budget = Budget::new(limits, &Unwatched);
    let case = Case::new(plan, &budget, 0);
    let by = |&(name, shortcut): &crate::shortcuts::Named| {
        let mut tally = Tally::new(plan, false);
        let covered = settle(shortcut, &case, &mut tally)?;
        Some((name, covered.and_then(|covered| findings(tally, covered, &Unwatched))))
    };
    shortcuts.iter().filter_map(by).collect()
}

fn findings(tally: Tally, covered: Covered, watch: &dyn Watch) -> Result<Findings, Trouble> {
    let (plan, is_whole) = (tally.plan, covered.gave_up.is_none() && tally.endless.is_none());
    // A loop that is left sooner or later has a chance, but it is no sure thing that it ends.
    let is_sure_thing = plan.odds.is_none() && !plan.claims.is_empty() && !tally.refuted();
    let endless = tally.endless.or(tally.circling.filter(|_| is_sure_thing && is_whole));
    let endless = endless.map(|at| Trouble::GaveUp { why: Stopped::Endless, at, riffle: false });
    let counterexample = counterexample(&tally, &covered, watch)?;
    let unfinished = endless.or(covered.gave_up);
    if !tally.survivor && unfinished.is_none() {
        let assumes = plan.program.code.iter().rposition(|step| matches!(step.act, Act::Assume(_)));
        return Err(Trouble::NoSurvivor { at: assumes.unwrap_or(0) });
    }
    let holds = unfinished.is_none() && !tally.refuted();
    let unreached =
        Vec::from_iter(plan.claims.iter().copied().filter(|at| holds && !covered.reached[*at]));
    if let Some(at) = unreached.first().filter(|_| unreached.len() == plan.claims.len()) {
        return Err(Trouble::NoClaimReached { at: *at });
    }
    let chances = |values: &BTreeMap<i64, Weight>| {
        values.iter().map(|(value, weight)| (*value, weight.exact())).collect()
    };
    let is_weighed = tally.has_chance && is_whole && !(tally.hasty && tally.refuted());
    Ok(Findings {
        measures: tally.measures.iter().filter(|_| is_weighed).map(chances).collect(),
        chance: (is_weighed && unfinished.is_none()).then(|| tally.chance()),
        counterexample,
        unfinished,
        unreached,
        guesses: (tally.guesses, covered.masks),
        ..Findings::default()
    })
}

fn counterexample(
    tally: &Tally,
    covered: &Covered,
    watch: &dyn Watch,
) -> Result<Vec<Vec<Choice>>, Trouble> {
    let (plan, wanted) = (tally.plan, tally.suspects().len());
    // Behind masks, two runs may look the same only after a renaming.
    if tally.runs.len() == wanted && (wanted < 2 || covered.masks.is_none()) {
        return Ok(tally.runs.clone());
    }
    let limits = Limits { tables: 3_000_000, bytes: 200 << 20 };
    let found = |runs: Vec<Vec<Choice>>| Some(runs).filter(|runs| !runs.is_empty());
    let by_search = || {
        let alike = tally.runs.iter().find_map(|run| found(look_alike(plan, run, limits, watch)));
        alike.or_else(|| found(seek_look_alikes(plan, 1000, 0, limits, watch).1))
    };
    // A trail that has been through coins or a count stands for many runs, and is none of them.
    let by_luck = |runs| found(sample(plan, runs, 0, Guessing::First, watch).ok()?.counterexample);
    let retraced = |tables| {
        let budget = Budget::new(Limits { tables, ..limits }, watch);
        Some(vec![losing_run(plan, &budget)?])
    };
    let tries = [(300, 30_000), (10_000, 500_000), (500_000, 10_000_000)];
    let by_turns =
        |(runs, tables)| by_luck(runs).or_else(|| (wanted == 1).then(|| retraced(tables))?);
    let runs = (wanted == 2).then(by_search).flatten();
    match runs.or_else(|| tries.into_iter().find_map(by_turns)) {
        Some(runs) => Ok(runs),
        None if covered.gave_up.is_some() || tally.endless.is_some() => Ok(Vec::new()),
        None => Err(Trouble::Misjudged { shown: None, at: 0 }),
    }
}
