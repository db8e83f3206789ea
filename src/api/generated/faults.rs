//! The faults of tests/faults.json, which scripts/faults plants in a copy of the code.

use std::panic::catch_unwind;
use std::path::Path;

use super::agreement::{MERGING, SMALL, compare, is_withdrawn, planned, programs, written};
use super::kinds;
use crate::questions::prove_by;
use crate::shortcuts::SHORTCUTS;

#[test]
fn every_fault_still_fits_its_file() {
    let read = |path: &str| {
        std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path))
            .unwrap_or_default()
    };
    let faults: Vec<serde_json::Value> = serde_json::from_str(&read("tests/faults.json")).unwrap();
    let misfits = faults.iter().filter(|fault| {
        let [file, right] = ["file", "right"].map(|key| fault[key].as_str().unwrap());
        read(file).matches(right).count() != 1
    });
    let misfits = Vec::from_iter(misfits.map(|fault| fault["name"].to_string()));
    assert!(misfits.is_empty(), "mend {misfits:?} in tests/faults.json");
}

/// A panic, or a counterexample that will not play, is not counted for the audit.
fn audit_catches(source: &str) -> bool {
    let Ok((_, Some(plan))) = planned(source) else { return false };
    let routes = [&[MERGING], &SHORTCUTS[..]].concat();
    prove_by(&routes, &plan, SMALL).iter().any(|(_, found)| is_withdrawn(&plan, found))
}

#[test]
#[ignore = "finds nothing unless a fault is planted"]
fn the_first_tricks_that_show_a_fault() {
    std::panic::set_hook(Box::new(|_| {}));
    let (mut reference, mut audit) = (None, None);
    for seed in 0..programs() {
        let source = if seed % 2 == 0 { written(seed / 2) } else { kinds::trick(seed, false) };
        let shows = |test: fn(&str) -> bool| catch_unwind(|| test(&source)).unwrap_or(false);
        // An alarm counts only if the answer is indeed wrong.
        if shows(|source| planned(source).is_ok() && compare(source).is_err()) {
            reference.get_or_insert(seed);
            if shows(audit_catches) {
                audit = Some(seed);
                break;
            }
        }
    }
    println!("\n{}", serde_json::json!({ "reference": reference, "audit": audit }));
}
