//! The reduced engine against the plain one, on generated tricks.
//!
//! `SLEIGHTLESS_PROGRAMS=100000 cargo test --release --lib generated -- --nocapture` runs more.

mod programs;

use programs::Writer;

use super::{Budget, Proof, ProveRequest, RunRequest, Trick, Unwatched, Verdict, prove, run};
use crate::engine::Fault;

const BUDGET: Budget = Budget { max_states: 20_000, max_megabytes: 100 };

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
    let programs: u64 =
        std::env::var("SLEIGHTLESS_PROGRAMS").map_or(1000, |count| count.parse().unwrap());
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
