//! The prover against the reference interpreter.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::exhaustive::{self, Answer};
use super::programs::Writer;
use super::{compiled, grammar, kinds, questions};
use crate::language::Program;
use crate::machine::Plan;
use crate::questions::{Auditor, Findings, prove, prove_by};
use crate::search::{Aim, Limits, Trouble, Walker};
use crate::shortcuts::{Aside, Case, Covered, Judge, SHORTCUTS, Shortcut, follow};
use crate::watch::Unwatched;

pub(super) const SMALL: Limits = Limits { tables: 10_000, bytes: 100 << 20 };
const LARGE: Limits = Limits { tables: 60_000, bytes: 200 << 20 };
/// The nanoseconds that the reference may spend on a small trick, and on a large one.
const PATIENCE: [usize; 2] = [5_000_000, 60_000_000];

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
pub(super) struct Merging;

impl Shortcut for Merging {
    fn name(&self) -> &'static str {
        "merging"
    }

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
    let program = compiled(source)?;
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
    let mut said = vec![match answer {
        Answer::Settled { fails: true, .. } => "fail",
        Answer::Settled { .. } => "hold",
        Answer::Between(_) => "bounded",
        Answer::Refused => "refused",
        Answer::TooLong => "too long for the reference",
    }];
    let Some(plan) = plan else {
        let is_fair = answer == Answer::Refused || program.twins_told_apart.is_some();
        return if is_fair { Ok(vec!["refused"]) } else { Err("it cannot be set up".into()) };
    };
    let shipped = |reduce| Some(prove(&plan, reduce, false, SMALL, &Unwatched));
    let is_whole = matches!(answer, Answer::Settled { .. } | Answer::Refused);
    let routes =
        [("shipped", shipped(true)), ("plain", is_whole.then(|| shipped(false)).flatten())];
    let alone = SHORTCUTS.iter().map(|it| (it.name(), prove_by(*it, &plan, SMALL)));
    let mut first = None;
    for (name, found) in routes.into_iter().chain(alone) {
        let Some(found) = found else { continue };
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
        if name == "shipped" && is_withdrawn(&plan, &found) {
            return Err("the audit withdraws a right answer".into());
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
        Answer::TooLong => match prove_by(&Merging, &plan, LARGE) {
            Some(Ok(slow @ Findings { unfinished: None, .. })) => {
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
    Ok(vec!["past the first walk, and agreed", judge, shortcut])
}

/// Counts what `judge` says of so many tricks, none of which may differ.
fn tallied(
    size: &str,
    count: u64,
    write: fn(u64) -> String,
    judge: fn(&str) -> Said,
) -> BTreeMap<&'static str, u64> {
    let (mut counts, first) = (BTreeMap::new(), setting("SLEIGHTLESS_FIRST", 0));
    for seeds in &(first..first + count).chunks((count as usize / 50).max(1000)) {
        let judged = crate::threads::map(seeds.collect(), |seed| {
            let source = write(seed);
            let said = std::panic::catch_unwind(|| judge(&source)).unwrap_or(Err("panic".into()));
            let said = said.map_err(|difference| println!("{size} {seed}: {difference}\n{source}"));
            [vec!["all"], said.unwrap_or(vec!["differ"])].concat()
        });
        judged.into_iter().flatten().for_each(|word| *counts.entry(word).or_insert(0) += 1);
        println!("{size}: {counts:?}");
    }
    assert_eq!(counts.get("differ"), None);
    counts
}

#[test]
fn small_tricks_agree_with_the_reference_by_every_route() {
    let counts = tallied("small", programs(), written, compare);
    let [hold, fail, all] = ["hold", "fail", "all"].map(|word| counts[word]);
    assert!(hold > all / 12 && hold + fail > all * 2 / 3, "too few programs test anything");
    assert!(SHORTCUTS.iter().all(|shortcut| counts.contains_key(shortcut.name())));
}

#[test]
fn large_tricks_agree_at_the_thresholds_that_are_shipped() {
    let count = setting("SLEIGHTLESS_LARGE", 200);
    let counts = tallied("large", count, |seed| kinds::trick(seed, true), compare_large);
    assert!(counts["past the first walk, and agreed"] > count / 10);
}
