use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use sleightless::cards::{Card, read_cards};

use crate::{after, answer, numbered, words};

fn show(request: Value) -> Value {
    answer("show", request).unwrap()
}

#[test]
fn the_named_stacks_are_whole_decks() {
    for stack in answer("list", json!({})).unwrap()["stacks"].as_array().unwrap() {
        let audit = &show(json!({"stack": stack["name"]}))["audit"];
        assert_eq!(*audit, json!({"repeated": [], "missing": [], "foreign": []}));
    }
    assert_eq!(read_cards(&after("new-deck", "")).unwrap(), Card::new_deck());
    assert!(after("Si Stebbins", "").starts_with("AC 4H 7S 10D KC"));
    assert!(after("eight_kings", "").starts_with("8C KH 3S 10D 2C"));
    let message = answer("show", json!({"stack": "si-stebins"})).unwrap_err();
    assert!(message.contains("did you mean `si-stebbins`?"), "{message}");
}

#[test]
fn repeated_and_missing_cards_are_named() {
    let deck = after("new-deck", "");
    let audit = &show(json!({"stack": deck.replace("3H", "AS") + " joker"}))["audit"];
    assert_eq!((&audit["missing"], &audit["foreign"]), (&json!(["3H"]), &json!([])));
    assert_eq!(audit["repeated"], json!([{"card": "AS", "places": [3, 52], "in_deck": 1}]));
    assert_eq!(show(json!({"stack": format!("{deck} {deck}")}))["audit"]["repeated"], json!([]));
}

#[test]
fn suits_are_left_out_everywhere_or_nowhere() {
    let stack = "A 6 2 10 3 7 4 9 5 8";
    let dealt =
        json!({"stack": stack, "moves": "down-under,reverse", "against": "A 2 3 4 5 6 7 8 9 10"});
    assert_eq!(show(dealt)["comparison"]["same"], true);
    assert!(answer("show", json!({"stack": "4C 2H 7 3C"})).unwrap_err().contains("suit"));
}

#[test]
fn twenty_six_in_faros_reverse_the_deck() {
    let shown = show(json!({"stack": "new-deck", "moves": "in-faro", "times": 26}));
    assert_eq!(words(&shown["cards"]).join(" "), after("new-deck", "reverse"));
}

#[test]
fn two_stacks_are_compared() {
    let compare =
        |other: &str| show(json!({"stack": "AS 2H 3C", "against": other}))["comparison"].take();
    assert_eq!(compare("3C AS 2H")["cut"], 2);
    assert_eq!(compare("2H AS 3C")["cut"], Value::Null);
    let differences = json!([{"place": 2, "first": "2H", "second": "KD"}, {"place": 3, "first": "3C", "second": null}]);
    let expected = json!({"same": false, "cut": null, "differences": differences, "only_first": ["2H", "3C"], "only_second": ["KD"]});
    assert_eq!(compare("AS KD"), expected);
}

#[test]
fn the_largest_stack_reads_back_and_a_larger_is_refused() {
    let file = show(json!({"stack": numbered(10_000), "format": "csv"}))["file"].take();
    assert_eq!(after(file.as_str().unwrap(), ""), numbered(10_000));
    assert!(answer("show", json!({"stack": numbered(10_001)})).unwrap_err().contains("limit"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn what_is_written_reads_back(picks in prop::collection::vec(0..55usize, 1..30)) {
        let faces = [Card::new_deck(), vec![Card::Joker, Card::Number(14), Card::Number(15)]].concat();
        let cards: Vec<Card> = picks.iter().map(|&pick| faces[pick]).collect();
        let stack = cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ");
        let suits_stackview = cards.len() > 1 && picks.iter().all(|&pick| pick < 52);
        for format in ["text", "csv", "svf"] {
            let shown = answer("show", json!({"stack": stack, "format": format}));
            prop_assert_eq!(shown.is_ok(), format != "svf" || suits_stackview);
            if let Ok(shown) = shown {
                prop_assert_eq!(&read_cards(shown["file"].as_str().unwrap()).unwrap(), &cards);
            }
        }
    }
}
