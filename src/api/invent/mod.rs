//! Filling the holes of a trick.

use super::command::Command;

pub(super) const COMMANDS: &[Command] = &[];
