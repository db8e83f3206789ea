//! The mathematics of the founding tricks, through the API and the program.

mod algebra;
mod commands;
mod drill;
mod hummer;
mod search;
mod sums;
mod tally;

use serde_json::Value;
use sleightless::api::{Unwatched, call};

/// The response to a request that must succeed.
fn ask(command: &str, request: Value) -> Value {
    call(command, request.to_string().as_bytes(), &Unwatched).unwrap()
}

/// The message for a request that must be refused.
fn refusal(command: &str, request: Value) -> String {
    call(command, request.to_string().as_bytes(), &Unwatched).unwrap_err().message
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// One field of every item of a list.
fn each(items: &Value, field: &str) -> Value {
    list(items).iter().map(|item| item[field].clone()).collect()
}
