use serde_json::{Value, json};

use crate::{ask, each, list, refusal, text};

fn check(packet: &str) -> Value {
    ask("sums/check", json!({ "packet": packet }))
}

#[test]
fn little_fibs_has_fifteen_totals_in_rows_that_never_meet() {
    let fibs = ask("sums/check", json!({}));
    assert_eq!(fibs["totals"], json!([3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 14, 15, 16, 18, 21]));
    assert_eq!(fibs["impossible"], json!([[12, 12], [17, 17], [19, 20]]));
    assert_eq!(each(&fibs["rows"], "least"), json!([3, 4, 6, 9, 14]));
    assert_eq!(each(&fibs["rows"], "greatest"), json!([3, 5, 8, 13, 21]));
    assert_eq!(each(&fibs["rows"], "clear"), json!([true, true, true, true, true]));
    assert_eq!([&fibs["unique"], &fibs["shortcut"]], [true, true]);
}

#[test]
fn the_shortcut_is_exact_for_fibonacci_packets_of_any_length() {
    let mut values = vec![1, 2];
    while values.len() < 23 {
        values.push(values[values.len() - 1] + values[values.len() - 2]);
        let packet: Vec<String> = values.iter().map(u32::to_string).collect();
        assert_eq!(check(&packet.join(" "))["shortcut"], true, "{values:?}");
    }
}

#[test]
fn the_rule_is_strict() {
    let hands = |total| ask("sums/decode", json!({ "total": total }));
    assert_eq!(hands(3)["hands"], json!([["AC", "2H"]]));
    assert_eq!(hands(13)["working"]["hand"], json!(["5D", "8C"]));
    assert_eq!(hands(13)["zeckendorf"], json!([13]));
    assert_eq!([&hands(13)["zeckendorf_agrees"], &hands(14)["zeckendorf_agrees"]], [false, true]);
    let slip = hands(12);
    assert_eq!(slip["hands"], json!([]));
    assert_eq!(
        slip["working"]["steps"],
        json!([{ "rest": 12, "card": "8C" }, { "rest": 4, "card": null }])
    );
    assert!(text(&slip["verdict"]).contains("recount"));
}

#[test]
fn three_cards_collide_once_and_four_decode_again() {
    let three = ask("sums/check", json!({ "take": 3 }));
    assert_eq!((&three["hand_count"], &three["chance"]), (&json!(20), &json!("19/20")));
    assert_eq!(
        each(&three["collisions"], "hands"),
        json!([[["AC", "2H", "KH"], ["3S", "5D", "8C"]]])
    );
    assert_eq!(three["collisions"][0]["complements"], true);
    assert_eq!(three["shortcut_error"]["total"], 16);

    assert_eq!(ask("sums/check", json!({ "take": 4 }))["shortcut"], true);
    let four = ask("sums/decode", json!({ "total": 21, "take": 4 }));
    assert_eq!(four["working"]["left_behind"], 11);
    assert_eq!(four["working"]["hand"], json!(["AC", "2H", "5D", "KH"]));
}

#[test]
fn a_packet_can_decode_without_the_shortcut() {
    let other = check("A 2 3 7 10 K");
    assert_eq!([&other["unique"], &other["shortcut"]], [true, false]);
    assert_eq!(other["shortcut_error"]["total"], 17);
    assert_eq!(list(&check("1 2 4 6 10")["totals"]).len(), 10);
    assert_eq!(each(&check("1 2 3 4")["collisions"], "total"), json!([5]));
}

#[test]
fn repeats_are_a_stricter_demand() {
    assert_eq!(check("1 2 3")["unique"], true);
    let strict = ask("sums/check", json!({ "packet": "1 2 3", "repeats": true }));
    assert_eq!(each(&strict["collisions"], "total"), json!([4]));
}

#[test]
fn suits_are_reported_apart_from_values() {
    let twins = check("AC 5H 5S 9D");
    assert_eq!([&twins["values_unique"], &twins["unique"]], [false, false], "1+9 = 5+5");
    let twins = check("AC 5H 5S KD");
    assert_eq!([&twins["values_unique"], &twins["unique"]], [true, false]);
    assert_eq!(each(&twins["collisions"], "suits_only"), json!([true, true]));
    let copies = check("AC 5H 5H KD");
    assert_eq!((&copies["unique"], &copies["chance"]), (&json!(true), &json!("1")));
}

#[test]
fn any_number_of_cards_may_be_taken() {
    let any = |packet: &str| ask("sums/check", json!({ "packet": packet, "take": "any" }));
    assert_eq!(any("1 2 4 8 16")["shortcut"], true);
    assert_eq!([&any("3 5 6 7")["unique"], &any("3 5 6 7")["shortcut"]], [true, false]);
    assert_eq!(any("1 2 3")["unique"], false);
}

#[test]
fn hopeless_requests_name_the_mend() {
    assert!(refusal("sums/check", json!({ "take": 7 })).contains("from 1 to 6"));
    assert!(refusal("sums/check", json!({ "take": "any", "repeats": true })).contains("how many"));
    let long: Vec<String> = (1..=40).map(|value| value.to_string()).collect();
    assert!(
        refusal("sums/check", json!({ "packet": long.join(" "), "take": 20 })).contains("limit")
    );
}

#[test]
fn the_last_hint_always_wins_the_challenge() {
    let mut state = ask("sums/challenge", json!({ "hints": 99 }));
    for remaining in [2, 1, 0] {
        let hint = text(list(&state["hints"]).last().unwrap()).replace("Try ", "").replace('.', "");
        state =
            ask("sums/challenge", json!({ "found": state["found"], "packet": hint, "hints": 99 }));
        assert_eq!(
            (text(&state["attempt"]["outcome"]), &state["remaining"]),
            ("new", &json!(remaining))
        );
    }
    assert_eq!(
        state["found"],
        json!([[1, 6, 9, 11, 12, 13], [1, 2, 3, 7, 10, 13], [1, 4, 7, 11, 12, 13]])
    );
    assert!(text(&state["ending"]).contains("7 cards there are none"));
}

#[test]
fn the_challenge_takes_nothing_on_trust() {
    assert_eq!(ask("sums/challenge", json!({ "found": [[1, 2, 3, 4, 5, 6]] }))["remaining"], 3);
    for (packet, outcome) in [
        ("K 8 5 3 2 A", "known"),
        ("A 2 3 4 8 K", "collides"),
        ("A A 3 5 8 K", "collides"),
        ("A 2 3 5 8", "outside"),
        ("1 2 3 5 8 21", "outside"),
    ] {
        assert_eq!(
            ask("sums/challenge", json!({ "packet": packet }))["attempt"]["outcome"],
            outcome
        );
    }
}
