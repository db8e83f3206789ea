//! The theory in `math` and the engine's experiment reach the founding tricks' answers apart.

use proptest::prelude::*;
use serde_json::{Value, json};
use sleightless::api::{self, Trick, Unwatched, Verdict};

use crate::{proved, request};

fn call(command: &str, request: Value) -> Value {
    api::call(command, request.to_string().as_bytes(), &Unwatched).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: proptest::test_runner::RngSeed::Fixed(3), ..ProptestConfig::default() })]
    #[test]
    fn a_packet_holds_just_when_its_totals_differ(values in proptest::collection::btree_set(1..22_u16, 4..7), take in 1..4_usize) {
        let packet = values.iter().map(u16::to_string).collect::<Vec<_>>().join(" ");
        let theory = call("sums/check", json!({ "packet": packet, "take": take }));
        let proof = proved(&request(&Trick::built_in("little-fibs").with("cards", &packet).with("take", take)));
        prop_assert_eq!(proof.verdict == Verdict::Holds, theory["unique"] == true);

        let hands = (0..take).fold(1, |hands, taken| hands * (values.len() - taken) / (taken + 1));
        let chance = proof.chance.unwrap();
        let (top, bottom) = chance.split_once('/').unwrap_or((&chance, "1"));
        prop_assert_eq!(top.parse::<usize>().unwrap() * hands, bottom.parse::<usize>().unwrap() * theory["totals"].as_array().unwrap().len());
        if take == 2 {
            prop_assert_eq!(proof.claims[0].contains("method"), theory["shortcut"] == true);
        }
    }
}

#[test]
fn only_the_solved_deal_saves_hummers_trick() {
    const ORDERS: [&str; 6] = ["LMR", "LRM", "MLR", "MRL", "RLM", "RML"];
    for (pickup, cuts) in
        ORDERS.into_iter().flat_map(|pickup| (0..3).map(move |cuts| (pickup, cuts)))
    {
        let trick = Trick::built_in("hummer-123").with("pickup", pickup).with("cuts", cuts);
        let holds = |dealing: &&str| {
            proved(&request(&trick.clone().with("dealing", dealing))).verdict == Verdict::Holds
        };
        let solved = call("hummer/deal", json!({ "pickup": pickup, "cuts": cuts }));
        assert_eq!(
            ORDERS.into_iter().filter(holds).collect::<Vec<_>>(),
            [solved["dealing"].as_str().unwrap()]
        );
    }
}

#[test]
fn every_scheme_names_the_card_that_the_trick_does() {
    let deck = sleightless::cards::Card::new_deck();
    for missing in &deck {
        let seen = deck
            .iter()
            .filter(|card| *card != missing)
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join(" ");
        let performed =
            call("perform", json!({ "trick": { "name": "last-card" }, "answers": [seen] }));
        assert_eq!(performed["revealed"], json!([missing]));
        for scheme in ["sum", "mod52", "split", "klein", "mod20"] {
            assert_eq!(
                call("tally/missing", json!({ "cards": seen, "scheme": scheme }))["missing"],
                performed["revealed"]
            );
        }
    }
}
