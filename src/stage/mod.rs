//! A trick with a person in it: performing, playing and practising.

mod view;

pub use view::*;
