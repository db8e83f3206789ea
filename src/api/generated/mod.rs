//! The reduced engine against the plain one, on generated tricks.
//!
//! `SLEIGHTLESS_PROGRAMS=100000 cargo test --release --lib generated -- --nocapture` runs more.

mod programs;

use programs::Writer;

use super::{
    Budget, PerformRequest, Proof, ProveRequest, RunRequest, Standing, Trick, Unwatched, Verdict,
    perform, prove, run,
};
use crate::engine::Fault;

const BUDGET: Budget = Budget { max_states: 20_000, max_megabytes: 100 };

fn programs() -> u64 {
    std::env::var("SLEIGHTLESS_PROGRAMS").map_or(1000, |count| count.parse().unwrap())
}

fn proof(source: &str, no_reduce: bool) -> Result<Proof, String> {
    let request = ProveRequest {
        trick: Trick::from_source(source),
        no_reduce,
        budget: BUDGET,
        ..ProveRequest::default()
    };
    prove(&request, &Unwatched).map_err(|error| error.message)
}

/// The verdict that both engines reach, if the trick is small enough for both to finish.
fn compare(source: &str) -> Result<Option<Verdict>, String> {
    let (plain, reduced) = match (proof(source, true), proof(source, false)) {
        (Ok(plain), Ok(reduced)) => (plain, reduced),
        (Err(plain), Err(reduced)) if plain == reduced => return Ok(None),
        (Ok(plain), Err(_)) if plain.verdict == Verdict::Unknown => return Ok(None),
        (plain, reduced) => {
            return Err(format!("plain {:?}, reduced {:?}", plain.err(), reduced.err()));
        }
    };
    for choices in [&plain, &reduced]
        .iter()
        .flat_map(|proof| &proof.counterexample)
        .flat_map(|found| &found.replay)
    {
        let request = RunRequest {
            trick: Trick::from_source(source),
            choices: Some(choices.clone()),
            ..RunRequest::default()
        };
        match run(&request, &Unwatched) {
            Ok(run)
                if !run.success && !run.steps.iter().any(|step| step.text.contains("`assume`")) => {
            }
            replayed => {
                return Err(format!(
                    "`{choices}` does not replay as a failure: {:?}",
                    replayed.err()
                ));
            }
        }
    }
    let cut_short =
        |proof: &Proof| proof.verdict == Verdict::Unknown || proof.summary.contains("search ended");
    let clash = [plain.verdict, reduced.verdict].contains(&Verdict::Holds)
        && [plain.verdict, reduced.verdict].contains(&Verdict::Fails);
    if !clash && (cut_short(&plain) || cut_short(&reduced)) {
        return Ok(None);
    }
    if (plain.verdict, &plain.chance) != (reduced.verdict, &reduced.chance) {
        return Err(format!(
            "plain {:?} {:?}, reduced {:?} {:?}",
            plain.verdict, plain.chance, reduced.verdict, reduced.chance
        ));
    }
    Ok(Some(plain.verdict))
}

#[test]
fn reduced_and_plain_engines_agree() {
    let programs = programs();
    let verdicts = crate::threads::map((0..programs).collect(), |seed| {
        let source = Writer::trick(seed);
        compare(&source).unwrap_or_else(|difference| panic!("seed {seed}: {difference}\n{source}"))
    });
    let [hold, fail] = [Verdict::Holds, Verdict::Fails]
        .map(|wanted| verdicts.iter().filter(|verdict| **verdict == Some(wanted)).count() as u64);
    println!("of {programs} programs, {hold} hold and {fail} fail in both engines");
    assert!(
        hold > programs / 10 && hold + fail > programs * 3 / 4,
        "too few programs test anything"
    );
}

#[test]
fn the_generator_catches_each_broken_reduction() {
    for fault in Fault::ALL {
        fault.plant();
        let caught = (0..20_000).find(|seed| compare(&Writer::trick(*seed)).is_err());
        println!("{fault:?} is caught by seed {caught:?}");
        assert!(caught.is_some(), "{fault:?} went unnoticed");
    }
}

/// Answers each question with the first thing that the performer will believe.
fn perform_somehow(source: &str, seed: u64) -> Result<Standing, String> {
    let mut request =
        PerformRequest { trick: Trick::from_source(source), seed, answers: Vec::new() };
    let mut performance = perform(&request, &Unwatched).map_err(|error| error.message)?;
    while let Some(question) = performance.question.clone() {
        let offered = question.options.iter().rev().map(|offer| offer.answer.clone());
        let others =
            (0..200).map(|number| number.to_string()).chain(["AC", "2H", "3S"].map(String::from));
        let mut tried = offered.chain(others).map(|answer| {
            request.answers.truncate(performance.accepted);
            request.answers.push(answer);
            perform(&request, &Unwatched).map_err(|error| error.message)
        });
        let believed =
            tried.find(|next| !next.as_ref().is_ok_and(|next| next.standing == Standing::Slip));
        performance = believed.ok_or(format!("nothing answers \"{}\"", question.prompt))??;
    }
    Ok(performance.standing)
}

#[test]
fn a_trick_that_holds_can_be_performed() {
    let mut performed = 0;
    for seed in 0..programs() {
        let source = Writer::trick(seed);
        // An `assume` may rule out answers that seemed possible when they were given.
        if !source.contains("assume")
            && proof(&source, false).is_ok_and(|proof| proof.verdict == Verdict::Holds)
        {
            assert_eq!(
                perform_somehow(&source, seed),
                Ok(Standing::Done),
                "seed {seed}:\n{source}"
            );
            performed += 1;
        }
    }
    assert!(performed > programs() / 10);
}
