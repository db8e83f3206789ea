//! The last card for a whole class: rooms, their rounds, and the routes that reach them.
//!
//! A teacher and each pupil hold a secret token. Every change to a room is answered with the
//! sender's own view of it, and is streamed to everyone else as theirs.

mod hall;
mod invitation;
mod live;
mod nickname;
mod results;
mod room;
mod round;
mod routes;
mod secrets;
mod settings;
mod views;

pub use invitation::join_addresses;
pub use routes::routes;

use axum::http::StatusCode;

use super::refusal::Refusal;

/// The request is sound, but the room is not in a state to allow it.
fn not_now(message: impl Into<String>) -> Refusal {
    Refusal::new(StatusCode::CONFLICT, message)
}
