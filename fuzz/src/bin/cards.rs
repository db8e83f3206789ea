//! Any bytes as a file of cards.

#![no_main]

use libfuzzer_sys::fuzz_target;
use sleightless::cards::{Card, Rank, Suit, audit, decode, read_cards, read_packet};

fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    let _ = (text.parse::<Card>(), text.parse::<Rank>(), text.parse::<Suit>());
    for read in [read_cards, read_packet] {
        match read(&text) {
            Ok(cards) => {
                audit(&cards, &Card::new_deck());
                let written: Vec<String> = cards.iter().map(Card::to_string).collect();
                assert_eq!(read(&written.join(", ")), Ok(cards), "what is written reads back");
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
});
