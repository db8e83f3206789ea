//! Taking steps until a run forks or ends. Every search is built on this.

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::budget::{OrTrouble, Trail, Trouble};
use super::fork::{Fork, Question};
use super::weight::{Weigh, Weight};
use crate::machine::*;

/// The packed tables that wait at one fork.
pub(crate) type Waiting = IndexMap<Box<[u8]>, (Weight, Trail), FxBuildHasher>;

/// What a shortcut does to tables as they are walked, so that more of them merge.
pub(crate) trait Lens: Send + Sync {
    /// The run has come to a step at which its code pauses.
    fn arrive(&self, _table: &mut Table) {}
    /// May answer `question` on the spot, if every answer comes to the same. Says whether it did.
    fn answers(&self, _walker: &Walker, _table: &mut Table, _question: &Question) -> bool {
        false
    }
    /// May halt a run in some other way than for `need`, so that fewer ways lie ahead.
    fn narrows(&self, _walker: &Walker, _table: &Table, _need: &Need) -> Option<Stop> {
        None
    }
    /// Changes a table that is about to wait for `question`. Says whether it did.
    fn tidy(&self, walker: &mut Walker, table: &mut Table, question: &Question) -> bool;
    /// For each mask, a number that it shares with those for which it can be swapped.
    fn kin(&self, _walker: &Walker, _table: &Table) -> Option<Vec<Option<usize>>> {
        None
    }
}

/// Looks at a table as a step is about to start, and may end its run.
pub(crate) type Hook<'a> = &'a (dyn Fn(&mut Stepper, &Table) -> Result<Option<End>, Halt> + Sync);

/// What a walk is for.
#[derive(Clone, Copy)]
pub(crate) enum Aim<'a> {
    Prove,
    /// Like a proof, but only of the runs in which the performer learns just this.
    ProveGiven(&'a [u8]),
    /// Like a proof, but it ends when it needs a face from one of the first so many pools.
    Fill(usize),
    /// Ends whenever the performer learns something.
    Listen,
    Watch(Hook<'a>),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum End {
    Won,
    Lost,
    Dropped,
    Endless,
    Refused(String),
    Misjudged(Option<Word>),
    AtMenu,
    /// It needs a face from this pool, which stands for a hole.
    Wants(usize),
    /// Packed clues.
    Heard(Vec<u8>),
    /// A hook's packed key, and what goes with it.
    Entry(Vec<u8>, Vec<u8>),
}

pub(crate) enum Pause {
    Fork(Question),
    End(End),
}

/// What a search does with each run that ends.
pub(crate) trait Goal {
    /// Returns whether to carry on.
    fn ended(&mut self, end: End, table: &Table, weight: Weigh, trail: Trail) -> bool;
    /// Some run has met `repeat any`, so weights mean nothing from now on.
    fn chance_is_lost(&mut self) {}
    /// The loop at step `at` can come round to the same table again, though not for ever.
    fn circles(&mut self, _at: usize) {}
    /// Whether, after the first, runs that simply win can go unreported.
    fn skips_wins(&self) -> bool {
        false
    }
    /// Whether a run that cannot be judged is the goal's business, and does not stop the search.
    fn bears_refusals(&self) -> bool {
        false
    }
    fn bytes(&self) -> usize;
}

impl End {
    /// Hands the run to `goal`, unless it shows that the search cannot go on.
    pub(crate) fn report(
        self,
        goal: &mut dyn Goal,
        table: &Table,
        weight: Weigh,
        trail: Trail,
    ) -> OrTrouble<bool> {
        let reason = match self {
            Self::Misjudged(shown) => return Err(Trouble::Misjudged { shown, at: table.at }),
            Self::Refused(reason) if !goal.bears_refusals() => reason,
            Self::AtMenu if !goal.bears_refusals() => MENU_IS_A_HOLE.into(),
            end => return Ok(goal.ended(end, table, weight, trail)),
        };
        Err(Trouble::Refused { reason, at: table.at })
    }
}

pub(crate) struct Walker<'a> {
    pub stepper: Stepper<'a>,
    pub aim: Aim<'a>,
    pub outlook: &'a Outlook,
    pub lenses: Vec<Arc<dyn Lens>>,
    /// The state in which a card is left that is drawn by itself.
    pub drawn: State,
    /// Makes fewer tables of those that differ only in which cards face up.
    pub joins: Option<fn(Waiting) -> Waiting>,
    /// How many forks a run meets, on average, or 0 if that has not been tried.
    pub usual_forks: u64,
    /// How many questions its lenses have answered on the spot.
    pub answered: u64,
    pub packer: Packer,
}

impl<'a> Walker<'a> {
    /// Unless it is `lazy`, it walks with real cards.
    pub(crate) fn new(plan: &'a Plan, aim: Aim<'a>, lazy: bool) -> Self {
        let code = if let Aim::Watch(_) = aim { plan.stepwise() } else { plan.quick() };
        let (mut stepper, outlook) = (Stepper::running(plan, code), plan.outlook());
        stepper.lazy = lazy.then_some(outlook);
        let (scratch, first) = (&mut stepper.scratch, outlook.ahead(0));
        scratch.judging = !matches!(aim, Aim::Listen);
        scratch.listening = !scratch.judging || first.remembers || first.whim;
        scratch.reached = vec![false; plan.program.code.len()];
        let (lenses, joins, usual_forks, answered, packer) = Default::default();
        let drawn = State::Known;
        Self { stepper, aim, outlook, lenses, drawn, joins, usual_forks, answered, packer }
    }

    /// Another that walks just as this does.
    pub(crate) fn twin(&self) -> Self {
        let (stepper, lenses) = (self.stepper.clone(), self.lenses.clone());
        Self { stepper, lenses, packer: Packer::default(), ..*self }
    }

    /// The table before the first step.
    pub(crate) fn start(&self) -> Table {
        self.stepper.plan.table_for(self.stepper.code)
    }

    /// What the rest of the trick can use at step `at`.
    #[inline]
    pub(crate) fn ahead(&self, at: usize) -> &'a Ahead {
        if self.stepper.lazy.is_some() { self.outlook.ahead(at) } else { &self.outlook.whole }
    }

    /// The table's bytes, which leave out its place in the code.
    pub(crate) fn pack(&mut self, table: &Table) -> &[u8] {
        self.packer.pack(table, self.stepper.code.live(table.pc), self.ahead(table.at))
    }

    pub(crate) fn unpack(&self, table: &mut Table, pc: usize, packed: &[u8]) {
        (table.pc, table.at) = (pc, self.stepper.code.step_of(pc));
        table.unpack(packed, self.stepper.code.live(pc), self.ahead(table.at));
    }

    /// Has a table which waits for `question` meet as many others as it can. Says if a lens changed it.
    #[inline]
    pub(crate) fn tidy(&mut self, table: &mut Table, question: &Question) -> bool {
        self.stepper.code.clear_unused(table.pc, &mut table.memory);
        let lenses = std::mem::take(&mut self.lenses);
        let changed = lenses.iter().fold(false, |any, lens| lens.tidy(self, table, question) | any);
        self.lenses = lenses;
        changed
    }

    pub(crate) fn fork(&self, table: &Table, question: Question) -> Fork {
        let kin = self.lenses.iter().find_map(|lens| lens.kin(self, table)).unwrap_or_default();
        let kin = |face: u32| *kin.get(face.checked_sub(MASKS)? as usize)?;
        Fork::new(question, table, self.ahead(table.at), &kin)
    }

    /// How much work the last walk took, with the copying of its table.
    pub(crate) fn effort(&self, table: &Table) -> u64 {
        self.stepper.scratch.effort() + table.effort()
    }

    /// Walks on from `table`, first going the way at which `fork` stands.
    pub(crate) fn walk(&mut self, table: &mut Table, fork: Option<&Fork>) -> Pause {
        self.stepper.scratch.refuel();
        let choice = fork.and_then(|fork| fork.go(&mut self.stepper, table, self.drawn));
        let mut pause = self.stride(table, choice);
        while let Pause::Fork(question) = pause {
            pause = if question.has_one_way(table, self.ahead(table.at)) {
                let only = Fork::new(question, table, self.ahead(table.at), &|_| None);
                let choice = only.go(&mut self.stepper, table, self.drawn);
                self.stride(table, choice)
            } else if self.lenses.iter().any(|lens| lens.answers(self, table, &question)) {
                self.answered += 1;
                self.stride(table, None)
            } else {
                return Pause::Fork(question);
            };
        }
        pause
    }

    /// Walks on to the next halt, with the fuel that is left.
    pub(crate) fn stride(&mut self, table: &mut Table, mut choice: Option<&[usize]>) -> Pause {
        self.stepper.scratch.counted.clear();
        std::mem::swap(&mut self.stepper.scratch.counted, &mut table.counted);
        let halt = loop {
            self.stepper.clues.clear();
            self.stepper.scratch.masked = table.pc > self.stepper.code.masks_from;
            let end = match (self.stepper.run(table, choice.take()), self.aim) {
                (Err(halt), _) => break halt,
                (Ok(Effect::End), _) => Some(End::Won),
                (Ok(Effect::Menu), _) => Some(End::AtMenu),
                (Ok(Effect::Arrive), Aim::Watch(hook)) => match hook(&mut self.stepper, table) {
                    Ok(end) => {
                        self.stepper.scratch.counted.clear();
                        table.pc += 1;
                        end
                    }
                    Err(halt) => break halt,
                },
                (Ok(Effect::Arrive), _) => {
                    self.lenses.iter().for_each(|lens| lens.arrive(table));
                    table.pc += 1;
                    None
                }
                _ => self.hear(table),
            };
            if let Some(end) = end {
                return Pause::End(end);
            }
        };
        std::mem::swap(&mut self.stepper.scratch.counted, &mut table.counted);
        let narrowed = |need| self.lenses.iter().find_map(|lens| lens.narrows(self, table, need));
        let narrowed = if let Stop::Need(need) = &*halt { narrowed(need) } else { None };
        Pause::End(match (narrowed.unwrap_or(*halt), self.aim) {
            (Stop::Need(Need::Faces(cards)), Aim::Fill(holes))
                if let Some(hole) = table.pool_of(cards[0]).filter(|pool| *pool < holes) =>
            {
                End::Wants(hole)
            }
            (Stop::Ask(dilemma), _) => return Pause::Fork(Question::Ask(dilemma)),
            (Stop::Need(need), _) => return Pause::Fork(Question::Need(need)),
            (Stop::Fail(_), _) => End::Lost,
            (Stop::Dropped, _) => End::Dropped,
            (Stop::Endless, _) => End::Endless,
            (Stop::Refuse(reason), _) => End::Refused(reason),
            (Stop::Misjudged(shown), _) => End::Misjudged(shown),
            (Stop::Unset, _) => End::Refused("a name here has no value yet".into()),
        })
    }

    fn hear(&mut self, table: &mut Table) -> Option<End> {
        let ahead = self.outlook.ahead(self.stepper.code.step_of(table.pc - 1));
        match self.aim {
            Aim::Listen => return Some(End::Heard(self.stepper.clues.clone())),
            aim if ahead.remembers || ahead.whim && matches!(aim, Aim::Prove) => {}
            _ => return None,
        }
        table.heard.extend(&self.stepper.clues);
        matches!(self.aim, Aim::ProveGiven(heard) if !heard.starts_with(&table.heard))
            .then_some(End::Dropped)
    }
}
