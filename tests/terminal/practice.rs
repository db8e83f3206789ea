//! The user as the magician, with answers from a pipe.

use serde_json::Value;

use crate::program::{Desk, answer};

/// The total that a first round of Little Fibs calls, and the answer that it deserves.
fn round(seed: u64) -> (u32, String) {
    let report =
        answer(&format!("practice little-fibs --seed {seed} --rounds 1 --json"), "recount\n");
    let case = report.exits(0).json()["results"][0]["case"].as_str().unwrap().to_owned();
    let total = case.split(' ').find_map(|word| word.parse().ok()).expect(&case);
    let cards = [(1, "AC"), (2, "2H"), (3, "3S"), (5, "5D"), (8, "8C"), (13, "KH")];
    let mut pairs = cards.iter().flat_map(|low| cards.iter().map(move |high| (low, high)));
    let pair = pairs.find(|(low, high)| low.0 < high.0 && low.0 + high.0 == total);
    (total, pair.map_or("recount".into(), |(low, high)| format!("{} {}", high.1, low.1)))
}

#[test]
fn right_answers_are_right_and_a_wrong_total_wants_a_recount() {
    let mut recounts = 0;
    for seed in 0..30 {
        let (total, right) = round(seed);
        let line = format!("practice little-fibs --seed {seed} --rounds 1");
        answer(&line, &right)
            .exits(0)
            .says(&total.to_string())
            .says("✓ Right")
            .says("1 of 1 right");
        let wrong = if right == "recount" { "AC 2H" } else { "recount" };
        answer(&line, wrong).exits(0).says("The answer is").says("0 of 1 right");
        recounts += usize::from(right == "recount");
    }
    assert!((1..15).contains(&recounts), "{recounts}");
}

#[test]
fn an_unreadable_answer_is_asked_again_and_is_no_miss() {
    let input = format!("qeen of harts\n{}\n", round(1).1);
    answer("practice little-fibs --seed 1 --rounds 1", &input).exits(0).says("1 of 1 right");
}

#[test]
fn a_trick_file_is_practised_and_logged_under_its_name() {
    let desk = Desk::new();
    desk.write("mine.trick", desk.run("show little-fibs", "").out);
    let report = desk.run("practice ./mine.trick --set take=4 --json", "recount\nrecount\nquit\n");
    assert_eq!(report.exits(0).json()["rounds"], 2);
    let record: Value = serde_json::from_str(desk.log().lines().next().unwrap()).unwrap();
    assert_eq!((&record["drill"], &record["set"]["take"]), (&"mine.trick".into(), &"4".into()));
    assert_eq!(record["version"], 1);
}

#[test]
fn a_missed_case_comes_back_in_a_later_sitting() {
    let desk = Desk::new();
    let mut totals = Vec::new();
    for seed in 0.. {
        let (total, right) = round(seed);
        if right == "recount" || totals.contains(&total) {
            continue;
        }
        let given = if totals.is_empty() { "recount" } else { &right };
        desk.run(&format!("practice little-fibs --seed {seed} --rounds 1"), given).exits(0);
        totals.push(total);
        if totals.len() == 4 {
            break;
        }
    }
    let report = desk.run("practice little-fibs --rounds 1 --json", "recount\n").json();
    assert_eq!(report["results"][0]["case"], format!("total {}", totals[0]));
}

#[test]
fn a_menu_is_answered_by_number() {
    let marks = ["1", "2", "3", "4"].map(|number| {
        answer("practice baby-hummer --seed 1 --rounds 1", number).exits(0).says("  2. ").out
    });
    assert_eq!(marks.iter().filter(|words| words.contains("✓ Right")).count(), 1);
}
