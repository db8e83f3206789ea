//! Any bytes as a trick file. One that passes `check` goes through every command.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use serde_json::{Value, json};
use sleightless::{api, cards};
use sleightless_fuzz::{Dice, hand_back, impatient};

fn call(name: &str, request: Value) -> Option<Value> {
    api::call(name, request.to_string().as_bytes(), &impatient()).ok()
}

/// The reduced search and the plain one must agree wherever both finish.
fn prove_twice(trick: &Value, budget: &Value) {
    let prove = |plain: bool| {
        call("prove", json!({ "trick": trick, "budget": budget, "no_reduce": plain }))
    };
    let finished = |proof: &Value| proof["verdict"] != "unknown";
    let Some(reduced) = prove(false).filter(finished) else { return };
    let Some(plain) = prove(true).filter(finished) else { return };
    assert_eq!(reduced["verdict"], plain["verdict"]);
    if reduced["chance"].is_string() && plain["chance"].is_string() {
        assert_eq!(reduced["chance"], plain["chance"]);
    }
}

fn perform(trick: &Value) {
    let mut answers = Vec::new();
    for _ in 0..3 {
        let request = json!({ "trick": trick, "answers": answers });
        let Some(so_far) = call("perform", request) else { return };
        let Some(question) = so_far["question"].as_object() else { return };
        answers.push(question["options"][0]["answer"].as_str().unwrap_or("3").to_owned());
    }
}

fuzz_target!(|bytes: &[u8]| {
    let Ok(source) = cards::decode(bytes) else { return };
    let (trick, seed) = (json!({ "source": source }), bytes.len());
    let checked = call("check", json!({ "trick": trick }));
    if !checked.is_some_and(|checked| checked["diagnostics"] == json!([])) {
        return;
    }
    let budget = json!({ "max_states": 1000, "max_megabytes": 20 });
    prove_twice(&trick, &budget);
    call("prove", json!({ "trick": trick, "budget": budget, "samples": 3 }));
    call("crib", json!({ "trick": trick, "budget": budget }));
    call("invent", json!({ "trick": trick, "budget": budget }));
    call("explain", json!({ "trick": trick }));
    call("run", json!({ "trick": trick, "seed": seed }));
    call("practice", json!({ "trick": trick, "seed": seed }));
    perform(&trick);
});

// Most changes of a byte are mere typing slips, so half of the mutants change whole lines or words.
fuzz_mutator!(|buffer: &mut [u8], size: usize, most: usize, seed: u32| {
    let (mut dice, text) = (Dice(seed), String::from_utf8_lossy(&buffer[..size]).into_owned());
    let is_break = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let by_line = dice.roll(2) == 0;
    let mut parts: Vec<String> = text
        .split_inclusive(|letter| if by_line { letter == '\n' } else { is_break(letter) })
        .map(String::from)
        .collect();
    if parts.is_empty() || dice.roll(2) == 0 {
        return fuzzer_mutate(buffer, size, most);
    }
    let (here, there) = (dice.roll(parts.len()), dice.roll(parts.len()));
    let word = |part: &str| part.trim_end_matches(is_break).to_owned();
    let is_number = |part: &String| word(part).parse::<u64>().is_ok();
    match (by_line, dice.roll(3), parts[here..].iter().position(is_number)) {
        (true, 0, _) => parts.swap(here, there),
        (true, 1, _) => parts.insert(here, parts[there].clone()),
        (true, ..) => drop(parts.remove(here)),
        (false, 0, Some(further)) => {
            let number = &mut parts[here + further];
            *number = number.replacen(&word(number), &dice.edge().to_string(), 1);
        }
        _ => parts[here] = parts[here].replacen(&word(&parts[here]), &word(&parts[there]), 1),
    }
    hand_back(&parts.concat(), buffer, most)
});
