//! The card reader, and the commands that work on any trick.

mod notation;
