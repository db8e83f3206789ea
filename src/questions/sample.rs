//! Estimating a chance from random runs.

use rustc_hash::FxHashMap;

use super::fitting::fitting;
use super::guesses::Guesses;
use super::measures::{Measures, measured};
use crate::chance::Luck;
use crate::machine::{Choice, Form, Masks, Plan, Table, packed_value};
use crate::questions::luck::random_choice;
use crate::search::{Aim, Budget, End, Limits, Pause, Question, Stopped, Trouble, Walker};
use crate::shortcuts::Disguise;
use crate::threads;
use crate::watch::{Progress, Unwatched, Watch};

/// About how many steps one thread takes between looks at the watch.
const SHARE: u64 = 100_000;
/// Sampling stops once the measured numbers have had so many values.
const MOST_VALUES: usize = 5_000_000;

#[derive(Clone, Default)]
pub(crate) struct Sample {
    /// Runs that an `assume` ruled out are not counted.
    pub runs: u64,
    pub wins: u64,
    /// One run that goes wrong, or two that the performer cannot tell apart, or none.
    pub counterexample: Vec<Vec<Choice>>,
    pub measures: Measures<u64>,
}

/// How a bare `reveal` is guessed.
#[derive(Clone, Copy)]
pub(crate) enum Guessing<'a> {
    /// As the first secret that was met with the same clues, so that the wins mean nothing.
    First,
    /// By a search for the likeliest secret.
    Sought(Limits),
    /// As a proof found, whose clues wore these masks from this step.
    Known(&'a Guesses, Option<&'a (usize, Masks)>),
}

/// Makes random runs, one after another.
struct Sampler<'a> {
    walker: Walker<'a>,
    tables: [Table; 2],
    luck: Luck,
    /// For what the performer has heard, the guess at a bare `reveal`, and a run that it came from.
    guesses: FxHashMap<Vec<u8>, (Vec<u8>, Vec<Choice>)>,
    sample: Sample,
    tried: u64,
    effort: u64,
}

impl<'a> Sampler<'a> {
    fn new(plan: &'a Plan, luck: Luck) -> Self {
        let walker = Walker::new(plan, Aim::Prove, false);
        let (tables, (guesses, sample)) = ([walker.start(), walker.start()], Default::default());
        Self { walker, tables, luck, guesses, sample, tried: 0, effort: 0 }
    }

    fn run(&mut self, guessing: Guessing, watch: &dyn Watch) -> Result<(), Trouble> {
        let ([start, table], mut choices) = (&mut self.tables, Vec::new());
        table.copy_from(start);
        self.walker.stepper.scratch.refuel();
        let (code, mut choice) = (&self.walker.stepper.plan.program.code, None);
        let end = loop {
            let pause =
                self.walker.stride(table, choice.as_ref().map(|made: &(Choice, _)| &made.0[..]));
            choices.extend(choice.take().filter(|made| made.1).map(|made| made.0));
            match pause {
                // Which card an unseen mask hides is nobody's choice.
                Pause::Fork(Question::Ask(dilemma)) => {
                    let is_real = !code[table.at].act.is_bare_reveal();
                    choice = Some((random_choice(dilemma, &mut self.luck), is_real));
                }
                Pause::Fork(_) => break End::Refused("this step cannot be worked out".into()),
                Pause::End(end) => break end,
            }
        };
        let (at, heard, mut counterexample) = (table.at, table.clues_for_secret(), Vec::new());
        let won = match end {
            End::Won if table.secret.is_empty() => Some(true),
            End::Won => {
                if self.guesses.len() > 100_000 {
                    self.guesses.clear();
                }
                if !self.guesses.contains_key(heard) {
                    let plan = self.walker.stepper.plan;
                    let guess = match guessing {
                        Guessing::First => (table.secret.clone(), choices.clone()),
                        Guessing::Sought(limits) => {
                            let fitting =
                                fitting(plan, heard, false, None, &Budget::new(limits, watch))?;
                            (fitting.first().map(packed_value).unwrap_or_default(), Vec::new())
                        }
                        Guessing::Known(known, _) => {
                            let best =
                                known.rows.get(heard).and_then(|row| Guesses::ranked(row).next());
                            (best.map_or(&*table.secret, |best| &best.1.0).to_vec(), Vec::new())
                        }
                    };
                    self.guesses.insert(heard.into(), guess);
                }
                let (guess, run) = &self.guesses[heard];
                counterexample.extend(
                    (matches!(guessing, Guessing::First) && *guess != table.secret)
                        .then(|| run.clone()),
                );
                Some(*guess == table.secret)
            }
            End::Dropped => None,
            End::Refused(reason) => return Err(Trouble::Refused { reason, at }),
            End::Endless => {
                return Err(Trouble::GaveUp { why: Stopped::Endless, at, riffle: false });
            }
            _ => Some(false),
        };
        counterexample.extend((won == Some(false)).then_some(choices));
        self.sample.add(Sample {
            runs: won.is_some().into(),
            wins: (won == Some(true)).into(),
            counterexample,
            measures: Vec::new(),
        });
        for (measure, value) in
            measured(&self.walker.stepper.plan.program, table).filter(|_| won.is_some())
        {
            self.sample.count(measure, value, 1);
        }
        self.tried += 1;
        self.effort += 20 + self.walker.effort(table);
        Ok(())
    }

    /// Shares out so many runs, each of which seems to take `draws` numbers from the seed. A share
    /// counts only if the one before ended just where it began, so threads change no result.
    /// Returns whether they all did.
    fn share_out(&mut self, runs: u64, draws: u128, guessing: Guessing, watch: &dyn Watch) -> bool {
        let (plan, each) = (self.walker.stepper.plan, (SHARE * self.tried / self.effort).max(1));
        let starts = (0..runs / each).take(4 * threads::hands());
        let starts =
            starts.map(|share| self.luck.after(u128::from(share * each) * draws)).collect();
        let shares = threads::map(starts, |luck| {
            let (start, mut sampler) = (luck.drawn(), Sampler::new(plan, luck));
            let done = (0..each)
                .all(|_| sampler.run(guessing, watch).is_ok() && sampler.effort < 8 * SHARE);
            done.then_some((start, sampler.luck, sampler.sample))
        });
        shares.into_iter().all(|share| {
            let Some((_, luck, sample)) = share.filter(|share| share.0 == self.luck.drawn()) else {
                return false;
            };
            self.sample.add(sample);
            self.effort += self.effort / self.tried * each;
            (self.luck, self.tried) = (luck, self.tried + each);
            true
        })
    }
}

impl Sample {
    fn count(&mut self, measure: usize, value: i64, runs: u64) {
        self.measures.resize_with(self.measures.len().max(measure + 1), Default::default);
        *self.measures[measure].entry(value).or_default() += runs;
    }

    fn add(&mut self, later: Self) {
        for (measure, values) in later.measures.into_iter().enumerate() {
            values.into_iter().for_each(|(value, runs)| self.count(measure, value, runs));
        }
        (self.runs, self.wins) = (self.runs + later.runs, self.wins + later.wins);
        if self.counterexample.is_empty() {
            self.counterexample = later.counterexample;
        }
    }
}

/// A round number of runs that take about so many `steps`.
pub(crate) fn affordable_runs(plan: &Plan, steps: u64) -> u64 {
    let mut sampler = Sampler::new(plan, Luck::new(0));
    while sampler.tried < 20
        && sampler.effort < steps
        && sampler.run(Guessing::First, &Unwatched).is_ok()
    {}
    let runs = (steps * sampler.tried / sampler.effort.max(1)).max(1);
    runs - runs % 10_u64.pow(runs.ilog10())
}

/// If it is stopped, it gives the runs so far.
pub(crate) fn sample(
    plan: &Plan,
    runs: u64,
    seed: u64,
    guessing: Guessing,
    watch: &dyn Watch,
) -> Result<Sample, Trouble> {
    let masks = if let Guessing::Known(_, masks) = guessing { masks } else { None };
    let code = masks.map(|(gate, _)| plan.lowered(Form::Masked(*gate, &[])));
    let mut sampler = Sampler::new(plan, Luck::new(seed));
    if let Some((code, (_, masks))) = code.as_ref().zip(masks) {
        Disguise::fit(&mut sampler.walker, code, masks.clone());
        sampler.tables = [sampler.walker.start(), sampler.walker.start()];
    }
    // Each thread would have to search for the best guesses anew.
    let mut in_step = threads::hands() > 1 && !plan.outlook().ahead(0).remembers;
    while sampler.tried < runs {
        let pause = sampler.effort + SHARE / 5;
        while sampler.tried < runs && sampler.effort < pause {
            match sampler.run(guessing, watch) {
                Err(Trouble::GaveUp { why: Stopped::Cancelled, .. }) if sampler.sample.runs > 0 => {
                    return Ok(sampler.sample);
                }
                ran => ran?,
            }
        }
        let is_full =
            sampler.sample.measures.iter().map(|values| values.len()).sum::<usize>() > MOST_VALUES;
        if is_full || !watch.carry_on(Progress::new("runs", sampler.tried, Some(runs))) {
            break;
        }
        let draws = sampler.luck.drawn() / u128::from(sampler.tried);
        in_step = in_step && sampler.share_out(runs - sampler.tried, draws, guessing, watch);
    }
    Ok(sampler.sample)
}

/// Judges random runs of a bare `reveal` by seeking another that looks the same to the performer and
/// has another secret. Gives how many had none, and two such runs if it finds them.
pub(crate) fn seek_look_alikes(
    plan: &Plan,
    runs: u64,
    seed: u64,
    limits: Limits,
    watch: &dyn Watch,
) -> (u64, Vec<Vec<Choice>>) {
    let (mut sampler, budget) = (Sampler::new(plan, Luck::new(seed)), Budget::new(limits, watch));
    let (mut settled, mut pair) = (0, Vec::new());
    while sampler.tried < runs && sampler.run(Guessing::First, watch).is_ok() {
        let table = &sampler.tables[1];
        if table.secret.is_empty() {
            continue;
        }
        match fitting(plan, table.clues_for_secret(), true, Some(&mut pair), &budget) {
            Ok(secrets) if secrets.len() < 2 => settled += secrets.len() as u64,
            _ => break,
        }
    }
    (settled, pair)
}

/// Two runs that look just as this one does to the performer, and whose secrets differ, if there are any.
pub(super) fn look_alike(
    plan: &Plan,
    run: &[Choice],
    limits: Limits,
    watch: &dyn Watch,
) -> Vec<Vec<Choice>> {
    let (mut walker, mut pair) = (Walker::new(plan, Aim::Prove, false), Vec::new());
    let mut table = walker.start();
    for choice in [None].into_iter().chain(run.iter().map(|choice| Some(&choice[..]))) {
        walker.stride(&mut table, choice);
    }
    _ = fitting(plan, table.clues_for_secret(), true, Some(&mut pair), &Budget::new(limits, watch));
    pair
}
