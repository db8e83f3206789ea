//! What the rest of a trick can still use, and tables packed with nothing else.

mod ahead;
mod classes;
mod flow;
mod pack;

pub(crate) use {ahead::*, pack::*};
