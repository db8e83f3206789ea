//! From the engine's findings to a verdict, in plain words.

use std::collections::BTreeSet;

use itertools::Itertools;
use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};
use serde_json::json;

use super::estimate::{Glimpse, estimate, in_words, prove_or_sample};
use super::load::Loaded;
use super::measure;
use super::{Action, Counterexample, Estimate, Proof, ProveRequest, Run, Verdict};
use crate::api::{Error, ErrorKind, Unwatched, Watch};
use crate::audit::Remainder;
use crate::language::{Act, Move};
use crate::machine::Choice;
use crate::plain;
use crate::questions::{self, Auditor, Findings};
use crate::say;
use crate::search::{Stopped, Trouble};
use crate::stage::{self, Account, Chooser};
use crate::words::{Key, Text, figure, percent};

const MOST_SAMPLES: u64 = 1_000_000_000;

/// Finds out whether a trick always works, or when and how often it fails.
///
/// ```
/// use sleightless::api::{ProveRequest, Trick, Unwatched, Verdict, prove};
///
/// let mut request = ProveRequest::default();
/// request.trick = Trick::built_in("little-fibs").with("take", 3);
/// let proof = prove(&request, &Unwatched).unwrap();
/// assert_eq!((proof.verdict, proof.chance.as_deref()), (Verdict::Fails, Some("19/20")));
/// ```
pub fn prove(request: &ProveRequest, watch: &dyn Watch) -> Result<Proof, Error> {
    Loaded::new(&request.trick)?.prove(request, watch)
}

fn in_percent(chance: &BigRational) -> Text {
    percent(chance.to_f64().unwrap_or(0.0), chance.is_integer())
}

/// A percentage and, where either outcome is rare, "1 time in 20".
fn how_often(chance: &BigRational) -> Text {
    let rarely = |chance: BigRational| {
        let times = Some(1.0 / chance.to_f64()?).filter(|times| (9.999..1e15).contains(times))?;
        Some((figure(times.round()), chance.numer().is_one()))
    };
    let percent = in_percent(chance);
    match (rarely(chance.clone()), rarely(BigRational::one() - chance)) {
        (Some((times, exact)), _) => say!("verdict-often-rarely", percent, times, exact),
        (_, Some((times, exact))) => say!("verdict-often-mostly", percent, times, exact),
        _ => say!("verdict-often", percent),
    }
}

impl Proof {
    fn rule(&mut self, verdict: Verdict, headline: Text) {
        (self.verdict, self.headline) = (verdict, headline.to_string());
    }

    fn add(&mut self, sentence: impl ToString) {
        self.summary += if self.summary.is_empty() { "" } else { " " };
        self.summary += &sentence.to_string();
    }

    fn set_chance(&mut self, chance: Option<&BigRational>) {
        self.chance = chance.map(ToString::to_string);
        self.percent = chance.map(|chance| in_percent(chance).to_string());
        self.share = chance.and_then(ToPrimitive::to_f64);
    }

    /// The answer to each `chance` ends the summary.
    fn answered(mut self) -> Self {
        let tests = self.measures.iter().filter(|measure| measure.is_chance);
        tests
            .map(|test| test.summary.clone())
            .collect_vec()
            .into_iter()
            .for_each(|it| self.add(it));
        self
    }
}

impl Loaded<'_> {
    pub(in crate::api) fn prove(
        &self,
        request: &ProveRequest,
        watch: &dyn Watch,
    ) -> Result<Proof, Error> {
        let (plan, Account { claims, choices, learns }) = (&self.plan, Account::of(&self.plan));
        if plan.claims.is_empty() && plan.program.measured.is_empty() {
            return Err(Error::input(plain!("fault-no-claim")));
        }
        let proof = Proof {
            title: plan.title(),
            verdict: Verdict::Unknown,
            headline: String::new(),
            rounds_down: false,
            chance: None,
            percent: None,
            share: None,
            odds: plan.odds.as_ref().map(ToString::to_string),
            estimate: None,
            counterexample: None,
            measures: Vec::new(),
            summary: String::new(),
            claims,
            choices,
            learns,
            line: None,
            advice: None,
            stats: json!({}),
            may_never_end: false,
            evidence: None,
        };
        if let Some(runs) = request.samples {
            return self.sampled(proof, runs, request, watch).map(Proof::answered);
        }
        let auditor = Auditor::new(watch);
        let (mut findings, glimpse) =
            prove_or_sample(plan, request, &auditor).map_err(|trouble| self.troubled(trouble))?;
        let audited = if request.no_reduce { Some(0) } else { auditor.audit(plan, &findings) };
        let (shortcut, tables) = (findings.shortcut, findings.tables);
        let stats = json!({ "tables": tables, "shortcut": shortcut, "audited": audited });
        let mut proof = Proof { stats, ..proof };
        if audited.is_none() {
            proof.rule(Verdict::Unknown, say!("verdict-head-withdrawn"));
            proof.add(say!("verdict-withdrawn"));
            proof.advice = Some(say!("verdict-try-reporting").to_string());
            return Ok(proof);
        }
        let Some(Glimpse { sample, estimate, words }) = glimpse else {
            return self.judged(proof, findings, request).map(Proof::answered);
        };
        if findings.counterexample.is_empty() {
            findings.counterexample = sample.counterexample;
        }
        let mut proof = self.judged(proof, findings, request)?;
        // Runs that all happen to win say nothing against one that is known to fail.
        let fails = proof.verdict == Verdict::Fails;
        proof.estimate = estimate.map(|it| Estimate { against: it.against || fails, ..it });
        if proof.measures.is_empty() && !plan.repeats_freely() {
            proof.measures = measure::sampled(plan, sample.measures);
        }
        proof.add(&words);
        proof.evidence = Some(words);
        Ok(proof.answered())
    }

    fn judged(
        &self,
        mut proof: Proof,
        findings: Findings,
        request: &ProveRequest,
    ) -> Result<Proof, Error> {
        let Findings { chance, counterexample, unfinished, unreached, measures, .. } = findings;
        proof.measures = measure::exact(&self.plan, measures);
        proof.counterexample = self.counterexample(&counterexample)?;
        proof.set_chance(chance.as_ref());
        let often = chance.as_ref().map(how_often).unwrap_or_default();
        match (&self.plan.odds, chance, unfinished) {
            (Some(odds), Some(chance), _) if chance >= *odds => {
                proof.rule(Verdict::Holds, say!("verdict-head-good-bet"));
                proof.add(say!("verdict-good-bet", often, odds = odds.to_string()));
                proof.add(say!("verdict-covered"));
            }
            (Some(odds), Some(_), _) => {
                proof.rule(Verdict::Fails, say!("verdict-head-short-odds"));
                proof.add(say!("verdict-short-odds", often, odds = odds.to_string()));
            }
            (None, chance, unfinished) if !counterexample.is_empty() => {
                proof.rule(Verdict::Fails, say!("verdict-head-fails"));
                proof.add(match chance {
                    Some(chance) if chance.is_zero() => say!("verdict-never-works"),
                    Some(_) if counterexample.len() > 1 => say!("verdict-fails-guessing", often),
                    Some(_) => say!("verdict-fails", often),
                    None if unfinished.is_some() => say!("verdict-fails-unfinished"),
                    None => say!("verdict-fails-repeating"),
                });
            }
            (_, _, Some(trouble)) => return self.unknown(proof, trouble, request),
            _ if self.plan.claims.is_empty() => {
                let Some(first) = proof.measures.first() else {
                    return Err(Error::input(match self.plan.repeats_freely() {
                        true => {
                            "with `repeat any` there are no chances to measure; give the number of rounds"
                        }
                        false => {
                            "no run reaches a `measure` or a `chance`; move it, or change the condition that leads to it"
                        }
                    }));
                };
                let asked = first.mean.as_ref().filter(|_| first.is_chance);
                proof.set_chance(asked.and_then(|chance| chance.parse().ok()).as_ref());
                proof.rule(Verdict::Measured, say!("verdict-head-measured"));
                proof.add(say!("verdict-covered"));
            }
            _ => self.holds(&mut proof),
        }
        // A claim that a parameter switches off is no surprise.
        let (plan, written) =
            (&self.plan, |at: &&usize| self.plan.program.code[**at].act.is_claim());
        let reached =
            || plan.claims.iter().copied().filter(|at| unreached.binary_search(at).is_err());
        let lines: BTreeSet<usize> = reached().map(|at| plan.line(at)).collect();
        let missed = unreached.iter().filter(written).map(|at| plan.line(*at));
        let missed = missed.filter(|line| !lines.contains(line)).dedup().take(10).collect_vec();
        if !unreached.is_empty() {
            proof.claims = Account::claims_at(plan, reached());
        }
        if !missed.is_empty() {
            proof.add(say!(
                "verdict-unreached",
                lines = Text::one_of(missed.into_iter().map(Text::from))
            ));
        }
        Ok(proof)
    }

    fn holds(&self, proof: &mut Proof) {
        if let Some(Remainder { at, dividend, divisor }) = questions::rests_on_remainder(&self.plan)
        {
            let (line, quotient) = (self.plan.line(at), dividend.div_euclid(divisor));
            proof.rule(Verdict::Holds, say!("verdict-head-rounds-down"));
            proof.add(say!("verdict-rounds-down", line, dividend, divisor, quotient));
            proof.rounds_down = true;
        } else {
            proof.rule(Verdict::Holds, say!("verdict-head-holds"));
            proof.add(say!("verdict-holds"));
        }
        proof.add(say!("verdict-covered"));
    }

    fn unknown(
        &self,
        mut proof: Proof,
        trouble: Trouble,
        request: &ProveRequest,
    ) -> Result<Proof, Error> {
        let Trouble::GaveUp { why, at, riffle } = trouble else {
            return Err(self.troubled(trouble));
        };
        let advice = match self.plan.program.code.get(at).map(|step| &step.act) {
            _ if why == Stopped::Endless => say!("verdict-try-ending"),
            _ if request.no_reduce => say!("verdict-try-shortcuts"),
            _ if riffle => say!("verdict-try-riffle"),
            Some(Act::Again { .. }) => say!("verdict-try-rounds"),
            Some(Act::Choose { .. } | Act::Move(Move::Pick { .. })) => say!("verdict-try-choices"),
            _ => say!("verdict-try-reading"),
        };
        proof.may_never_end = why == Stopped::Endless;
        let (headline, why) = match why {
            Stopped::Endless => (say!("verdict-head-endless"), Key("endless")),
            Stopped::Cancelled => (say!("verdict-head-stopped"), Key("stopped")),
            Stopped::TooMuchMemory => (say!("verdict-head-too-big"), Key("memory")),
            _ => (say!("verdict-head-too-big"), Key("tables")),
        };
        let line = self.plan.line(at);
        (proof.line, proof.advice) = (Some(line), Some(advice.to_string()));
        proof.rule(Verdict::Unknown, headline);
        proof.add(say!("verdict-unknown", why, line));
        Ok(proof)
    }

    fn sampled(
        &self,
        mut proof: Proof,
        runs: u64,
        request: &ProveRequest,
        watch: &dyn Watch,
    ) -> Result<Proof, Error> {
        if !(1..=MOST_SAMPLES).contains(&runs) {
            return Err(Error::input(plain!("fault-samples")));
        }
        let sample = match questions::sample_best(
            &self.plan,
            runs,
            request.seed,
            request.budget.limits(),
            watch,
        ) {
            Ok(sample) => sample,
            Err(trouble) => return self.unknown(proof, trouble, request),
        };
        if sample.runs == 0 {
            return Err(Error::new(ErrorKind::GaveUp, plain!("fault-no-survivor")));
        }
        proof.stats = json!({ "runs": sample.runs });
        proof.counterexample = self.counterexample(&sample.counterexample)?;
        proof.estimate = estimate(&self.plan, &sample);
        proof.add(in_words(&self.plan, &sample, proof.estimate));
        if !self.plan.repeats_freely() {
            proof.rule(Verdict::Estimated, say!("verdict-head-estimated"));
            proof.measures = measure::sampled(&self.plan, sample.measures);
            proof.add(say!("verdict-sampled-no-proof"));
        } else if sample.wins < sample.runs {
            proof.rule(Verdict::Fails, say!("verdict-head-fails"));
        } else {
            proof.rule(Verdict::Unknown, say!("verdict-head-estimated"));
        }
        Ok(proof)
    }

    /// Replays each run with real cards, which both tells its story and checks the search.
    fn counterexample(&self, runs: &[Vec<Choice>]) -> Result<Option<Counterexample>, Error> {
        let play = |choices: &Vec<Choice>| {
            stage::play(&self.plan, Chooser::Made(choices), None, &Unwatched)
                .map_err(|upset| self.upset(upset))
        };
        let runs: Vec<Run> = runs.iter().map(play).collect::<Result<_, _>>()?;
        let ending = |run: &Run| {
            run.steps
                .iter()
                .rfind(|step| matches!(step.action, Action::Fail | Action::Reveal))
                .map(|step| step.text.clone())
        };
        let reason = match runs.as_slice() {
            [] => return Ok(None),
            [run] if !run.success => self.trick.blamed(run, ending(run).unwrap_or_default()),
            [_] => say!("verdict-guess-wrong").to_string(),
            _ => say!("verdict-look-alike").to_string(),
        };
        Ok(Some(Counterexample {
            bet: self.plan.odds.is_some(),
            reason,
            stories: runs.iter().map(stage::story).collect(),
            replay: runs.into_iter().map(|run| run.choices).collect(),
        }))
    }
}
