//! The real server, over real connections.
#![cfg(feature = "cli")]

mod class;
mod commands;
mod files;
mod guards;
mod room;
mod server;
mod visitors;
