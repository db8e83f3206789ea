//! A watch can stop every long job.

use sleightless::api::{ErrorKind, Progress};

use crate::watched;

fn stop(_: Progress) -> bool {
    false
}

#[test]
fn a_long_run_stops() {
    let source = "piles deck = 1..10000\nrepeat 19000 { expect true }";
    for command in ["run", "perform", "practice"] {
        assert_eq!(watched(command, source, &stop).unwrap_err().kind, ErrorKind::GaveUp);
    }
}

#[test]
fn the_search_for_a_round_of_practice_stops() {
    let source = "spectator { choose k in 1..3 }\nrepeat 100000 { repeat 3 { } }\nassume k > 5";
    assert_eq!(watched("practice", source, &stop).unwrap_err().kind, ErrorKind::GaveUp);
}

#[test]
fn a_proof_with_big_tables_soon_looks_at_its_watch() {
    let source = "piles deck = 1..10000\nspectator { cut_anywhere(deck); cut_anywhere(deck) }
        expect value(deck[1]) > 0";
    let proof = watched("prove", source, &stop).unwrap();
    assert_eq!(proof["verdict"], "unknown");
    assert!(proof["stats"]["tables"].as_u64().unwrap() < 50, "{proof}");
}
