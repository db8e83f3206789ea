//! Cribs and handouts, written out for printing.

use super::command::Command;

pub(super) const COMMANDS: &[Command] = &[];
