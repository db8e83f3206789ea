use std::collections::{HashMap, VecDeque};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use itertools::Itertools;
use serde_json::{Value, json};
use sleightless::api::{Progress, call};

use crate::{after, answer, numbered, words};

const TEN_MOVES: &str = "out-faro,in-faro,cut:44..51";

fn path(request: Value) -> Value {
    answer("path", request).unwrap()
}

/// The distance to every order, by a plain search from one end.
fn distances<'a>(start: &[&'a str], menu: &str) -> HashMap<Vec<&'a str>, usize> {
    let sources = |name| -> Vec<usize> {
        let moved = after(&numbered(start.len()), name);
        moved.split(' ').map(|card| card.parse::<usize>().unwrap() - 101).collect()
    };
    let moves = menu.split(',').map(sources).collect_vec();
    let mut known = HashMap::from([(start.to_vec(), 0)]);
    let mut waiting = VecDeque::from([start.to_vec()]);
    while let Some(order) = waiting.pop_front() {
        let distance = known[&order] + 1;
        for sources in &moves {
            let next = sources.iter().map(|&place| order[place]).collect_vec();
            known.entry(next.clone()).or_insert_with(|| {
                waiting.push_back(next);
                distance
            });
        }
    }
    known
}

#[test]
fn every_path_is_as_short_as_a_plain_search_finds() {
    for (from, menu) in [
        ("AS 2S 3S 4S 5S", "milk,cut:2"),
        ("AS 2S 3S 4S 5S", "cut:1,bury:1:2"),
        ("AS 2S 3S 4S 5S", "cut:1"),
        ("AS AS 2S 3S 4S", "cut:1,bury:1:2"),
        ("AS AS 2S 2S 3S 3S", "out-faro,in-faro"),
        ("AS AS AS 2S 2S 2S 2S", "monge,run:3"),
    ] {
        let start = from.split(' ').collect_vec();
        let known = distances(&start, menu);
        for order in start.iter().copied().permutations(start.len()).unique() {
            let to = order.join(" ");
            let within =
                |depth| path(json!({"from": from, "to": to, "moves": menu, "depth": depth}));
            let Some(&distance) = known.get(&order) else {
                assert_eq!(within(None)["outcome"], "impossible", "{to} by {menu}");
                continue;
            };
            let found = within(Some(distance));
            let moves = words(&found["moves"]);
            assert_eq!((moves.len(), after(from, &moves.join(","))), (distance, to.clone()));
            if distance > 0 {
                assert_eq!(within(Some(distance - 1))["outcome"], "none_within_depth");
            }
        }
    }
}

#[test]
fn faros_take_the_top_card_anywhere_by_elmsleys_rule() {
    for place in 2..=52 {
        let bits = format!("{:b}", place - 1);
        let rule = bits.chars().map(|bit| if bit == '1' { "in-faro" } else { "out-faro" });
        let found = path(json!({"from": "top", "to": place.to_string()}));
        assert_eq!(words(&found["moves"]), rule.collect_vec());
        assert_eq!(found["places"][bits.len()], place);
    }
    assert_eq!(path(json!({"from": "1", "to": "2", "moves": "out-faro"}))["outcome"], "impossible");
    let far = path(json!({"from": "top", "to": "2", "moves": "cut:1", "size": 10_000}));
    assert_eq!(far["at_least"], 9_999);
}

#[test]
fn long_paths_are_found_in_full_and_very_large_decks() {
    let moves = "out,cut:45,in,in,cut:50,out,cut:47,in,out,cut:44,out,in";
    for from in [after("si-stebbins", ""), numbered(300)] {
        let to = after(&from, moves);
        let found = path(json!({"from": from, "to": to, "moves": TEN_MOVES, "depth": 12}));
        assert_eq!(after(&from, &words(&found["moves"]).join(",")), to);
    }
}

#[test]
fn stay_stack_and_parity_settle_what_no_search_could() {
    for (to, moves) in [("bury:1:1", "out-faro,in-faro"), ("bury:1:1", "cut:2,bury:1:2")] {
        let request = json!({"from": "new-deck", "to": after("new-deck", to), "moves": moves, "budget": {"max_states": 9}});
        assert_eq!(path(request)["outcome"], "impossible");
    }
}

#[test]
fn giving_up_is_never_called_none() {
    let to = after("new-deck", "out,cut:45,in,in,cut:50,out,cut:47,in");
    let mut request = json!({"from": "new-deck", "to": to, "moves": TEN_MOVES, "depth": 8});
    let shortest = path(request.clone())["at_least"].as_u64().unwrap();
    let calls = AtomicUsize::new(0);
    let watch = |_: Progress<'_>| calls.fetch_add(1, Relaxed) < 3;
    let stopped = call("deck/path", request.to_string().as_bytes(), &watch).unwrap();
    request["budget"] = json!({"max_states": 50});
    for (report, outcome) in [(stopped, "stopped"), (path(request), "over_budget")] {
        assert_eq!((&report["outcome"], &report["finished"]), (&json!(outcome), &json!(false)));
        assert!((2..=shortest).contains(&report["at_least"].as_u64().unwrap()));
    }
}

#[test]
fn ends_that_cannot_match_are_refused() {
    for (request, mend) in [
        (json!({"from": "AS 2H", "to": "AS 3H"}), "the first is short of 3♥"),
        (json!({"from": "new-deck", "to": "5"}), "two places, or two stacks"),
        (json!({"from": "0", "to": "5"}), "no place 0"),
        (json!({"from": "AS 2H", "to": "2H AX"}), "in the second stack"),
        (json!({"from": "AS 2H", "to": "2H AS", "size": 9}), "leave out the size"),
        (json!({"from": "1", "to": "5", "moves": "bury:1..52:1..52"}), "limit of 1,000 moves"),
        (json!({"from": "1", "to": "5", "size": 10_000, "moves": "cut:1..101"}), "100 different"),
    ] {
        let message = answer("path", request).unwrap_err();
        assert!(message.contains(mend), "{message}");
    }
}
