//! Calling any command by name, with JSON in and out.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Error, ErrorKind, Watch};
use crate::words::nearest;

/// A command's name, and how to run it on a JSON request.
pub(super) type Command = (&'static str, fn(&[u8], &dyn Watch) -> Result<Value, Error>);

const FAMILIES: &[&[Command]] = &[
    super::tricks::COMMANDS,
    super::print::COMMANDS,
    super::lessons::COMMANDS,
    super::invent::COMMANDS,
    super::deck::COMMANDS,
];

/// Runs the command called `name`, such as `prove` or `sums/check`, on a request written in JSON.
pub fn call(name: &str, request: &[u8], watch: &dyn Watch) -> Result<Value, Error> {
    let commands = || FAMILIES.iter().copied().flatten();
    let Some((_, run)) = commands().find(|command| command.0 == name) else {
        let error = Error::new(ErrorKind::NotFound, format!("there is no command called `{name}`"));
        return Err(error.did_you_mean(nearest(name, commands().map(|command| command.0))));
    };
    run(request, watch)
}

/// Reads a request, answers it and writes the response.
pub(super) fn json<Request: DeserializeOwned, Response: Serialize>(
    request: &[u8],
    answer: impl FnOnce(&Request) -> Result<Response, Error>,
) -> Result<Value, Error> {
    let request = if request.trim_ascii().is_empty() { b"{}" } else { request };
    let request = serde_json::from_slice(request)
        .map_err(|cause| Error::input(format!("the request cannot be read: {cause}")))?;
    serde_json::to_value(answer(&request)?).map_err(|cause| Error::input(cause.to_string()))
}
