//! The practice log and `stats`.

use serde_json::{Value, json};

use crate::program::{Desk, finish, start};

fn record(day: u32, case: &str, right: bool, ms: u64) -> String {
    let at = format!("2026-03-{day:02}T12:00:00Z");
    let record = json!({"version": 1, "at": at, "drill": "little-fibs", "case": case, "right": right, "ms": ms});
    format!("{record}\n")
}

fn stats(desk: &Desk) -> Value {
    desk.run("stats --json", "").exits(0).json()
}

#[test]
fn stats_give_accuracy_and_speed_day_by_day() {
    let desk = Desk::new();
    desk.run("stats", "").exits(0).says("No practice yet");
    let log = [
        record(1, "total 13", false, 9000),
        record(1, "total 5", true, 4000),
        record(2, "total 13", true, 2000),
    ];
    desk.write("practice.jsonl", log.concat());
    let drill = &stats(&desk)["drills"][0];
    assert_eq!(json!([drill["rounds"], drill["right"], drill["median_ms"]]), json!([3, 2, 4000]));
    assert_eq!(
        drill["days"][0],
        json!({"date": "2026-03-01", "rounds": 2, "right": 1, "median_ms": 6500})
    );
    let words = desk.run("stats fibs --days 1", "").says("2026-03-02").never_says("2026-03-01");
    words.says("66%").says("Most missed: total 13 (1 of 2)");
    desk.run("stats hummer", "").exits(2).complains("little-fibs");
}

#[test]
fn torn_lines_and_later_versions_are_kept_and_lose_nothing() {
    let desk = Desk::new();
    let before = format!(
        "{}{{\"version\":2,\"drill\":[]}}\n{{\"version\":1,\"at\":\"20",
        record(1, "total 5", true, 1)
    );
    desk.write("practice.jsonl", &before);
    desk.run("practice little-fibs --rounds 2", "recount\nrecount\n").exits(0);
    assert!(desk.log().starts_with(&before));
    let stats = stats(&desk);
    assert_eq!(stats["drills"][0]["rounds"], 3);
    assert_eq!(stats["skipped"], json!({"damaged": 1, "newer": 1}));
}

#[test]
fn drills_at_once_lose_no_record() {
    let desk = Desk::new();
    let drill =
        |_| start(&mut desk.command("practice little-fibs --rounds 25"), &"recount\n".repeat(25));
    for child in [(); 4].map(drill) {
        finish(child).exits(0);
    }
    assert_eq!(stats(&desk)["drills"][0]["rounds"], 100);
    assert_eq!(desk.log().lines().count(), 100);
}

#[test]
fn a_log_that_cannot_be_written_gives_one_warning() {
    let desk = Desk::new();
    desk.write("file", "");
    let mut command = desk.command("practice little-fibs --rounds 3 --json");
    let output =
        finish(start(command.env("SLEIGHTLESS_DATA", desk.path("file")), &"recount\n".repeat(3)));
    assert_eq!(output.err.matches("warning:").count(), 1, "{}", output.err);
    assert_eq!(output.exits(0).json()["rounds"], 3);
}
