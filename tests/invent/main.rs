//! `invent`: published figures, brute force as a second route, and the command.

mod brute;
mod command;
mod figures;

use serde_json::{Value, json};
use sleightless::api::{self, Unwatched};

fn invent(request: Value) -> Value {
    api::call("invent", request.to_string().as_bytes(), &Unwatched)
        .unwrap_or_else(|error| panic!("{error}\n{request:#}"))
}

fn holds(source: &str) -> bool {
    let request = json!({ "trick": { "source": source } });
    match api::call("prove", request.to_string().as_bytes(), &Unwatched) {
        Ok(proof) => {
            assert_ne!(proof["verdict"], "unknown", "{source}");
            proof["verdict"] == "holds"
        }
        Err(error) => {
            assert!(error.message.contains("no run survives"), "{error}\n{source}");
            false
        }
    }
}
