//! Many proofs, as a table.

use itertools::Itertools;
use sleightless::api::{Proof, Survey, SurveyRow, Verdict};

use super::choice::{Choice, quoted};
use super::proof::{badge, interval};
use crate::terminal::{BOLD, DIM, count, grid, paint, wrap};

/// Longer fractions say less than their percentages.
const LONGEST_FRACTION: usize = 15;

fn chance(proof: &Proof) -> String {
    let percent = proof.percent.as_deref().unwrap_or_default();
    let chance = match (&proof.chance, &proof.estimate) {
        (Some(chance), _) if !chance.contains('/') => chance.clone(),
        (Some(chance), _) if chance.len() <= LONGEST_FRACTION => format!("{chance} ({percent})"),
        (None, Some(estimate)) => interval(estimate),
        _ => percent.into(),
    };
    match &proof.odds {
        Some(odds) => format!("{chance} {}", paint(DIM, format!("(a bet of {odds})"))),
        None => chance,
    }
}

fn table(survey: &Survey, first: &str) -> String {
    let row = |row: &SurveyRow| match &row.proof {
        Some(proof) => vec![row.value.clone(), badge(proof), chance(proof)],
        None => {
            vec![row.value.clone(), "- not run".into(), row.error.clone().unwrap_or_default()]
        }
    };
    let headings = [first, "verdict", "chance"].map(|text| paint(DIM, text)).to_vec();
    grid(&[], [headings].into_iter().chain(survey.rows.iter().map(row)))
}

fn values(survey: &Survey, verdict: Verdict) -> Vec<&str> {
    let has_it =
        |row: &&SurveyRow| row.proof.as_ref().is_some_and(|proof| proof.verdict == verdict);
    survey.rows.iter().filter(has_it).map(|row| row.value.as_str()).collect()
}

/// "2, 5 to 9, 12".
fn runs(values: &[&str]) -> String {
    let follow = |one: &&str, next: &&str| {
        one.parse::<i128>().is_ok_and(|one| next.parse().ok() == Some(one.saturating_add(1)))
    };
    let words = |run: &[&str]| match run {
        [first, _, .., last] => format!("{first} to {last}"),
        _ => run.join(", "),
    };
    values.chunk_by(follow).map(words).join(", ")
}

pub fn of_sweep(survey: &Survey, parameter: &str, choice: &Choice) -> String {
    let title = survey.rows.iter().flat_map(|row| &row.proof).next();
    let title = title.map_or(&choice.named.name, |proof| &proof.title);
    let holding = values(survey, Verdict::Holds);
    let failing = values(survey, Verdict::Fails);
    let summary = match holding.len() {
        0 if failing.len() == survey.rows.len() => "It fails for every one of these.".into(),
        0 => "It is not proved for any of these.".into(),
        all if all == survey.rows.len() => "It holds for every one of these.".into(),
        _ => format!("It holds when {parameter} is {}.", runs(&holding)),
    };
    let why = failing.first().map(|value| {
        let command = format!("{} --set {parameter}={}", choice.command("prove"), quoted(value));
        paint(DIM, format!("To see one fail: {command}"))
    });
    let (title, table) = (paint(BOLD, title), table(survey, parameter));
    format!("{title}\n{table}\n\n{}\n{}", wrap(&summary), why.unwrap_or_default())
}

pub fn of_library(survey: &Survey) -> String {
    let kinds = [
        (Verdict::Holds, "proved"),
        (Verdict::Estimated, "estimated"),
        (Verdict::Fails, "failed"),
        (Verdict::Unknown, "unknown"),
    ];
    let counts = kinds.map(|(verdict, word)| (values(survey, verdict).len(), word));
    let counts = counts.iter().filter(|(number, _)| *number > 0);
    let counts = counts.map(|(number, word)| format!("{number} {word}")).join(", ");
    format!("{}\n\n{}: {counts}.", table(survey, "trick"), count(survey.rows.len(), "trick"))
}
