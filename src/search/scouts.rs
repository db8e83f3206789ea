//! Using every core on a very wide fork. Scouts run ahead and report which ways simply win. The
//! explorer follows all others itself, in order, so no result depends on the threads.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::fork::Fork;
use super::walk::{End, Pause, Walker};
use crate::machine::Table;

/// A fork with fewer ways than this is not worth their while.
const WIDE: u64 = 20_000;
/// The ways that one thread takes at a time.
const SHARE: usize = 512;
/// All turn back once one has done this much work, so that the explorer can soon look at its watch.
const STAMINA: u64 = 2_000_000;

#[derive(Default)]
pub(super) struct Scouts {
    wanted: bool,
    /// For the coming ways, last first: the work that each took, if it simply wins.
    reports: Vec<Option<u64>>,
    reported_a_win: bool,
}

impl Scouts {
    pub(super) fn new(ways: u64, skips_wins: bool) -> Self {
        Self { wanted: cfg!(feature = "threads") && ways >= WIDE && skips_wins, ..Self::default() }
    }

    /// The work that it took, if the way at which `fork` stands can be skipped. Ask once for each way.
    #[inline]
    pub(super) fn won(&mut self, walker: &mut Walker, table: &Table, fork: &Fork) -> Option<u64> {
        if self.wanted && self.reports.is_empty() {
            self.send(walker, table, fork);
        }
        self.reports.pop()?.filter(|_| std::mem::replace(&mut self.reported_a_win, true))
    }

    fn send(&mut self, walker: &mut Walker, table: &Table, fork: &Fork) {
        let next_share = |fork: &Fork| {
            let mut fork = fork.clone();
            (0..SHARE).all(|_| fork.advance()).then_some(fork)
        };
        let shares = std::iter::successors(Some(fork.clone()), next_share).take(64).collect();
        let tired = AtomicBool::new(false);
        let scout = |mut fork: Fork| {
            let (mut twin, mut child) = (walker.twin(), table.clone());
            let (mut reports, mut effort) = (vec![None; SHARE], 0);
            for report in reports.iter_mut().take_while(|_| !tired.load(Relaxed)) {
                child.copy_from(table);
                let won = matches!(twin.walk(&mut child, Some(&fork)), Pause::End(End::Won));
                *report = (won && child.secret.is_empty()).then(|| twin.effort(table));
                effort += twin.effort(table);
                if effort > STAMINA {
                    tired.store(true, Relaxed);
                }
                if !fork.advance() {
                    break;
                }
            }
            (reports, twin.stepper.scratch.reached)
        };
        for (reports, reached) in crate::threads::map(shares, scout) {
            self.reports.extend(reports);
            let own = walker.stepper.scratch.reached.iter_mut();
            own.zip(reached).for_each(|(own, more)| *own |= more);
        }
        self.reports.reverse();
        self.wanted = 2 * self.reports.iter().flatten().count() > self.reports.len();
    }
}
