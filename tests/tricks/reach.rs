//! Tricks as their owners state them, each of a kind that needs a reduction of its own. The chances
//! were worked out by counting.

use std::sync::Mutex;

use sleightless::api::{self, Progress, Trick, Unwatched, Verdict};

use crate::{outcome, request};

#[test]
fn each_kind_is_settled_in_few_tables() {
    for case in include_str!("language/reach.cases").split("--- ").skip(1) {
        let (name, source) = case.split_once('\n').unwrap();
        let mut request = request(&Trick::from_source(source));
        request.budget.max_states = 300_000;
        let expected = source.lines().next().unwrap().trim_start_matches("# Proves: ");
        assert_eq!(outcome(&request), expected, "{name}");
    }
}

#[test]
fn hummers_trick_holds_for_a_whole_deck() {
    assert_eq!(outcome(&request(&Trick::built_in("hummer-ten").with("size", 52))), "holds");
}

const TOO_BIG: &str = "piles deck = new_deck\nspectator { shuffle deck }\n";

fn proved(source: &str) -> api::Proof {
    let mut request = request(&Trick::from_source(source));
    request.budget.max_states = 20_000;
    api::prove(&request, &Unwatched).unwrap()
}

#[test]
fn a_sampled_failure_of_a_sure_thing_fails_with_a_replay_and_an_estimate() {
    let proof = proved(&format!(
        "{TOO_BIG}expect list(deck)[1..26] < list(deck)[27..52] or max(deck[1..9]) == AC"
    ));
    let estimate = proof.estimate.unwrap();
    assert_eq!((proof.verdict, proof.chance), (Verdict::Fails, None));
    assert!(estimate.low < 0.5 && 0.5 < estimate.high && estimate.against, "{estimate:?}");
    assert_eq!(proof.counterexample.unwrap().replay.len(), 1);
}

#[test]
fn what_stays_unknown_has_an_estimate_a_line_and_advice() {
    let proof = proved(&format!("{TOO_BIG}expect sum(i * value(deck[i]) for i in 1..52) > 0"));
    assert_eq!((proof.verdict, proof.line), (Verdict::Unknown, Some(3)));
    assert_eq!(proof.estimate.unwrap().chance, 1.0);
    assert!(proof.advice.is_some());
}

#[test]
fn repeat_any_and_a_bare_reveal_are_sampled_for_a_counterexample() {
    let riffled = "piles deck = new_deck\nspectator { repeat any { riffle_shuffle(deck) } }\n";
    let proof =
        proved(&format!("{riffled}expect sum(i * value(deck[i]) for i in 1..52) mod 9 != 4"));
    assert!(proof.verdict == Verdict::Fails && proof.estimate.is_none(), "{}", proof.summary);
    let proof = proved(&format!(
        "{TOO_BIG}see big = sum(i * value(deck[i]) for i in 1..52) > 9000\nreveal deck[1]"
    ));
    assert_eq!((proof.verdict, proof.counterexample.unwrap().replay.len()), (Verdict::Fails, 2));
}

#[test]
fn a_long_proof_says_what_random_runs_show_so_far() {
    let news = Mutex::new(String::new());
    let watch = |progress: Progress| {
        progress.so_far.iter().for_each(|so_far| *news.lock().unwrap() = so_far.to_string());
        progress.so_far.is_none()
    };
    let proof = api::prove(&request(&Trick::built_in("kruskal")), &watch).unwrap();
    let estimate = proof.estimate.unwrap();
    assert!(estimate.low < 0.8535 && 0.8535 < estimate.high, "{estimate:?}");
    assert!(proof.summary.ends_with(news.lock().unwrap().as_str()), "{}", proof.summary);
}

#[test]
fn a_card_that_is_seen_among_duplicates_is_read_only_as_far_as_it_is_used() {
    let source = "piles deck = copies([1 2 3 4 5], 5)
        spectator { shuffle deck }
        let left = [5, 5, 5, 5, 5]
        let score = 0
        repeat 25 {
          see c = top(deck)
          if value(c) == position(max(left), left) { score = score + 1 }
          left[value(c)] = left[value(c)] - 1
          discard 1 from deck
        }
        measure right = score";
    let proof = api::prove(&request(&Trick::from_source(source)), &Unwatched).unwrap();
    assert_eq!(proof.measures[0].mean.as_deref(), Some("23148348523/2677114440"));
}

#[test]
fn the_plain_search_wins_where_the_shortcuts_would_take_longer() {
    let source = "piles deck = [3H AC AS AH 2D 2C 5H 4S]
        spectator { repeat any { either { turn 2 of deck } or { cut 1 of deck } } }
        expect sum(i * value(deck[i]) for i in 1..8) mod 7 + max([0] + [i for i in 1..8 if face_up(deck[i])]) >= 0";
    let proof = api::prove(&request(&Trick::from_source(source)), &Unwatched).unwrap();
    assert_eq!((proof.verdict, proof.stats["shortcut"].as_str()), (Verdict::Holds, Some("plain")));
}

#[test]
fn samples_of_a_spread_are_guessed_as_the_proof_would() {
    let mut request = request(&Trick::from_source(format!(
        "{TOO_BIG}see key = bottom(deck)
        spectator {{ note card = deck[1]; cut_anywhere(deck); either {{ swap deck[1] with deck[2] }} or {{ }} }}
        see spread = deck\nreveal card"
    )));
    let exact = api::prove(&request, &Unwatched).unwrap().share.unwrap();
    request.samples = Some(2000);
    let estimate = api::prove(&request, &Unwatched).unwrap().estimate.unwrap();
    assert!(exact < 1.0 && estimate.low < exact && exact < estimate.high, "{exact}: {estimate:?}");
}

#[test]
fn a_count_that_fits_the_budget_is_not_given_up_once_it_is_known_to_fail() {
    let source = "piles deck = new_deck, hand, other
        spectator { shuffle deck }
        deal 10 from deck to hand, other
        expect count(value(hand[i]) > value(other[i]) for i in 1..5) >= 3";
    assert_eq!(outcome(&request(&Trick::from_source(source))), "fails 17581601/39510550");
}
