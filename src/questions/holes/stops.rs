//! The tables at which runs stop, at a menu or at the end, each known by a number.

use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::meter::Meter;
use super::runner::{ENTRY_BYTES, Runner, stopped};
use crate::machine::Plan;
use crate::narrow::narrow;
use crate::search::{End, Stopped, Walker};

/// Where the runs from one table stop next.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Reach {
    /// Rising. After the last menu they are endings, for [`Stops::win`].
    pub stops: Arc<[u32]>,
    /// Some run goes wrong. Unless the trick is a bet, `stops` is then left unfinished.
    pub lost: bool,
}

pub(crate) struct Stops<'a> {
    plan: &'a Plan,
    runner: Runner<'a>,
    packer: Walker<'a>,
    /// A menu's instruction, and a table packed there.
    tables: IndexSet<(usize, Box<[u8]>), FxBuildHasher>,
    /// What the performer had learned, and the secret of the bare `reveal`.
    endings: IndexSet<(Vec<u8>, Vec<u8>), FxBuildHasher>,
    known: FxHashMap<(u32, u32), Reach>,
}

impl<'a> Stops<'a> {
    pub(crate) fn new(plan: &'a Plan, meter: &'a Meter<'a>) -> Self {
        let (tables, endings, known) = Default::default();
        let runner = Runner::new(plan, 0, meter);
        Self { plan, packer: runner.dive.walker.twin(), runner, tables, endings, known }
    }

    /// Pays for the caller's own work, and for `bytes` more of its memory.
    pub(crate) fn charge(&mut self, effort: usize, bytes: usize) -> Result<(), Stopped> {
        self.runner.dive.ledger.bytes += bytes;
        self.runner.dive.ledger.count(0, 1 + effort as u64 / 100, effort as u64, 0).map_err(stopped)
    }

    /// From the start of the trick.
    pub(crate) fn opening(&mut self) -> Result<Reach, Stopped> {
        self.runner.dive.table = self.packer.start();
        self.follow()
    }

    /// From a table at a menu, going on at `step`.
    pub(crate) fn after(&mut self, stop: u32, step: usize) -> Result<Reach, Stopped> {
        if let Some(reach) = self.known.get(&(stop, narrow(step))) {
            return Ok(reach.clone());
        }
        let (table, (menu, packed)) = (&mut self.runner.dive.table, &self.tables[stop as usize]);
        self.packer.unpack(table, *menu, packed);
        (table.at, table.pc) = (step, self.plan.quick().entry(step));
        let reach = self.follow()?;
        self.runner.dive.ledger.bytes += ENTRY_BYTES + 4 * reach.stops.len();
        self.known.insert((stop, narrow(step)), reach.clone());
        Ok(reach)
    }

    fn follow(&mut self) -> Result<Reach, Stopped> {
        let Self { plan, runner, packer, tables, endings, .. } = self;
        let (mut stops, mut lost) = (rustc_hash::FxHashSet::default(), false);
        runner.spread(&mut |end, table, bytes| {
            let (size, (stop, new)) = match end {
                End::AtMenu => {
                    let packed = packer.pack(table);
                    (packed.len(), tables.insert_full((table.pc, packed.into())))
                }
                End::Won => {
                    let ending = (table.clues_for_secret().to_vec(), table.secret.clone());
                    (ending.0.len() + ending.1.len(), endings.insert_full(ending))
                }
                _ => {
                    lost = true;
                    return plan.odds.is_some();
                }
            };
            *bytes += if new { ENTRY_BYTES + size } else { 0 };
            stops.insert(narrow(stop));
            true
        })?;
        runner.dive.forget(0);
        let mut stops: Vec<u32> = stops.into_iter().collect();
        stops.sort_unstable();
        Ok(Reach { stops: stops.into(), lost })
    }

    /// Whether a trick holds that ends in just these ways, each listed once.
    pub(crate) fn win(&self, endings: &[u32]) -> bool {
        let mut heard = rustc_hash::FxHashSet::default();
        let mut sure = endings.iter().map(|ending| &self.endings[*ending as usize]);
        !endings.is_empty() && sure.all(|(clues, secret)| secret.is_empty() || heard.insert(clues))
    }
}
