//! What the scripts in benches/ need from inside the library.

use std::time::Instant;

use serde_json::json;

use super::agreement::{planned, programs, written};
use super::kinds;
use crate::api::{Budget, Unwatched};
use crate::questions::{Auditor, prove};

#[test]
#[ignore = "a benchmark's input"]
fn print_tricks() {
    for seed in 0..programs() {
        let source = if seed % 2 == 0 { kinds::trick(seed, true) } else { written(seed / 2) };
        println!("\n{}", json!({ "source": source }));
    }
}

/// The library reads no clock, so only a test can time a proof and its audit apart.
#[test]
#[ignore = "a benchmark's input"]
fn time_the_audit() {
    let plan = planned(&std::env::var("SLEIGHTLESS_SOURCE").unwrap()).unwrap().1.unwrap();
    let (auditor, start) = (Auditor::new(&Unwatched), Instant::now());
    let findings = prove(&plan, true, false, Budget::default().limits(), &auditor).unwrap();
    let proof = start.elapsed().as_secs_f64();
    let runs = auditor.audit(&plan, &findings).unwrap();
    let audit = start.elapsed().as_secs_f64() - proof;
    println!("\n{}", json!({ "proof": proof, "audit": audit, "runs": runs }));
}
