//! The lessons behind the founding tricks.

use super::command::Command;

pub(super) const COMMANDS: &[Command] = &[];
