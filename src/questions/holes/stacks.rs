//! Solving a set-up backwards. The cards of an order hole are laid out with no faces, and every
//! run is followed until it reads one. Only then is that face chosen, for all runs at once, and a
//! run that goes wrong takes the choice back.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::early::guard_claims;
use super::ghosts::read_from_pile;
use super::kinds::{Kind, kinds};
use super::meter::Meter;
use super::runner::{ENTRY_BYTES, Runner};
use crate::cards::Card;
use crate::language::{Act, Expr, Move, Op, PileSetup, Program, Value};
use crate::machine::{Plan, State, Table, face_of};
use crate::narrow::narrow;
use crate::questions::heading::Unready;
use crate::search::{End, Stopped};

/// Threads part company once the search has branched this many ways.
const BRANCHES: usize = 256;

/// For each place of the holes, one hole after another: its kind, or none if no run reads it.
pub(crate) type Pattern = [Option<usize>];

pub(crate) struct Stacks {
    plan: Plan,
    pub kinds: Vec<Kind>,
    /// The hole that each place belongs to.
    pub holes: Vec<usize>,
    /// The place that each pool of the first table stands for.
    places: Vec<usize>,
}

impl Stacks {
    /// Nothing that is worked out before the first step may read the faces of the holes `slots`.
    pub(crate) fn new(
        program: &Program,
        values: &BTreeMap<usize, Value>,
        slots: &[usize],
    ) -> Result<Self, Unready> {
        Plan::with_values(program, values)?;
        let (mut program, real_piles) = (program.clone(), program.piles.len());
        program.prose.clear();
        // Each hole gets a hidden pile. Card classes need it even if no step does, because they
        // cover only what is laid out, and a real pile may use just a part of a hole.
        let mut haunted = false;
        for slot in slots {
            let param = program.params.iter().find(|param| param.slot == *slot);
            let mut cards = param.and_then(|param| param.among.clone());
            cards.iter_mut().for_each(|cards| cards.expr = Expr::leaf(Op::Var(*slot)));
            let pile = program.piles.len();
            program.piles.push(PileSetup { cards, ..PileSetup::default() });
            haunted |= read_from_pile(&mut program, *slot, pile);
        }
        let plain = Plan::with_values(&program, values)?;
        let face = |card: &Value| if let Value::Face(face) = card { Some(*face) } else { None };
        let hole = |slot: &usize| plain.constants[*slot].items().iter().filter_map(face).collect();
        let faces: Vec<Vec<Card>> = slots.iter().map(hole).collect();

        let mut guarded = program.clone();
        guard_claims(&mut guarded);
        let mut plan = Plan::with_values(&guarded, values)?;
        let (names, mut holes) = (plan.constants.clone(), Vec::new());
        for (hole, slot) in slots.iter().enumerate() {
            let places = holes.len()..holes.len() + faces[hole].len();
            holes.resize(places.end, hole);
            plan.constants[*slot] = Value::list(places.map(|place| Value::Held(narrow(place))));
        }
        let (mut places, mut fixed, seeks) = (Vec::new(), Vec::new(), seeks_faces(&plan.program));
        let kept = if haunted { program.piles.len() } else { real_piles };
        for (pile, setup) in program.piles[..kept].iter().enumerate() {
            let Some(cards) = &setup.cards else { continue };
            let cards = plan.constant(cards).map_err(Unready::Mistake)?;
            for (depth, card) in cards.items().iter().enumerate() {
                let Value::Held(place) = card else {
                    fixed.extend(face(card));
                    continue;
                };
                // A pool with a face to spare is never taken for a shuffled packet, nor read
                // without asking.
                let (laid, hole) = (plan.start.piles[pile][depth], &faces[holes[*place as usize]]);
                let listed = if seeks { &hole[..] } else { &hole[..1] };
                let pool = plan
                    .start
                    .new_pool(listed.iter().chain(&hole[..1]).map(|face| (face_of(*face), false)));
                let piece = &mut plan.start.cards[laid as usize];
                (piece.id, piece.state) = (pool, State::Pooled);
                places.push(*place as usize);
            }
        }
        plan.constants = names;
        for pile in kept..program.piles.len() {
            plan.start.cards.truncate(plan.start.cards.len() - plan.start.piles[pile].len());
            plan.start.piles.remove_pile(pile);
        }
        Ok(Self { kinds: kinds(&program, values, &plain, &faces, &fixed)?, plan, holes, places })
    }

    /// Hands each pattern that works to `found`, until that returns `false`. No order fits two.
    ///
    /// Threads share a search by all making it: each meets the same branches, in the same order,
    /// and goes down those for which `claim` says yes.
    pub(crate) fn search(
        &self,
        meter: &Meter,
        sharers: usize,
        claim: &mut dyn FnMut() -> bool,
        found: &mut dyn FnMut(&Pattern) -> bool,
    ) -> Result<(), Stopped> {
        let places = self.holes.len();
        let mut runner = Runner::new(&self.plan, self.places.len(), meter);
        runner.dive.ledger.sharers = sharers;
        let start = runner.dive.walker.start();
        let mut solver = Solver {
            stacks: self,
            runner,
            pattern: vec![None; places],
            faces: vec![None; places],
            used: vec![0; self.kinds.len()],
            waiting: vec![Vec::new(); places],
            queued: Vec::new(),
            secrets: IndexMap::default(),
            survivors: 0,
            claim,
            found,
        };
        if solver.resume(&start)? {
            solver.descend(Some(1))?;
        }
        Ok(())
    }
}

/// Whether a step may look for a face. It passes over any card whose pool lacks that face, so the
/// pools must then list every face of their hole. Otherwise short pools are quicker to copy.
fn seeks_faces(program: &Program) -> bool {
    let seeks = |expr: &Expr| {
        matches!(expr.op, Op::Is | Op::In | Op::Position | Op::Locate)
            && !matches!(expr.args[0].op, Op::Const(Value::Truth(_)))
    };
    program.code.iter().any(|step| {
        matches!(step.act, Act::Move(Move::Find { .. }))
            || step.act.operands().iter().any(|operand| operand.expr.any(&seeks))
    })
}

struct Solver<'a, 'b> {
    stacks: &'a Stacks,
    runner: Runner<'a>,
    pattern: Vec<Option<usize>>,
    faces: Vec<Option<Card>>,
    /// How many cards of each kind have a place.
    used: Vec<usize>,
    /// For each place, the runs that need its face.
    waiting: Vec<Vec<Table>>,
    /// The place at which each of those runs was queued, and its size, in order.
    queued: Vec<(usize, usize)>,
    /// The secret of the bare `reveal`, for each thing that the performer has learned.
    secrets: IndexMap<Vec<u8>, Vec<u8>, FxBuildHasher>,
    survivors: usize,
    claim: &'b mut dyn FnMut() -> bool,
    found: &'b mut dyn FnMut(&Pattern) -> bool,
}

fn secret_bytes(heard: &[u8], secret: &[u8]) -> usize {
    2 * ENTRY_BYTES + heard.len() + secret.len()
}

impl Solver<'_, '_> {
    /// Goes on from `table` with the faces chosen so far. Returns whether nothing went wrong.
    fn resume(&mut self, table: &Table) -> Result<bool, Stopped> {
        self.runner.dive.table.copy_from(table);
        for card in &mut self.runner.dive.table.cards {
            if card.state == State::Pooled
                && let Some(place) = self.stacks.places.get(card.id as usize)
                && let Some(face) = self.faces[*place]
            {
                (card.id, card.state) = (face_of(face), State::Known);
            }
        }
        self.runner.spread(&mut |end, table, bytes| {
            match end {
                End::Wants(pool) => {
                    let place = self.stacks.places[pool];
                    *bytes += table.bytes();
                    self.queued.push((place, table.bytes()));
                    self.waiting[place].push(table.clone());
                }
                End::Won => {
                    self.survivors += 1;
                    if !table.secret.is_empty() {
                        if let Some(known) = self.secrets.get(&table.heard) {
                            return *known == table.secret;
                        }
                        *bytes += secret_bytes(&table.heard, &table.secret);
                        self.secrets.insert(table.heard.clone(), table.secret.clone());
                    }
                }
                _ => return false,
            }
            true
        })
    }

    /// Returns whether to carry on. `branches` is how widely the search has spread on the way
    /// here, until it is on a branch that this thread has claimed.
    fn descend(&mut self, mut branches: Option<usize>) -> Result<bool, Stopped> {
        // The face that most runs need is the one most likely to show a mistake soon.
        let undecided = (0..self.faces.len()).filter(|place| self.faces[*place].is_none());
        let wanted = undecided.rev().max_by_key(|place| self.waiting[*place].len());
        let wanted = wanted.filter(|place| !self.waiting[*place].is_empty());
        if branches.take_if(|branches| *branches >= BRANCHES || wanted.is_none()).is_some()
            && !(self.claim)()
        {
            return Ok(true);
        }
        let Some(place) = wanted else {
            return Ok(self.survivors == 0 || (self.found)(&self.pattern));
        };
        let Stacks { kinds, holes, .. } = self.stacks;
        let fits = |kind: &usize| {
            kinds[*kind].hole == holes[place] && self.used[*kind] < kinds[*kind].faces.len()
        };
        let options: Vec<usize> = (0..kinds.len()).filter(fits).collect();
        let branches = branches.map(|branches| branches * options.len().min(4));
        let runs = std::mem::take(&mut self.waiting[place]);
        let before =
            [self.queued.len(), self.secrets.len(), self.survivors, self.runner.dive.met.len()];
        for kind in options {
            self.faces[place] = Some(kinds[kind].faces[self.used[kind]]);
            self.pattern[place] = Some(kind);
            self.used[kind] += 1;
            if self.resume_all(&runs)? && !self.descend(branches)? {
                return Ok(false);
            }
            self.used[kind] -= 1;
            self.go_back(before);
        }
        (self.faces[place], self.pattern[place], self.waiting[place]) = (None, None, runs);
        Ok(true)
    }

    fn resume_all(&mut self, runs: &[Table]) -> Result<bool, Stopped> {
        for run in runs {
            if !self.resume(run)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn go_back(&mut self, [queued, secrets, survivors, remembered]: [usize; 4]) {
        for (place, size) in self.queued.drain(queued..) {
            self.waiting[place].pop();
            self.runner.dive.ledger.bytes -= size;
        }
        while self.secrets.len() > secrets
            && let Some((heard, secret)) = self.secrets.pop()
        {
            self.runner.dive.ledger.bytes -= secret_bytes(&heard, &secret);
        }
        self.survivors = survivors;
        self.runner.dive.forget(remembered);
    }
}
