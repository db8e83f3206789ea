//! The tables at which runs stop, at a menu or at the end, each known by a number.

use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Meter;
use super::runner::{ENTRY_BYTES, Rest, Runner};
use crate::engine::{Plan, Stopped, Table};
use crate::language::Value;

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
    /// A menu's step, and a table packed there.
    tables: IndexSet<(usize, Box<[u8]>), FxBuildHasher>,
    /// What the performer had learned, and the secret of the bare `reveal`.
    endings: IndexSet<(Vec<u8>, Value), FxBuildHasher>,
    known: FxHashMap<(u32, u32), Reach>,
}

impl<'a> Stops<'a> {
    pub(crate) fn new(plan: &'a Plan, meter: &'a Meter<'a>) -> Self {
        let (tables, endings, known) = Default::default();
        Self { plan, runner: Runner::new(plan, &[], meter), tables, endings, known }
    }

    /// Pays for the caller's own work, and for `bytes` more of its memory.
    pub(crate) fn charge(&mut self, effort: usize, bytes: usize) -> Result<(), Stopped> {
        self.runner.bytes += bytes;
        self.runner.charge(effort as u64, 0)
    }

    /// From the start of the trick.
    pub(crate) fn opening(&mut self) -> Result<Reach, Stopped> {
        self.follow(self.plan.start.clone())
    }

    /// From a table at a menu, going on at `step`.
    pub(crate) fn after(&mut self, stop: u32, step: usize) -> Result<Reach, Stopped> {
        if let Some(reach) = self.known.get(&(stop, step as u32)) {
            return Ok(reach.clone());
        }
        let (mut table, (menu, packed)) = (self.plan.start.clone(), &self.tables[stop as usize]);
        table.unpack(self.plan.outlook().ahead(*menu), packed);
        table.at = step;
        let reach = self.follow(table)?;
        self.runner.bytes += ENTRY_BYTES + 4 * reach.stops.len();
        self.known.insert((stop, step as u32), reach.clone());
        Ok(reach)
    }

    fn follow(&mut self, table: Table) -> Result<Reach, Stopped> {
        let Self { plan, runner, tables, endings, .. } = self;
        let (mut stops, mut lost, mut packed) = (rustc_hash::FxHashSet::default(), false, vec![]);
        runner.spread(table, |rest, table, bytes| {
            let (size, (stop, new)) = match rest {
                Rest::AtMenu => {
                    table.pack(plan.outlook().ahead(table.at), &mut packed);
                    (packed.len(), tables.insert_full((table.at, packed.as_slice().into())))
                }
                Rest::Won if table.secret == Value::Nothing => {
                    (0, endings.insert_full(Default::default()))
                }
                Rest::Won => (
                    table.heard.len() + 100 + 16 * table.secret.items().len(),
                    endings.insert_full((table.heard, table.secret)),
                ),
                Rest::Lost | Rest::Wants(_) => {
                    lost = true;
                    return plan.odds.is_some();
                }
            };
            *bytes += if new { ENTRY_BYTES + size } else { 0 };
            stops.insert(stop as u32);
            true
        })?;
        runner.forget(0);
        let mut stops: Vec<u32> = stops.into_iter().collect();
        stops.sort_unstable();
        Ok(Reach { stops: stops.into(), lost })
    }

    /// Whether a trick holds that ends in just these ways, each listed once.
    pub(crate) fn win(&self, endings: &[u32]) -> bool {
        let mut heard = rustc_hash::FxHashSet::default();
        let mut sure = endings.iter().map(|ending| &self.endings[*ending as usize]);
        !endings.is_empty()
            && sure.all(|(clues, secret)| *secret == Value::Nothing || heard.insert(clues))
    }
}
