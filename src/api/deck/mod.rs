//! Real stacks and shuffles.

use super::command::Command;

pub(super) const COMMANDS: &[Command] = &[];
