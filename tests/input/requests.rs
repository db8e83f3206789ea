//! Requests with numbers at the edges, starting from the fuzzer's seeds.

use serde_json::Value;
use sleightless::api::{ErrorKind, Progress, call};

/// The request with each of its numbers in turn replaced by `edge`.
fn variants(request: &Value, edge: u64) -> Vec<Value> {
    let changed = |key: &String, new: Value| {
        let mut request = request.clone();
        request[key] = new;
        request
    };
    match request {
        Value::Number(_) => vec![edge.into()],
        Value::Object(fields) => fields
            .iter()
            .flat_map(|(key, old)| variants(old, edge).into_iter().map(|new| changed(key, new)))
            .collect(),
        _ => Vec::new(),
    }
}

#[test]
fn every_number_of_every_request_can_be_extreme() {
    let seeds = concat!(env!("CARGO_MANIFEST_DIR"), "/fuzz/requests.txt");
    for seed in std::fs::read_to_string(seeds).unwrap().lines() {
        let (command, request) = seed.split_once(' ').unwrap();
        let request: Value = serde_json::from_str(request).unwrap();
        let send =
            |request: &Value| call(command, request.to_string().as_bytes(), &|_: Progress| false);
        if let Err(error) = send(&request) {
            let is_stale =
                error.kind == ErrorKind::NotFound || error.message.contains("request cannot");
            assert!(!is_stale, "{seed}: {error}");
        }
        for edge in [0, u32::MAX.into(), u64::MAX] {
            for error in variants(&request, edge).iter().filter_map(|request| send(request).err()) {
                assert!(!error.message.is_empty(), "{seed}");
            }
        }
    }
}
