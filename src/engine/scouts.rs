//! Using every core on a very wide fork. Scouts run ahead and report which ways simply win. The
//! explorer follows all others itself, in order, so no result depends on the threads.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::Table;
use super::fork::Fork;
use super::walk::{End, Pause, Walker};
use crate::language::Value;

/// The ways that one thread takes at a time.
const SHARE: usize = 512;
/// All turn back once one has done this much work, so that the explorer can soon look at its watch.
const STAMINA: u64 = 2_000_000;

pub(super) struct Scouts {
    wanted: bool,
    /// For the coming ways, last first: the work that each took, if it simply wins.
    reports: Vec<Option<u64>>,
    reported_a_win: bool,
}

impl Scouts {
    pub(super) const WORTH_IT: u128 = 20_000;

    pub(super) fn new(wanted: bool) -> Self {
        Self {
            wanted: wanted && cfg!(feature = "threads"),
            reports: Vec::new(),
            reported_a_win: false,
        }
    }

    /// The work that it took, if the way at which `fork` stands can be skipped. Ask once for each way.
    pub(super) fn won(&mut self, walker: &Walker, table: &Table, fork: &Fork) -> Option<u64> {
        if self.wanted && self.reports.is_empty() {
            self.send(walker, table, fork);
        }
        self.reports.pop()?.filter(|_| std::mem::replace(&mut self.reported_a_win, true))
    }

    fn send(&mut self, walker: &Walker, table: &Table, fork: &Fork) {
        let next_share = |fork: &Fork| {
            let mut fork = fork.clone();
            (0..SHARE).all(|_| fork.advance()).then_some(fork)
        };
        let shares: Vec<Fork> =
            std::iter::successors(Some(fork.clone()), next_share).take(64).collect();
        let tired = AtomicBool::new(false);
        self.reports =
            crate::threads::map(shares, |fork| scout(walker.twin(), table, fork, &tired)).concat();
        self.reports.reverse();
        self.wanted = 2 * self.reports.iter().flatten().count() > self.reports.len();
    }
}

fn scout(
    mut walker: Walker,
    table: &Table,
    mut fork: Fork,
    tired: &AtomicBool,
) -> Vec<Option<u64>> {
    let (mut reports, mut child, mut effort) = (vec![None; SHARE], Table::default(), 0);
    for report in reports.iter_mut().take_while(|_| !tired.load(Relaxed)) {
        child.copy_from(table);
        let won = matches!(walker.walk(&mut child, Some(&fork)), Pause::End(End::Won));
        *report = (won && child.secret == Value::Nothing).then(|| walker.effort());
        effort += walker.effort();
        if effort > STAMINA {
            tired.store(true, Relaxed);
        }
        if !fork.advance() {
            break;
        }
    }
    reports
}
