//! Sleightless performs, teaches, proves and invents mathematical card tricks.

pub mod api;
pub mod cards;
mod chance;
mod engine;
mod invent;
mod language;
mod lessons;
pub mod math;
mod stage;
mod threads;
mod watch;
mod words;
