//! The real server, over real connections.
#![cfg(feature = "cli")]

mod commands;
mod files;
mod guards;
mod server;
