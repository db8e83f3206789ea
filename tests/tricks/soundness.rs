//! Programs that catch unsound provers.

use sleightless::api::Trick;

use crate::language::check_file;
use crate::{outcome, request};

#[test]
fn both_engines_pass_every_trap() {
    check_file(include_str!("language/soundness.cases"));
}

#[test]
fn endless_shuffling_of_a_real_deck_ends() {
    let mut request = request(&Trick::from_source(
        "piles d = new_deck\nspectator { repeat any { shuffle d } }\nexpect size(d) == 52",
    ));
    assert_eq!(outcome(&request), "holds");
    request.no_reduce = true;
    assert_eq!(outcome(&request), "unknown");
}
