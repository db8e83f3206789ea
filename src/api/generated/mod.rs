//! Tests on generated tricks. `SLEIGHTLESS_PROGRAMS` says how many, and `SLEIGHTLESS_FIRST` the first seed.

mod agreement;
mod benches;
mod exhaustive;
mod faults;
mod grammar;
mod kinds;
mod programs;
mod questions;
mod reasons;
mod share;

use agreement::{compare, planned, programs, written};
use num_rational::BigRational;
use programs::Writer;

use super::{
    Budget, PerformRequest, Proof, ProveRequest, RunRequest, Standing, Trick, Unwatched, Verdict,
    perform, prove, run,
};
use crate::{
    language::{Op, Operand},
    search::Weight,
};

const BUDGET: Budget = Budget { max_states: 20_000, max_megabytes: 100 };

fn proof(source: &str) -> Result<Proof, String> {
    let request = ProveRequest {
        trick: Trick::from_source(source),
        budget: BUDGET,
        ..ProveRequest::default()
    };
    prove(&request, &Unwatched).map_err(|error| error.message)
}

fn replays(source: &str, proof: &Proof) -> Result<(), String> {
    for choices in proof.counterexample.iter().flat_map(|found| &found.replay) {
        let (trick, choices) = (Trick::from_source(source), Some(choices.clone()));
        match run(
            &RunRequest { trick, choices: choices.clone(), ..RunRequest::default() },
            &Unwatched,
        ) {
            Ok(run)
                if !run.success && !run.steps.iter().any(|step| step.text.contains("`assume`")) => {
            }
            // A run that is told as a story may not be able to settle a guess.
            Err(error) if error.kind == super::ErrorKind::GaveUp => {}
            replayed => {
                return Err(format!(
                    "{choices:?} does not replay as a failure: {:?}",
                    replayed.err()
                ));
            }
        }
    }
    Ok(())
}

fn fails(source: &str) -> Option<bool> {
    let said = compare(source).unwrap();
    [false, true].into_iter().find(|fails| said.contains(&if *fails { "fail" } else { "hold" }))
}

#[test]
fn cards_of_one_rank_or_suit_keep_their_order_behind_masks() {
    for cards in ["3S 3D", "3S 4S"] {
        let source = format!(
            "piles a = [AC AC 2H 3S], b = [{cards}]
            spectator {{
              shuffle a
              let pairs = count(x < y for x in b for y in b)
              tell second = a[2]
              riffle a, b to a
            }}
            expect pairs == 0"
        );
        assert_eq!(fails(&source), Some(true));
    }
    assert_eq!(fails(&Writer::trick(134_970)), Some(true));
}

#[test]
fn a_diagram_finds_a_card_whose_class_is_named_after_one_that_is_absent() {
    let source = "piles a = [2C AH 2H], b = [AC]
        spectator { shuffle a }
        expect all(x not in [AC 2H] for x in a[1..1])";
    assert_eq!(fails(source), Some(true));
}

#[test]
fn a_riffled_pile_is_read_in_order_after_being_read_in_any_order() {
    let source = "piles a = [AC 2H], b = [3S]
        spectator { shuffle a; riffle a, b to a }
        expect sorted(a) == list(a)";
    assert_eq!(fails(source), Some(true));
}

#[test]
fn a_total_that_some_runs_never_measure_is_not_zero_in_them() {
    let source = "piles a = [AC AH 2C 2H]
        spectator { shuffle a }
        measure m = min(value(c) for c in a[1..2] if colour(c) == red) + sum(value(c) for c in a[1..2])
        expect a[1] != AC";
    assert_eq!(fails(source), Some(true));
}

#[test]
fn a_trick_that_may_lose_or_never_end_is_not_blamed_on_the_prover() {
    let source = "piles a = [AC AH 2C 2H], c
        spectator { shuffle a; move 3 from a to c; while colour(a[1]) == red { shuffle a } }
        expect a[1] == 3S";
    assert!(compare(source).unwrap().contains(&"bounded"));
}

#[test]
fn a_card_is_the_same_card_in_two_written_lists() {
    for (claim, wrong) in [
        ("(a[4] in [AD AC]) xor (a[4] in [AC AH 3C])", true),
        ("not ((a[4] in [AD AC]) xor (a[4] in [AC AH 3C]))", true),
        ("a[2] in (if colour(a[4]) == red then a[1..2] else [AD 2C AC])", true),
        ("a[1] in [2C AC] or 2 in [1, 2]", false),
    ] {
        let source = format!(
            "piles a = [AH 2C 2H 3S], b = [AD AC]\nspectator {{ shuffle a }}\nexpect {claim}"
        );
        assert_eq!(fails(&source), Some(wrong), "{claim}");
    }
}

#[test]
fn a_run_that_breaks_in_one_loop_measures_nothing_before_the_next() {
    let source = "piles a = [AH 2C 3S Joker]
        spectator {
          shuffle a
          let i = 1
          while i < 4 and colour(a[i]) == red { i = i + 1 }
          measure m = 2
          let j = 1
          while j < 4 and a[j] != AH { j = j + 1 }
        }
        expect i < j";
    assert_eq!(fails(source), Some(true));
}

#[test]
fn a_name_is_kept_for_the_second_of_two_loops() {
    let source = "piles a = [AC AH 2C 2H], b = [AC 2C 3S], p
        spectator {
          shuffle a
          tell known = a[3]
          let i = 1
          while i < 4 and (colour(a[i]) == red or face_up(a[4])) { i = i + 1 }
          let j = 1
          while j < 4 and (colour(a[j]) == red or colour(known) == red) { j = j + 1 }
        }
        expect i + j > 1";
    assert_eq!(fails(source), Some(false));
}

#[test]
fn every_counterexample_replays_from_its_words() {
    crate::threads::map((0..programs().min(2000)).collect(), |seed| {
        let source = written(seed);
        let replayed = proof(&source).map_or(Ok(()), |proof| replays(&source, &proof));
        assert_eq!(replayed, Ok(()), "seed {seed}:\n{source}");
    });
}

/// The file has the verdict and the chance that the first release gave, for each seed in turn.
#[test]
fn answers_stay_as_they_were_released() {
    let released = include_str!("released.txt").lines().zip(0..);
    crate::threads::map(released.collect(), |(released, seed)| {
        let source = Writer::trick(seed);
        let answer = match proof(&source) {
            Ok(proof) => {
                format!("{:?} {}", proof.verdict, proof.chance.unwrap_or("-".into())).to_lowercase()
            }
            Err(_) => "refused".into(),
        };
        // What was cut short may now be settled.
        let settled =
            released == "unknown -" || (released == "fails ?" && answer.starts_with("fails"));
        // Among duplicates, a card that is said aloud or passed to the assistant is now only a face.
        let is_upgraded = || {
            let by_faces = |operand: &&Operand| operand.expr.any(&|part| part.op == Op::Faces);
            let steps =
                planned(&source).unwrap().1.map(|plan| plan.program.code).unwrap_or_default();
            steps.iter().any(|step| step.act.operands().iter().any(by_faces))
                && compare(&source).is_ok()
        };
        assert!(
            answer == released || settled || is_upgraded(),
            "seed {seed}: was {released}, is {answer}\n{source}"
        );
    });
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
            && proof(&source).is_ok_and(|proof| proof.verdict == Verdict::Holds)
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

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]
    #[test]
    fn weights_add_up_as_fractions_do(numbers: [u128; 4], shifts: [u8; 4]) {
        let [a, b, c, d] = [0, 1, 2, 3].map(|at| numbers[at] >> (shifts[at] % 128));
        let [first, second] = [(a, b), (c, d)].map(|(top, bottom)| BigRational::new_raw(top.into(), bottom.max(1).into()));
        let mut sum = Weight::of(&first);
        sum.add(Weight::of(&second));
        proptest::prop_assert_eq!(sum.exact(), first + second);
    }
}
