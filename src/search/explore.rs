//! Following every run at once. Tables wait at each fork until all that could join them have
//! arrived; equal ones merge, and `repeat any` stops at a fixed point.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};
use smallvec::SmallVec;

use super::budget::{Ledger, OrTrouble, Trail, Trouble};
use super::fork::Fork;
use super::returns::{Visits, solve};
use super::scouts::Scouts;
use super::walk::{End, Goal, Pause, Waiting, Walker};
use super::weight::{Weigh, Weight};
use crate::language::Loop;
use crate::machine::Table;
use crate::narrow::narrow;

/// When a table waits: rounds of `repeat any`, then each loop's start and round, then its own
/// instruction, and how often that has forked already. Every run only ever goes later.
type Moment = SmallVec<[u32; 9]>;

/// A table's entry in a map, with the map's slack and the allocator's.
const ENTRY_BYTES: usize = 200;
/// After so many rounds of a `while`, it is worth asking whether its tables come round again.
const PATIENCE: u32 = 24;

/// It ends early with trouble, or with none if the goal has called a halt.
type Going = Result<(), Option<Trouble>>;

/// Takes each table that a fork leads to.
type Onward<'o> = &'o mut dyn FnMut(&mut Explorer, Pause, &Fork, Trail) -> Going;

/// The tables of one `while`. Each is known by its instruction and its bytes with no count of rounds,
/// and kept with the count that it first had.
type Circuit = IndexMap<(usize, Box<[u8]>), (Box<[u8]>, Trail, Visits), FxBuildHasher>;

struct Explorer<'a, 'b> {
    walker: &'b mut Walker<'a>,
    ledger: &'b mut Ledger<'a>,
    goal: &'b mut dyn Goal,
    waiting: BTreeMap<Moment, Waiting>,
    /// The tables that have already been asked whether to go round again.
    asked: FxHashSet<(Moment, Box<[u8]>)>,
    /// The table that forks, the moment at which it waited, and the table that goes on from it.
    table: Table,
    moment: Moment,
    child: Table,
}

pub(crate) fn explore<'a>(
    walker: &mut Walker<'a>,
    ledger: &mut Ledger<'a>,
    starts: impl IntoIterator<Item = Table>,
    goal: &mut dyn Goal,
) -> OrTrouble {
    let (table, child, (waiting, asked)) = (walker.start(), walker.start(), Default::default());
    let moment = Moment::from_slice(&[0]);
    let mut explorer = Explorer { walker, ledger, goal, waiting, asked, table, moment, child };
    explorer.go(starts.into_iter()).or_else(|trouble| trouble.map_or(Ok(()), Err))
}

impl Explorer<'_, '_> {
    fn go(&mut self, starts: impl Iterator<Item = Table>) -> Going {
        for start in starts {
            self.child.copy_from(&start);
            let pause = self.walker.walk(&mut self.child, None);
            self.arrive(pause, false, &Weight::all, Trail::default())?;
            self.ledger.count(start.at, 1, self.walker.effort(&start), self.goal.bytes())?;
        }
        let has_chances = !self.walker.stepper.plan.repeats_freely();
        while let Some((moment, tables)) = self.waiting.pop_first() {
            let pc = moment[moment.len() - 2] as usize;
            // The moment has the rounds of the same loops, and these go from the innermost out.
            let rounds = moment[1..moment.len() - 2].rchunks(2).map(|nest| nest[1]);
            let loops = self.walker.stepper.code.nests(pc).zip(rounds);
            let long = loops.filter(|(nest, round)| nest.kind == Loop::While && *round >= PATIENCE);
            if let Some((nest, _)) = long.last().filter(|_| has_chances) {
                self.waiting.insert(moment, tables);
                self.go_round(nest.head)?;
                continue;
            }
            let freed = tables.iter().map(|(key, it)| ENTRY_BYTES + key.len() + it.0.bytes()).sum();
            if let Some((_, (_, trail))) = tables.first().filter(|_| self.walker.usual_forks > 0) {
                let later: usize = self.waiting.values().take(100).map(Waiting::len).sum();
                self.ledger.forecast(tables.len() + later, *trail, self.walker.usual_forks);
            }
            // Tables that have just been parted, at this very instruction, would be joined for ever.
            let may_join = self.walker.ahead(self.walker.stepper.code.step_of(pc)).coins
                && moment[moment.len() - 1] == 0;
            self.moment = moment;
            let join = self.walker.joins.filter(|_| may_join).unwrap_or(|tables| tables);
            for (packed, (weight, trail)) in join(tables) {
                self.walker.unpack(&mut self.table, pc, &packed);
                self.pass_on(trail, &weight, None)?;
            }
            self.ledger.bytes = self.ledger.bytes.saturating_sub(freed);
        }
        Ok(())
    }

    /// Shares the table's weight among all that its fork leads to, but for those that stay in the loop
    /// that starts at `head`.
    fn pass_on(&mut self, trail: Trail, weight: &Weight, head: Option<u32>) -> Going {
        let part = std::cell::OnceCell::new();
        self.spread(trail, &mut |explorer, pause, fork, trail| {
            if head.is_some_and(|head| explorer.stays_in(head, &pause)) {
                return Ok(());
            }
            let share = || fork.share(part.get_or_init(|| fork.part_of(weight)));
            explorer.arrive(pause, fork.goes_round_again(), &share, trail)
        })
    }

    /// Walks each way from the table.
    fn spread(&mut self, trail: Trail, onward: Onward) -> Going {
        let at = self.table.at;
        let mut fork = match self.walker.walk(&mut self.table, None) {
            Pause::Fork(question) => self.walker.fork(&self.table, question),
            _ => return Err(Some(Trouble::Misjudged { shown: None, at })),
        };
        let before = self.ledger.open(at, &fork, trail)?;
        let mut scouts = Scouts::new(fork.least_ways(), self.goal.skips_wins());
        for way in 0.. {
            let won = scouts.won(self.walker, &self.table, &fork);
            if won.is_none() {
                self.child.copy_from(&self.table);
                let pause = self.walker.walk(&mut self.child, Some(&fork));
                onward(self, pause, &fork, Trail { before, way })?;
            }
            let effort = won.unwrap_or_else(|| self.walker.effort(&self.table));
            self.ledger.count(at, 1, effort, self.goal.bytes())?;
            if !fork.advance() {
                break;
            }
        }
        Ok(())
    }

    /// Ends the child's run, or has it wait at its fork. It may have gone round `again`.
    fn arrive(&mut self, pause: Pause, again: bool, weight: Weigh, trail: Trail) -> Going {
        let table = &mut self.child;
        let question = match pause {
            Pause::Fork(question) => question,
            Pause::End(end) => {
                return end.report(self.goal, table, weight, trail)?.then_some(()).ok_or(None);
            }
        };
        self.walker.tidy(table, &question);
        let mut moment = Moment::from_slice(&[narrow(table.pc)]);
        for nest in self.walker.stepper.code.nests(table.pc) {
            moment.extend_from_slice(&[nest.round(&table.memory), nest.head]);
        }
        moment.push(self.moment[0] + u32::from(again));
        moment.reverse();
        let stuck = self.moment.split_last().filter(|(_, before)| *before == &moment[..]);
        moment.push(stuck.map_or(0, |(forks, _)| forks + 1));
        let (packed, mut weight) = (self.walker.pack(table), weight());
        if question.is_again() {
            self.goal.chance_is_lost();
            weight = Weight::none();
            if !self.asked.insert((moment[1..].into(), packed.into())) {
                return Ok(());
            }
            self.ledger.bytes += ENTRY_BYTES + packed.len();
        }
        let tables = self.waiting.entry(moment).or_default();
        if let Some((total, _)) = tables.get_mut(packed) {
            total.add(weight);
        } else {
            self.ledger.bytes += ENTRY_BYTES + packed.len() + weight.bytes();
            tables.insert(packed.into(), (weight, trail));
        }
        Ok(self.ledger.count(table.at, 0, packed.len() as u64 / 16, 0)?)
    }

    /// Whether the child has paused inside the loop that starts at instruction `head`.
    fn stays_in(&self, head: u32, pause: &Pause) -> bool {
        let mut loops = self.walker.stepper.code.nests(self.child.pc);
        matches!(pause, Pause::Fork(_)) && loops.any(|nest| nest.head == head)
    }

    /// The visits to the child's table, which joins the `circuit` if it is new.
    fn meet<'c>(&mut self, circuit: &'c mut Circuit, trail: Trail) -> &'c mut Visits {
        let Self { walker, child, ledger, .. } = self;
        let packed: Box<[u8]> = walker.pack(child).into();
        walker.stepper.code.forget_rounds(child.pc, &mut child.memory);
        let entry = circuit.entry((child.pc, walker.pack(child).into()));
        let is_new = matches!(entry, indexmap::map::Entry::Vacant(_));
        ledger.bytes += 150 + if is_new { 2 * (ENTRY_BYTES + packed.len()) } else { 0 };
        &mut entry.or_insert((packed, trail, Visits::default())).2
    }

    /// Finds every table of the `while` that starts at `head`, works out how often runs come to
    /// each, and passes on the weight that leaves.
    fn go_round(&mut self, head: u32) -> Going {
        let (mut circuit, held) = (Circuit::default(), self.ledger.bytes);
        let inside = |at: &Moment| at[1..at.len() - 2].chunks(2).any(|nest| nest[0] == head);
        while let Some(first) = self.waiting.first_entry().filter(|first| inside(first.key())) {
            let (moment, tables) = first.remove_entry();
            for (packed, (weight, trail)) in tables {
                self.walker.unpack(&mut self.child, moment[moment.len() - 2] as usize, &packed);
                self.meet(&mut circuit, trail).outside += weight.exact();
            }
        }
        let mut source = 0;
        while let Some((&(pc, _), (packed, trail, _))) = circuit.get_index(source) {
            self.walker.unpack(&mut self.table, pc, packed);
            self.spread(*trail, &mut |explorer, pause, fork, trail| {
                if let (true, Pause::Fork(question)) = (explorer.stays_in(head, &pause), &pause) {
                    explorer.walker.tidy(&mut explorer.child, question);
                    let chance = fork.share(&fork.part_of(&Weight::all())).exact();
                    *explorer.meet(&mut circuit, trail).from.entry(source).or_default() += chance;
                }
                Ok(())
            })?;
            source += 1;
        }
        let at = self.walker.stepper.code.step_of(head as usize);
        let equations = circuit.values_mut().map(|(.., visits)| std::mem::take(visits)).collect();
        let solved = solve(equations, self.ledger, at)?;
        (self.child.at, self.moment) = (at, Moment::from_slice(&[0]));
        if solved.is_none() {
            self.arrive(Pause::End(End::Endless), false, &Weight::none, Trail::default())?;
        }
        let (visits, circles) = solved.unwrap_or((vec![Default::default(); circuit.len()], false));
        circles.then(|| self.goal.circles(at));
        self.ledger.bytes = held;
        for (((pc, _), (packed, trail, _)), visits) in circuit.into_iter().zip(visits) {
            self.walker.unpack(&mut self.table, pc, &packed);
            self.pass_on(trail, &Weight::of(&visits), Some(head))?;
        }
        Ok(())
    }
}
