//! The prover against the reference interpreter.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::exhaustive::{self, Answer};
use super::programs::Writer;
use super::{grammar, kinds, questions};
use crate::api::tricks::Trick;
use crate::language::Program;
use crate::machine::Plan;
use crate::narrow::narrow;
use crate::questions::{Auditor, Findings, prove, prove_by};
use crate::search::{Aim, Limits, Trouble, Walker};
use crate::shortcuts::{Aside, Case, Covered, Judge, Named, SHORTCUTS, Shortcut, follow};
use crate::watch::Unwatched;

pub(super) const SMALL: Limits = Limits { tables: 15_000, bytes: 4 << 20 };
const LARGE: Limits = Limits { tables: 40_000, bytes: 200 << 20 };
/// The nanoseconds that the reference may spend on a small trick, and on a large one.
const PATIENCE: [usize; 2] = [2_500_000, 30_000_000];

/// The count that a run must reach. A large trick adds to it only if it is past the first walk.
const AGREED: &str = "AGREED";

/// Words to be counted, or else how the answers differ.
type Said = Result<Vec<&'static str>, String>;

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |count| count.parse().unwrap())
}

pub(super) fn programs() -> u64 {
    setting("SLEIGHTLESS_PROGRAMS", 1000)
}

/// The writers take turns.
pub(super) fn written(seed: u64) -> String {
    let small = |seed| kinds::trick(seed, false);
    [Writer::trick, questions::trick, grammar::trick, small][(seed % 4) as usize](seed / 4)
}

/// The first walk, with no end to its patience.
pub(super) const MERGING: Named = ("merging", &Merging);

struct Merging;

impl Shortcut for Merging {
    fn settle(&self, case: &Case, judge: &mut dyn Judge) -> Result<Covered, Aside> {
        Ok(follow(Walker::new(case.plan, Aim::Prove, true), case.budget, judge)?)
    }
}

fn agrees(answer: &Answer, found: &Result<Findings, Trouble>) -> bool {
    match (answer, found) {
        (_, Err(Trouble::Misjudged { .. })) => false,
        (Answer::Refused, Ok(found)) => {
            found.chance.is_none()
                && (found.unfinished.is_some() || !found.counterexample.is_empty())
        }
        (Answer::Between([low, high]), Ok(found)) => {
            found.chance.as_ref().is_none_or(|chance| low <= chance && chance <= high)
        }
        (Answer::Settled { fails, figures }, Ok(found)) => match found.unfinished {
            Some(_) => *fails || found.counterexample.is_empty(),
            None => {
                *fails != found.counterexample.is_empty()
                    && found.chance.clone().zip(Some(found.measures.clone())) == *figures
            }
        },
        (answer, _) => !matches!(answer, Answer::Settled { .. }),
    }
}

pub(super) fn planned(source: &str) -> Result<(Program, Option<Plan>), String> {
    let program = Trick::from_source(source).compile().map_err(|error| error.message)?;
    let plan = Plan::new(&program, &Default::default()).ok();
    Ok((program, plan))
}

pub(super) fn is_withdrawn(plan: &Plan, found: &Result<Findings, Trouble>) -> bool {
    found.as_ref().is_ok_and(|found| Auditor::new(&Unwatched).audit(plan, found).is_none())
}

/// The prover must agree with the reference as it is shipped, by each shortcut alone, and with none.
/// It plays each counterexample itself.
pub(super) fn compare(source: &str) -> Said {
    let (program, plan) = planned(source)?;
    let answer = exhaustive::answer(&program, PATIENCE[0]);
    let Some(plan) = plan else {
        let is_fair = answer == Answer::Refused || program.twins_told_apart.is_some();
        return if is_fair { Ok(vec!["refused"]) } else { Err("it cannot be set up".into()) };
    };
    let mut said = match answer {
        Answer::Settled { fails, .. } => vec![AGREED, if fails { "fail" } else { "hold" }],
        Answer::Between(_) => vec![AGREED, "bounded"],
        Answer::Refused => vec!["refused"],
        Answer::TooLong => return Ok(vec!["too long for the reference"]),
    };
    let shipped = |reduce| prove(&plan, reduce, false, SMALL, &Unwatched);
    let is_whole = matches!(answer, Answer::Settled { .. } | Answer::Refused);
    let mut routes = vec![("shipped", shipped(true))];
    // Where every run has been played, it is only the audit that an audit tests.
    if (!is_whole || source.len().is_multiple_of(16)) && is_withdrawn(&plan, &routes[0].1) {
        return Err(format!("the audit withdraws it, and the reference has {answer:?}"));
    }
    routes.extend(is_whole.then(|| ("plain", shipped(false))));
    routes.extend(prove_by(&SHORTCUTS, &plan, SMALL));
    let mut first = None;
    for (name, found) in routes {
        let figures =
            found.as_ref().ok().and_then(|it| Some((it.chance.clone()?, it.measures.clone())));
        if !agrees(&answer, &found)
            || figures.clone().is_some_and(|it| *first.get_or_insert(it.clone()) != it)
        {
            let found = found.map(|found| (found.counterexample.len(), figures));
            return Err(format!(
                "the reference has {answer:?}, the first {first:?}, and {name} {found:?}"
            ));
        }
        said.extend(found.is_ok_and(|found| found.unfinished.is_none()).then_some(name));
    }
    Ok(said)
}

/// A trick of 7 to 10 cards is proved as it would be for a user, and audited. If a shortcut settles it,
/// that is held against the reference, or else against the first walk carried on to its end.
pub(super) fn compare_large(source: &str) -> Said {
    let (program, Some(plan)) = planned(source)? else { return Ok(vec!["refused"]) };
    let found = prove(&plan, true, false, LARGE, &Unwatched);
    if matches!(found, Err(Trouble::Misjudged { .. })) || is_withdrawn(&plan, &found) {
        return Err("the audit withdraws it, or it has no counterexample".into());
    }
    let shortcut = match &found {
        Ok(Findings { unfinished: Some(_), .. }) => return Ok(vec!["unfinished"]),
        Ok(Findings { shortcut: Some(shortcut), .. }) => *shortcut,
        _ => return Ok(vec!["settled by the first walk"]),
    };
    let (judge, answer) = match exhaustive::answer(&program, PATIENCE[1]) {
        Answer::TooLong => match prove_by(&[MERGING], &plan, LARGE).pop() {
            Some((_, Ok(slow @ Findings { unfinished: None, .. }))) => {
                let fails = !slow.counterexample.is_empty();
                let figures = slow.chance.zip(Some(slow.measures));
                ("held against merging", Answer::Settled { fails, figures })
            }
            _ => return Ok(vec!["only audited"]),
        },
        answer => ("held against the reference", answer),
    };
    if !agrees(&answer, &found) {
        let found = found.map(|it| (it.counterexample.len(), it.chance, it.measures));
        return Err(format!("{shortcut} has {found:?}, but was {judge}, with {answer:?}"));
    }
    Ok(vec![AGREED, judge, shortcut])
}

/// Counts what `judge` says of one new trick after another, until so many have `agreed`.
fn tallied(
    size: &str,
    agreed: u64,
    write: fn(u64) -> String,
    judge: fn(&str) -> Said,
) -> BTreeMap<&'static str, u64> {
    let (mut seeds, mut seen) = (setting("SLEIGHTLESS_FIRST", 0).., FxHashSet::default());
    let (mut counts, hasher) = (BTreeMap::from([(AGREED, 0)]), RandomState::new());
    while counts[AGREED] < agreed {
        let tricks = seeds.by_ref().map(|seed| (seed, write(seed)));
        let new = tricks.filter(|(_, source)| seen.insert(hasher.hash_one(source)));
        let batch = (agreed - counts[AGREED]).clamp(20, 200.max(agreed / 50));
        let judged =
            crate::threads::map(new.take(narrow(batch)).collect_vec(), |(seed, source)| {
                let said =
                    std::panic::catch_unwind(|| judge(&source)).unwrap_or(Err("panic".into()));
                let said =
                    said.map_err(|difference| println!("{size} {seed}: {difference}\n{source}"));
                [vec!["tried"], said.unwrap_or(vec!["DIFFER"])].concat()
            });
        judged.into_iter().flatten().for_each(|word| *counts.entry(word).or_insert(0) += 1);
        println!("{size}, before seed {}: {counts:?}", seeds.start);
        assert!(counts["tried"] < 100 + 3 * counts[AGREED], "too few tricks test anything");
    }
    assert_eq!(counts.get("DIFFER"), None);
    counts
}

#[test]
fn small_tricks_agree_with_the_reference_by_every_route() {
    let counts = tallied("small", programs(), written, compare);
    assert!(counts["hold"] > counts[AGREED] / 10);
    assert!(SHORTCUTS.iter().all(|(name, _)| counts.contains_key(name)));
}

#[test]
fn large_tricks_agree_at_the_thresholds_that_are_shipped() {
    let agreed = setting("SLEIGHTLESS_LARGE", 100);
    let counts = tallied("large", agreed, |seed| kinds::trick(seed, true), compare_large);
    assert!(counts["held against the reference"] > agreed / 4);
}
