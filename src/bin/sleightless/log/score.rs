//! Accuracy and speed over some rounds.

use serde::ser::{Serialize, SerializeMap, Serializer};

#[derive(Default)]
pub struct Score {
    pub right: usize,
    times: Vec<u64>,
}

impl Score {
    pub fn add(&mut self, right: bool, ms: u64) {
        self.right += usize::from(right);
        self.times.push(ms);
    }

    pub fn rounds(&self) -> usize {
        self.times.len()
    }

    /// Rounded down, so that 100 means no miss.
    pub fn percent(&self) -> usize {
        100 * self.right / self.rounds().max(1)
    }

    /// The median, which one cup of tea does not spoil.
    pub fn median_ms(&self) -> Option<u64> {
        let mut times = self.times.clone();
        times.sort_unstable();
        let low = times[times.len().checked_sub(1)? / 2];
        Some(low.midpoint(times[times.len() / 2]))
    }
}

impl Serialize for Score {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(Some(3))?;
        fields.serialize_entry("rounds", &self.rounds())?;
        fields.serialize_entry("right", &self.right)?;
        fields.serialize_entry("median_ms", &self.median_ms())?;
        fields.end()
    }
}

/// "2.4 s".
pub fn seconds(ms: u64) -> String {
    format!("{:.1} s", ms as f64 / 1000.0)
}
