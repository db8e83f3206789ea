//! Luck from outside, which the library never reads.

/// The seed asked for, or a fresh one that is short enough to note down.
pub fn seed_or_fresh(seed: Option<u64>) -> u64 {
    let clock = || jiff::Timestamp::now().subsec_nanosecond().unsigned_abs().into();
    seed.unwrap_or_else(|| getrandom::u64().unwrap_or_else(|_| clock()) % 1_000_000_000)
}
