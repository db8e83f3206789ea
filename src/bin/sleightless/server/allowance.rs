//! Limits on how often something may be done.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

/// How many devices are remembered. While that many are in debt, a new one is refused.
const MOST_DEVICES: usize = 10_000;

/// So many at once, and then one every so often.
#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: u32,
    pub every: Duration,
}

/// What one sender has used, kept as the moment at which it will all have been earned back.
#[derive(Clone, Copy, Default)]
pub struct Allowance(Option<Instant>);

impl Allowance {
    fn debt(self, now: Instant) -> Duration {
        self.0.map_or(Duration::ZERO, |clear| clear.saturating_duration_since(now))
    }

    fn has_some(self, rate: Rate, now: Instant) -> bool {
        self.debt(now) + rate.every <= rate.every * rate.burst
    }

    /// Uses one, if there is one left.
    pub fn spend(&mut self, rate: Rate, now: Instant) -> bool {
        let allowed = self.has_some(rate, now);
        if allowed {
            self.0 = Some(now + self.debt(now) + rate.every);
        }
        allowed
    }
}

/// An allowance for each device.
pub struct Allowances {
    rate: Rate,
    devices: HashMap<IpAddr, Allowance>,
}

impl Allowances {
    pub fn new(rate: Rate) -> Self {
        Self { rate, devices: HashMap::new() }
    }

    pub fn has_some(&mut self, device: IpAddr, now: Instant) -> bool {
        if self.devices.len() >= MOST_DEVICES {
            self.devices.retain(|_, used| !used.debt(now).is_zero());
        }
        match self.devices.get(&device) {
            Some(used) => used.has_some(self.rate, now),
            None => self.devices.len() < MOST_DEVICES,
        }
    }

    pub fn spend(&mut self, device: IpAddr, now: Instant) -> bool {
        self.has_some(device, now) && self.devices.entry(device).or_default().spend(self.rate, now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_earned_back_slowly_and_by_each_device_apart() {
        let (every, now) = (Duration::from_secs(5), Instant::now());
        let mut allowances = Allowances::new(Rate { burst: 3, every });
        let mut spent = |device: u8, at| {
            (0..9).filter(|_| allowances.spend([10, 0, 0, device].into(), at)).count()
        };
        assert_eq!(spent(1, now), 3);
        assert_eq!(spent(2, now), 3);
        assert_eq!(spent(1, now + every), 1);
        assert_eq!(spent(1, now + every * 100), 3);
    }
}
