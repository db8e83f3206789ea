//! Reading about, proving and replaying the founding tricks.

use serde_json::json;

use crate::program::{Desk, run};

const FOUNDING: [&str; 3] = ["little-fibs", "hummer-123", "last-card"];

#[test]
fn the_founding_tricks_are_listed_and_explained() {
    let library = run("list --json").exits(0).json();
    for (place, name) in FOUNDING.into_iter().enumerate() {
        let listing = &library["tricks"][place];
        assert_eq!(listing["name"], name);
        let lesson =
            run(&format!("explain {name}")).exits(0).says(listing["title"].as_str().unwrap());
        lesson.says("The effect").says("The set-up").says("What you do").says("Why it works");
    }
}

#[test]
fn the_founding_tricks_hold() {
    for name in FOUNDING {
        let proof = run(&format!("prove {name} --json")).exits(0).json();
        let found = json!([proof["verdict"], proof["chance"], proof["counterexample"]]);
        assert_eq!(found, json!(["holds", "1", null]), "{name}");
        let words = run(&format!("prove {name}")).says("✓ holds").says("What was proved");
        words.says("Whatever happens here").says("What the performer learns");
    }
}

#[test]
fn three_cards_collide_at_sixteen_and_four_do_not() {
    let proof = run("prove little-fibs --set take=3 --json").exits(1).json();
    assert_eq!((&proof["verdict"], &proof["chance"]), (&json!("fails"), &json!("19/20")));
    let words = run("prove little-fibs --set take=3").exits(1).says("19/20").says("16");
    ["A♣", "2♥", "K♥", "3♠", "5♦", "8♣"].into_iter().fold(words, |words, card| words.says(card));
    run("prove little-fibs --set take=4").exits(0);
    run("prove little-fibs --set take=4 --no-reduce").exits(0);
}

#[test]
fn any_packet_can_be_set_or_read_from_a_file() {
    let desk = Desk::new();
    desk.write("my packet.txt", "My packet\r\nA\r\n2\r\n3\r\n7\r\n10\r\nK\r\n");
    desk.run("prove little-fibs --set \"cards=@my packet.txt\"", "").exits(0);
    desk.run("perform little-fibs --set \"cards=@my packet.txt\"", "17\n")
        .exits(0)
        .says("7♦")
        .says("10♣");
    desk.run("prove little-fibs --set cards=@-", "1,2,3,4").exits(1);
}

#[test]
fn the_printed_command_replays_a_counterexample() {
    assert_eq!(run("prove hummer-123 --set cuts=11 --json").exits(1).json()["chance"], "0");
    let words = run("prove hummer-123 --set cuts=11").out;
    let command = words.lines().find_map(|line| line.trim().strip_prefix("sleightless ")).unwrap();
    let replay = run(command).exits(1).says("went wrong");
    assert!(replay.out.lines().filter(|line| line.contains("A♣")).count() > 3, "{}", replay.out);
    assert_eq!(run(&format!("{command} --json")).exits(1).json()["success"], false);
}

#[test]
fn a_seed_repeats_a_run() {
    let first = run("run last-card").exits(0).out;
    let (story, again) = first.split_once("To see this run again: sleightless ").unwrap();
    assert_eq!(run(again.trim()).out, story);
}

#[test]
fn a_sweep_finds_the_counts_that_work() {
    run("prove hummer-123 --sweep cuts=0..12").exits(1).says("holds when cuts is 1, 4, 7, 10.");
    let survey = run("prove hummer-123 --sweep cuts=10,13 --json").exits(0).json();
    assert_eq!(survey["rows"][1]["verdict"], "holds");
}

#[test]
fn samples_and_limits_never_say_holds() {
    let sampled = run("prove little-fibs --samples 200 --json").exits(0).json();
    assert_eq!(sampled["verdict"], "estimated");
    run("prove hummer-123 --set cuts=11 --samples 200").exits(1).says("estimated");
    for limit in ["--max-states 2", "--no-reduce --timeout 0.05"] {
        assert_eq!(
            run(&format!("prove last-card {limit} --json")).exits(3).json()["verdict"],
            "unknown"
        );
    }
}

#[test]
fn a_crib_has_a_row_for_each_total() {
    assert_eq!(
        run("crib little-fibs --json").exits(0).json()["rows"].as_array().unwrap().len(),
        15
    );
    assert_eq!(run("crib little-fibs --format csv").exits(0).out.lines().count(), 16);
    run("crib little-fibs --format markdown").exits(0).says("| 13 ");
    run("crib little-fibs --format html").exits(0).says("<html");
    run("crib little-fibs --set take=3").exits(1).says("guess in 1 row of 19");
}
