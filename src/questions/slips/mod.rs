//! What comes of a slip. The performer knows nothing of it, and goes by the trick as it was written.

mod aloud;
mod catalogue;
mod gathering;
mod mishap;

use std::collections::BTreeMap;

use indexmap::IndexMap;
use num_rational::BigRational;
use num_traits::Zero;
use rustc_hash::{FxBuildHasher, FxHashSet};

pub(crate) use self::catalogue::Slip;
pub(crate) use self::mishap::Mishap;
use super::guesses::Guesses;
use super::rewrite::{Rewrite, equal, operand, var};
use crate::chance::Luck;
use crate::language::{Act, Expr, Role, Slot, Type, Value};
use crate::machine::{Choice, Clue, Plan, Player, Table, packed_value};
use crate::questions::luck::random_choice;
use crate::questions::witness::witness;
use crate::search::{
    Aim, Budget, End, Goal, Ledger, Limits, Pause, Question, Stopped, Trail, Trouble, Walker,
    Weight, explore,
};
use crate::watch::Watch;

/// How often a `repeat any` goes round.
pub(crate) const ROUNDS: i64 = 3;
pub(crate) const MOST_SLIPS: usize = 200;
/// Past these, a walk gives way to samples.
const LIMITS: Limits = Limits { tables: 150_000, bytes: 200 << 20 };
const SAMPLES: u64 = 1_000;
const SAMPLED_STEPS: u64 = 5_000_000;
/// A step that is taken up to so many times is got wrong each time in turn, and otherwise only the first.
const MOST_TIMES: usize = 4;

/// How a slip shows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sign {
    /// The performer learns something impossible at this step, after so many things learned there.
    Answer(usize, usize),
    /// This step cannot be done.
    Step(usize),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fate {
    Wrong,
    Noticed(Sign),
    Harmless,
}

pub(crate) struct Fates {
    /// Among the runs in which the slip is made. Empty if there are none.
    pub chances: BTreeMap<Fate, BigRational>,
    pub samples: Option<u64>,
}

/// A run in which a slip is made, ready to be played.
pub(crate) struct Example {
    pub plan: Plan,
    pub choices: Vec<Choice>,
    pub fate: Fate,
}

/// What was heard, the secret of a bare `reveal`, and the step at which the run broke off, if any.
type Ending = (Vec<u8>, Vec<u8>, Option<usize>);

#[derive(Default)]
struct Endings {
    /// With one run each: its trail, or for a sample its choices.
    all: IndexMap<Ending, (Weight, Trail, Vec<Choice>), FxBuildHasher>,
    /// Holds 0 in the runs that count.
    wait: Option<Slot>,
    samples: Option<u64>,
    bytes: usize,
}

impl Goal for Endings {
    fn ended(
        &mut self,
        end: End,
        table: &Table,
        weight: &dyn Fn() -> Weight,
        trail: Trail,
    ) -> bool {
        let broke_off = match end {
            End::Won => None,
            End::Dropped => return true,
            _ if self.wait.is_some_and(|wait| table.name(wait) != Value::Number(0)) => return true,
            _ => Some(table.at),
        };
        let ending = self.all.entry((table.heard.clone(), table.secret.clone(), broke_off));
        let known = ending.or_insert_with(|| {
            self.bytes += 300 + table.heard.len() + table.secret.len();
            (Weight::none(), trail, Vec::new())
        });
        known.0.add(weight());
        self.samples.iter_mut().for_each(|runs| *runs += 1);
        true
    }

    fn bears_refusals(&self) -> bool {
        self.wait.is_some()
    }

    fn bytes(&self) -> usize {
        self.bytes
    }
}

impl Endings {
    /// Of every run, unless they are too many. The runs that are `wanted` get their choices.
    fn of_all(
        plan: &Plan,
        wait: Option<Slot>,
        wanted: &mut dyn FnMut(&Ending) -> bool,
        watch: &dyn Watch,
    ) -> Result<Option<Self>, Trouble> {
        let (mut endings, budget) = (Self { wait, ..Self::default() }, Budget::new(LIMITS, watch));
        let mut walker = Walker::new(plan, Aim::Prove, true);
        let (start, mut ledger) =
            (walker.start(), Ledger::new(plan.program.code.len(), &budget).with_trails());
        match explore(&mut walker, &mut ledger, [start], &mut endings) {
            Err(Trouble::GaveUp { why, .. }) if why != Stopped::Cancelled => return Ok(None),
            walked => walked?,
        }
        if let Some((ending, run)) = endings.all.iter_mut().find(|(ending, _)| wanted(ending)) {
            let Some(choices) = witness(&walker, &ledger.ways(run.1), ending.2.is_some()) else {
                return Ok(None);
            };
            run.2 = choices;
        }
        Ok(Some(endings))
    }

    fn of_some(plan: &Plan, wait: Slot, watch: &dyn Watch) -> Result<Self, Trouble> {
        let mut endings = Self { wait: Some(wait), samples: Some(0), ..Self::default() };
        let (mut walker, budget) =
            (Walker::new(plan, Aim::Prove, false), Budget::new(LIMITS, watch));
        let (mut luck, mut effort) = (Luck::new(0), 0);
        while endings.samples < Some(SAMPLES) && effort < SAMPLED_STEPS {
            let (mut table, mut choices) = (walker.start(), Vec::new());
            walker.stepper.scratch.refuel();
            let end = loop {
                match walker.stride(&mut table, choices.last().map(Choice::as_slice)) {
                    Pause::Fork(Question::Ask(ask)) => choices.push(random_choice(ask, &mut luck)),
                    Pause::Fork(_) => break End::Dropped,
                    Pause::End(end) => break end,
                }
            };
            let known = endings.all.len();
            endings.ended(end, &table, &Weight::all, Trail::default());
            if let Some((_, run)) = endings.all.get_index_mut(known) {
                run.2 = choices;
            }
            effort += 500 + walker.effort(&table);
            budget.pay(1, 0).map_err(|why| Trouble::GaveUp { why, at: table.at, riffle: false })?;
        }
        Ok(endings)
    }
}

/// The trick as it goes with no slip.
pub(crate) struct Usual<'a> {
    rewrite: Rewrite<'a>,
    /// All that the performer can have learned at any point, unless the runs are too many.
    honest: Option<FxHashSet<Vec<u8>>>,
    crib: Guesses,
    pub can_fail: bool,
    /// How often a bet is lost, unless the runs are too many.
    pub loses: Option<BigRational>,
    watch: &'a dyn Watch,
}

impl<'a> Usual<'a> {
    pub(crate) fn new(plan: &'a Plan, watch: &'a dyn Watch) -> Result<Self, Trouble> {
        let rewrite = Rewrite::new(plan).with_rounds(ROUNDS);
        let clean = rewrite.clone().remembering();
        let endings = Endings::of_all(&clean.plan(), None, &mut |_| false, watch);
        let endings = endings.map_err(|trouble| clean.blamed(trouble))?;
        let (mut honest, mut crib) = (FxHashSet::default(), Guesses::default());
        let mut can_fail = plan.odds.is_some();
        for ((heard, secret, broke_off), run) in endings.iter().flat_map(|endings| &endings.all) {
            let mut key = Vec::new();
            for clue in clean.clues(heard) {
                clue.write(&mut key);
                honest.insert(key.clone());
            }
            can_fail |=
                broke_off.is_some() || crib.add(&key, secret, run.0.clone(), run.1).is_some();
        }
        let guessed = plan.program.code.iter().position(|step| step.act.is_bare_reveal());
        if let (Some(at), None) = (guessed, &endings) {
            return Err(Trouble::GaveUp { why: Stopped::TooManyTables, at, riffle: false });
        }
        let loses = endings.as_ref().filter(|_| plan.odds.is_some()).and_then(|endings| {
            let weight = |(_, run): (&Ending, &(Weight, _, _))| run.0.exact();
            let lost: BigRational =
                endings.all.iter().filter(|it| it.0.2.is_some()).map(weight).sum();
            let all: BigRational = endings.all.iter().map(weight).sum();
            (!all.is_zero()).then(|| lost / all)
        });
        Ok(Self { rewrite, honest: endings.map(|_| honest), crib, can_fail, loses, watch })
    }

    /// Whether the performer learns something that cannot be checked against every honest run.
    pub(crate) fn is_deaf(&self) -> bool {
        let code = &self.rewrite.original.program.code;
        self.honest.is_none() && code.iter().any(|step| matches!(step.act, Act::Learn(_)))
    }

    /// The performer's answer at a bare `reveal`.
    fn guess(&self, clues: &[Clue]) -> Option<Value> {
        let mut key = Vec::new();
        clues.iter().for_each(|clue| clue.write(&mut key));
        Guesses::ranked(self.crib.rows.get(key.as_slice())?).next().map(|(secret, _)| secret)
    }

    fn fate(&self, slipped: &Rewrite, (heard, secret, broke_off): &Ending) -> Fate {
        let (clues, mut key) = (slipped.clues(heard), Vec::new());
        for (earlier, clue) in clues.iter().enumerate() {
            clue.write(&mut key);
            if self.honest.as_ref().is_some_and(|honest| !honest.contains(&key)) {
                let times = clues[..earlier].iter().filter(|other| other.at == clue.at).count();
                return Fate::Noticed(Sign::Answer(clue.at, times));
            }
        }
        let code = &self.rewrite.original.program.code;
        let Some(at) = broke_off.map(|at| slipped.origins[at]) else {
            let by_method = !code.iter().any(|step| step.act.is_bare_reveal()) || secret.is_empty();
            let right =
                by_method || self.guess(&clues).is_some_and(|it| packed_value(&it) == *secret);
            return if right { Fate::Harmless } else { Fate::Wrong };
        };
        match code.get(at).map(|step| &step.act) {
            // A claim about nothing secret is a check that the performer can make.
            Some(Act::Expect { test, .. }) if !test.secret => Fate::Noticed(Sign::Step(at)),
            Some(act) if !act.is_claim() => Fate::Noticed(Sign::Step(at)),
            _ => Fate::Wrong,
        }
    }

    fn endings(
        &self,
        slip: Slip,
        wanted: &dyn Fn(Fate) -> bool,
    ) -> Result<(Rewrite<'a>, Endings), Trouble> {
        let mut slipped = self.rewrite.clone();
        let wait = slip.write(&mut slipped, "");
        let made = operand(equal(var(wait), Expr::number(0)), Type::Truth);
        slipped.insert(slipped.end(), vec![Act::Assume(made)]);
        if self.honest.is_some() {
            slipped = slipped.remembering();
        }
        let (plan, wanted) =
            (slipped.plan(), &mut |ending: &Ending| wanted(self.fate(&slipped, ending)));
        let all =
            self.honest.as_ref().map(|_| Endings::of_all(&plan, Some(wait), wanted, self.watch));
        let endings = all.and_then(Result::transpose);
        let endings = endings.unwrap_or_else(|| Endings::of_some(&plan, wait, self.watch));
        endings.map_err(|trouble| slipped.blamed(trouble)).map(|endings| (slipped, endings))
    }

    pub(crate) fn fates(&self, slip: Slip) -> Result<Fates, Trouble> {
        let (slipped, endings) = self.endings(slip, &|_| false)?;
        let (mut weights, mut all) = (BTreeMap::new(), Weight::none());
        for (ending, (weight, ..)) in &endings.all {
            weights
                .entry(self.fate(&slipped, ending))
                .or_insert_with(Weight::none)
                .add(weight.clone());
            all.add(weight.clone());
        }
        let chances = weights.into_iter().map(|(fate, weight)| (fate, weight.exact()));
        let chances = chances.filter(|(_, chance)| !chance.is_zero());
        let chances = chances.map(|(fate, chance)| (fate, chance / all.exact())).collect();
        Ok(Fates { chances, samples: endings.samples })
    }

    /// A run in which `slip` has a `wanted` fate, and is announced in `words`.
    pub(crate) fn example(
        &self,
        slip: Slip,
        wanted: &dyn Fn(Fate) -> bool,
        words: &str,
    ) -> Result<Option<Example>, Trouble> {
        let (slipped, endings) = self.endings(slip, wanted)?;
        let fated = endings
            .all
            .into_iter()
            .map(|(ending, run)| (self.fate(&slipped, &ending), ending, run.2));
        let Some((fate, ending, choices)) = { fated }.find(|(fate, ..)| wanted(*fate)) else {
            return Ok(None);
        };
        let mut shown = self.rewrite.clone();
        slip.write(&mut shown, words);
        let guess = self.guess(&slipped.clues(&ending.0));
        for at in 0..shown.end() {
            if let Act::Reveal(reveal) = shown.act(at)
                && reveal.method.is_none()
            {
                let named = |guess| operand(Expr::constant(guess), reveal.secret.kind.clone());
                reveal.method = guess.clone().map(named);
            }
        }
        Ok(Some(Example { plan: shown.plan(), choices, fate }))
    }
}

/// Every slip, in the order of the trick.
pub(crate) fn every_slip(original: &Plan) -> Vec<Slip> {
    let rewrite = Rewrite::new(original).with_rounds(ROUNDS);
    let (plan, mut times) = (rewrite.plan(), vec![0; rewrite.origins.len()]);
    let (mut player, mut luck) = (Player::new(&plan), Luck::new(0));
    while player.next().is_some() {
        times[player.table.at] += 1;
        if player.step_by(&mut luck).is_err() {
            break;
        }
    }
    let mut slips = Vec::new();
    for at in 0..rewrite.end() {
        let times = match times[rewrite.place(at)] {
            0 | 1 => vec![None],
            many @ ..=MOST_TIMES if !original.repeats_freely() => (1..=many).map(Some).collect(),
            _ => vec![Some(1)],
        };
        for mishap in catalogue::mishaps(original, at) {
            slips.extend(times.iter().map(|&time| Slip { at, mishap, time }));
        }
    }
    slips
}

/// A slip that `luck` picks, and what the performer learns in a run that has it.
pub(crate) fn slip_by_luck(original: &Plan, luck: &mut Luck) -> Option<(Slip, Vec<Clue>)> {
    let mut slips = every_slip(original);
    // The learner is the performer, and does not slip by luck.
    slips.retain(|slip| {
        let is_theirs = original.program.code[slip.at].role == Role::Spectator;
        !slip.is_performers(original) && (slip.mishap != Mishap::Misgathered || is_theirs)
    });
    let slip = *slips.get(luck.below(slips.len()))?;
    let mut slipped = Rewrite::new(original).with_rounds(ROUNDS);
    let wait = slip.write(&mut slipped, "");
    let plan = slipped.plan();
    let mut player = Player::new(&plan);
    while let Some(step) = player.next() {
        match player.step_by(luck) {
            Ok(()) => {}
            Err(_) if step.act.is_claim() => break,
            Err(_) => return None,
        }
    }
    player.clues.iter_mut().for_each(|clue| clue.at = slipped.origins[clue.at]);
    (player.table.name(wait) == Value::Number(0)).then_some((slip, player.clues))
}
