//! What the fuzz targets share.

use std::sync::atomic::{AtomicU32, Ordering};

use sleightless::api::{Progress, Watch};

/// Numbers at the edges of the limits and of the integer types.
pub const EDGES: &[i64] = &[
    0,
    1,
    2,
    3,
    13,
    52,
    53,
    63,
    64,
    65,
    255,
    256,
    1000,
    10_000,
    65_535,
    65_536,
    100_000,
    u32::MAX as i64,
    1 << 32,
    i64::MAX,
    -1,
    -i64::MAX,
];

/// A watch that stops the job after a few looks.
pub fn impatient() -> impl Watch {
    let looks = AtomicU32::new(0);
    move |_: Progress| looks.fetch_add(1, Ordering::Relaxed) < 4
}

/// The dice of a mutation, which libFuzzer seeds.
pub struct Dice(pub u32);

impl Dice {
    /// A number below `sides`.
    pub fn roll(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.0 >> 8) as usize % sides.max(1)
    }

    /// One of the [`EDGES`].
    pub fn edge(&mut self) -> i64 {
        EDGES[self.roll(EDGES.len())]
    }
}

/// Puts a mutant in libFuzzer's buffer, as far as it fits, and gives its size.
pub fn hand_back(mutant: &str, buffer: &mut [u8], most: usize) -> usize {
    let size = mutant.len().min(most).min(buffer.len());
    buffer[..size].copy_from_slice(&mutant.as_bytes()[..size]);
    size
}
