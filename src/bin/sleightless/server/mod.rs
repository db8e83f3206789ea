//! The server behind the page.

mod budget;
mod commands;
mod files;
mod guard;
mod jobs;
mod listen;
mod refusal;

use std::sync::Arc;
use std::time::Duration;

use axum::extract::DefaultBodyLimit;
use axum::{Router, middleware};
use clap::{Args, Subcommand};
use sleightless::api::Error;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{DefaultPredicate, NotForContentType, Predicate};

use crate::terminal::{Answer, DIM, Outcome, Terminal, WARN, paint};
use guard::Hosts;
use jobs::Jobs;

/// The largest request that is read.
const MOST_BYTES: usize = 1 << 20;

#[derive(Subcommand)]
pub enum Command {
    /// Show everything in your browser: tricks, lessons and the workshop
    #[command(after_help = "\
Examples:
  sleightless serve --open
  sleightless serve --port 8000 --timeout 300")]
    Serve(Serve),
}

#[derive(Args)]
pub struct Serve {
    /// The port to listen on; 0 picks a free one. A browser keeps your work apart for each port
    #[arg(long, value_name = "N", default_value_t = 5252)]
    port: u16,
    /// Open the page in your browser
    #[arg(long)]
    open: bool,
    /// Give up on any one request after this many seconds
    #[arg(long, value_name = "SECONDS", default_value_t = 60)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=86_400))]
    timeout: u64,
}

pub fn run(Command::Serve(options): Command, terminal: &Terminal) -> Outcome {
    let runtime = tokio::runtime::Runtime::new().map_err(cannot_serve)?;
    runtime.block_on(serve(&options, terminal))
}

async fn serve(options: &Serve, terminal: &Terminal) -> Outcome {
    let listener = listen::bind(options.port).await?;
    let port = listener.local_addr().map_err(cannot_serve)?.port();
    let address = listen::address(port);
    terminal.report(&serde_json::json!({ "address": address }), |_| address.clone());
    terminal.note(&paint(DIM, "Open this address in a browser. Ctrl-C stops the server."));
    if options.open && open::that_detached(&address).is_err() {
        terminal.note(&paint(WARN, "No browser could be started, so copy the address into one."));
    }
    let jobs = Jobs::new(Duration::from_secs(options.timeout));
    let routes = guarded(commands::routes(jobs), Hosts::loopback(port));
    axum::serve(listen::promptly(listener), routes).await.map_err(cannot_serve)?;
    Ok(Answer::Yes)
}

/// Adds the page's files to `routes`, and puts the guards round them all.
fn guarded(routes: Router, hosts: Hosts) -> Router {
    let worth_compressing = DefaultPredicate::new().and(NotForContentType::const_new("font/"));
    routes
        .fallback(files::serve)
        .layer(DefaultBodyLimit::max(MOST_BYTES))
        .layer(middleware::from_fn_with_state(Arc::new(hosts), guard::admit))
        .layer(middleware::map_response(guard::protect))
        .layer(CompressionLayer::new().compress_when(worth_compressing))
}

fn cannot_serve(cause: std::io::Error) -> Error {
    Error::input(format!("the server cannot run: {cause}"))
}
