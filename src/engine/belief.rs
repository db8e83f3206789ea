//! The tables that fit everything that the performer has learned so far.

use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::explore::{Explorer, Goal, Ledger, Trail};
use super::table::Rounds;
use super::walk::{Aim, End, Walker};
use super::weight::Weight;
use super::{Clue, Limits, Plan, Table};
use crate::language::Value;
use crate::watch::Watch;

/// Small enough that a person with cards in hand is never kept waiting.
const TABLES: u64 = 300_000;
const BYTES: u64 = 100 << 20;

/// A table, and the clues that it has given but the performer has yet to take in.
#[derive(PartialEq, Eq, Hash)]
struct Suspect {
    at: usize,
    rounds: Rounds,
    packed: Vec<u8>,
    clues: Vec<Clue>,
}

pub(crate) struct Belief<'a> {
    plan: &'a Plan,
    watch: &'a dyn Watch,
    /// None, once there were too many to keep.
    suspects: Option<Vec<Suspect>>,
    started: bool,
    tables_left: u64,
}

struct Listener<'a> {
    plan: &'a Plan,
    suspects: IndexSet<Suspect, FxBuildHasher>,
    bytes: usize,
    complete: bool,
}

impl Goal for Listener<'_> {
    fn ended(&mut self, end: End, table: &Table, _: &dyn Fn() -> Weight, _: Trail) -> bool {
        self.complete &= !matches!(end, End::Endless);
        if let End::Heard(clues) = end {
            let mut packed = Vec::new();
            table.pack(self.plan.outlook().ahead(table.at), &mut packed);
            self.bytes +=
                300 + packed.len() + 16 * clues.iter().map(|clue| clue.value.bulk()).sum::<usize>();
            self.suspects.insert(Suspect {
                at: table.at,
                rounds: table.rounds.clone(),
                packed,
                clues,
            });
        }
        self.complete
    }

    fn bytes(&self) -> usize {
        self.bytes
    }
}

impl<'a> Belief<'a> {
    pub(crate) fn new(plan: &'a Plan, watch: &'a dyn Watch) -> Self {
        Self { plan, watch, suspects: Some(Vec::new()), started: false, tables_left: TABLES }
    }

    /// Every value that step `at` can give next, in order, unless the tables are too many to keep.
    /// With a `pile`, it is that pile's size. A bare `reveal` gives its secret.
    pub(crate) fn possible(&mut self, at: usize, pile: Option<usize>) -> Option<Vec<Value>> {
        loop {
            let suspects = self.suspects.as_ref()?;
            let clues = suspects
                .iter()
                .flat_map(|suspect| &suspect.clues)
                .filter(|clue| (clue.at, clue.pile) == (at, pile));
            let values = clues.map(|clue| &clue.value).sorted().dedup().cloned().collect_vec();
            if !values.is_empty() || (self.started && suspects.is_empty()) {
                return Some(values);
            }
            // The performer had no need to ask about the clues in between.
            self.listen();
        }
    }

    pub(crate) fn learn(&mut self, clue: &Clue) {
        self.possible(clue.at, clue.pile);
        if let Some(suspects) = &mut self.suspects {
            suspects.retain_mut(|suspect| {
                suspect.clues.extract_if(.., |given| given == clue).count() > 0
            });
        }
    }

    /// Whether every answer so far was checked against every table.
    pub(crate) fn is_complete(&self) -> bool {
        self.suspects.is_some()
    }

    fn listen(&mut self) {
        let plan = self.plan;
        let unpacked = self.suspects.take().into_iter().flatten().map(|suspect| {
            let mut table = Table { at: suspect.at, rounds: suspect.rounds, ..plan.start.clone() };
            table.unpack(plan.outlook().ahead(table.at), &suspect.packed);
            table
        });
        let first = (!std::mem::replace(&mut self.started, true)).then(|| plan.start.clone());
        let mut listener =
            Listener { plan, suspects: IndexSet::default(), bytes: 0, complete: true };
        let mut ledger = Ledger::new(
            plan.program.code.len(),
            Limits { tables: self.tables_left, bytes: BYTES },
            self.watch,
        );
        let explored = Explorer::new(Walker::new(plan, Aim::Listen, true), &mut ledger)
            .explore(unpacked.chain(first), &mut listener);
        self.tables_left = self.tables_left.saturating_sub(ledger.tables);
        self.suspects = (explored.is_ok() && listener.complete)
            .then(|| listener.suspects.into_iter().collect());
    }
}
