//! Stacks, shuffles and the paths between them, through the API and the program.

mod commands;
mod order;
mod path;
mod show;

use serde_json::{Value, json};
use sleightless::api::{Unwatched, call};

fn answer(job: &str, request: Value) -> Result<Value, String> {
    let response = call(&format!("deck/{job}"), request.to_string().as_bytes(), &Unwatched);
    response.map_err(|error| error.message)
}

fn words(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect()
}

/// The stack after the moves, as text.
fn after(stack: &str, moves: &str) -> String {
    let moves = Some(moves).filter(|moves| !moves.is_empty());
    words(&answer("show", json!({"stack": stack, "moves": moves})).unwrap()["cards"]).join(" ")
}

/// Number cards, which start above the king.
fn numbered(size: usize) -> String {
    (101..=100 + size).map(|number| number.to_string()).collect::<Vec<_>>().join(" ")
}
