//! The library as a WebAssembly module. Only UTF-8 crosses the border, and `engine.js` is the
//! other side of it.

use std::hint::black_box;

use serde_json::{Value, json};
use sleightless::api::{Error, Progress, call};
use sleightless::words::learn;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Writes the command's name and then its request, whose lengths were given to [`answer`].
    fn read(into: *mut u8);
    /// A `total` below zero is unknown.
    fn carry_on(unit: *const u8, length: usize, done: f64, total: f64) -> bool;
    fn reply(json: *const u8, length: usize);
}

/// Keeps some memory in hand. Left alone, the allocator grows it a page at a time, and each of those
/// can cost the browser a whole garbage collection. What is not yet touched costs nothing.
fn grow_ahead() {
    let mut spare = Vec::<u8>::new();
    // At the ceiling there is none to spare, and the work may still fit.
    let _ = spare.try_reserve_exact(8 << 20);
    black_box(spare);
}

/// Takes in a language, as `[tag, {path: text}]`.
fn teach(language: &[u8]) -> Result<Value, Error> {
    let (tag, files) =
        serde_json::from_slice(language).map_err(|cause| Error::input(cause.to_string()))?;
    learn(tag, files);
    Ok(Value::Null)
}

/// Runs one command, and replies with `{"report": …}` or `{"error": …}`.
#[unsafe(no_mangle)]
pub extern "C" fn answer(name_length: usize, request_length: usize) {
    let mut asked = vec![0; name_length + request_length];
    // SAFETY: the page writes exactly as many bytes as it has announced.
    unsafe { read(asked.as_mut_ptr()) };
    let (name, request) = asked.split_at(name_length);

    let watch = |Progress { unit, done, total, .. }: Progress| {
        grow_ahead();
        let total = total.map_or(-1.0, |total| total as f64);
        // SAFETY: the page only reads the text, and only until it returns.
        unsafe { carry_on(unit.as_ptr(), unit.len(), done as f64, total) }
    };
    let outcome = match name {
        b"learn" => teach(request),
        _ => call(&String::from_utf8_lossy(name), request, &watch),
    };
    let news = match outcome {
        Ok(report) => Value::from_iter([("report", report)]),
        Err(error) => json!({ "error": error }),
    };
    let news = news.to_string();
    // SAFETY: as above.
    unsafe { reply(news.as_ptr(), news.len()) };
}
