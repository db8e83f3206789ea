//! `invent --all`: solutions go out as they are found, so there may be any number.

use std::fmt::Write;

use sleightless::api::{self, Error, InventRequest, Invention};

use super::words;
use crate::terminal::{Stopwatch, Terminal};

const BUFFER_BYTES: usize = 1 << 16;
const OPENING: &str = "{\"solutions\":[";

pub fn list(
    request: &InventRequest,
    watch: Stopwatch,
    terminal: &Terminal,
) -> Result<Invention, Error> {
    let (mut buffer, mut listed) = (String::new(), 0_u64);
    let invention = api::invent_each(request, &watch, |solution| {
        if terminal.json {
            buffer.push_str(if listed == 0 { OPENING } else { "," });
            buffer.push_str(&serde_json::to_string(solution).unwrap_or_default());
        } else {
            let _ = writeln!(buffer, "{solution}");
        }
        listed += 1;
        // The first few may be slow to come, and should not be kept waiting.
        if buffer.len() > BUFFER_BYTES || (listed <= 100 && !terminal.json) {
            watch.aside(|| terminal.raw(&buffer));
            buffer.clear();
        }
        true
    })?;
    drop(watch);
    if terminal.json {
        let mut rest = serde_json::json!(invention);
        rest.as_object_mut().and_then(|fields| fields.shift_remove("solutions"));
        let opening = if listed == 0 { OPENING } else { "" };
        terminal.raw(&format!("{opening}{buffer}],{}\n", &rest.to_string()[1..]));
    } else {
        terminal.raw(&buffer);
        terminal.note(&words::verdict(&invention));
    }
    Ok(invention)
}
