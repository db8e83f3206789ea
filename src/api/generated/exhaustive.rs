//! The reference interpreter, taken through every run. It folds nothing, and merges only runs that
//! are the same in every way.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use itertools::Itertools;
use num_rational::BigRational;
use num_traits::Zero;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::share::Share;
use crate::audit::{Clue, Odds, Out, Reference, Run};
use crate::language::{Act, Instruction, Loop, Move, Op, Operand, Program, Source, Value};
use crate::questions::Measures;

/// A run that chooses in a `while` is followed round it so many times, and then until it is so unlikely,
/// but never more than the second number of times.
const ROUNDS: [usize; 2] = [10, 60];
const UNLIKELY: f64 = 5e-5;
/// The nanoseconds that it takes to keep a run waiting.
const KEEPING: usize = 600;

#[derive(Debug, PartialEq)]
pub(super) enum Answer {
    /// Whether some run goes wrong and, unless there is a `repeat any`, the chance and the measures.
    Settled {
        fails: bool,
        figures: Option<(BigRational, Measures<BigRational>)>,
    },
    /// Some runs went round a `while` too often. The chance lies between these.
    Between([BigRational; 2]),
    Refused,
    TooLong,
}

/// Works `value` out as a step of its own.
fn worked_out(program: &Program, names: &[Value], value: &Operand) -> Result<Value, Out> {
    let act = Act::Assign { slot: 0, value: value.clone(), noted: true, quiz: None };
    let code = vec![Instruction { act, ..program.code[0].clone() }];
    let alone = Program { code, locals: program.locals, ..Program::default() };
    let run = Run { names: [names, &[Value::Nothing]].concat(), ..Run::default() };
    let mut reference = Reference::new(&alone, &run, 10_000_000);
    reference.step(&mut |_| 0)?;
    Ok(reference.run.names.swap_remove(0))
}

fn start(program: &Program) -> Result<Run, Out> {
    let mut names = vec![Value::Nothing; program.names.len()];
    for param in &program.params {
        names[param.slot] = worked_out(program, &names, param.usual.as_ref().ok_or(Out::Refused)?)?;
    }
    // The piles may use names that the first steps set.
    let mut early = names.clone();
    for step in &program.code {
        if let Act::Assign { slot, value, .. } = &step.act
            && !value
                .expr
                .any(&|part| part.op.reads_table() || matches!(part.op, Op::Local(_) | Op::Var(_)))
        {
            early[*slot] = worked_out(program, &early, value).unwrap_or_default();
        }
    }
    let mut piles = Vec::new();
    for pile in &program.piles {
        let cards = pile.cards.as_ref().map(|cards| worked_out(program, &early, cards));
        let face =
            |card: &Value| if let Value::Face(it) = card { Ok(*it) } else { Err(Out::Refused) };
        let cards = cards.transpose()?.iter().flat_map(Value::items).map(face).try_collect()?;
        piles.push((cards, pile.face_up));
    }
    Ok(Run::new(names, piles.into_iter()))
}

/// All that matters of a run at its end.
#[derive(PartialEq, Eq, Hash)]
struct Ending {
    out: Result<(), Out>,
    heard: Vec<Clue>,
    secret: Option<(Value, usize)>,
    measured: Vec<Value>,
}

type Shares<Key> = IndexMap<Key, Share, FxBuildHasher>;

struct Search<'a> {
    program: &'a Program,
    reference: Reference<'a>,
    has_whims: bool,
    /// By the step at which they are to choose.
    waiting: BTreeMap<usize, Shares<Run>>,
    endings: Shares<Ending>,
}

fn is_choice(act: &Act) -> bool {
    use Move::{Pick, Riffle, Shuffle};
    matches!(
        act,
        Act::Choose { .. }
            | Act::Again { .. }
            | Act::Move(Shuffle { .. } | Pick { .. } | Riffle { .. })
    )
}

impl Search<'_> {
    /// Takes the reference's run on to its next choice, or to its end.
    fn carry_on(&mut self, mut out: Result<(), Out>, share: &Share) {
        let (reference, code) = (&mut self.reference, &self.program.code);
        while out.is_ok() && code.get(reference.run.at).is_some_and(|step| !is_choice(&step.act)) {
            out = reference.step(&mut |_| unreachable!());
        }
        let run = &mut reference.run;
        if let Some((_, in_time)) = run.secret.as_ref().filter(|_| !self.has_whims) {
            run.heard.truncate(*in_time);
        }
        let is_waiting = out.is_ok() && run.at < code.len();
        let bulk = 30 * run.heard.len() + 10 * share.bits() + if is_waiting { KEEPING } else { 0 };
        if is_waiting {
            *self.waiting.entry(run.at).or_default().entry(run.clone()).or_default() += share;
        } else {
            let measured = self.program.measured.iter().map(|slot| run.names[*slot].clone());
            let (heard, secret) = (run.heard.clone(), run.secret.take());
            let ending = Ending { out, heard, secret, measured: measured.collect() };
            *self.endings.entry(ending).or_default() += share;
        }
        reference.spend(KEEPING / 4 + bulk);
    }

    /// Takes each way through the choice that `run` has come to. It gives up as soon as that, for so
    /// many `runs` like it, looks too long.
    fn each_way(&mut self, run: &Run, share: &Share, mut runs: usize) -> Option<()> {
        // For each question, the option that is taken and the next one that can be.
        let mut path = Vec::<(usize, Option<usize>)>::new();
        loop {
            let (before, mut asked, mut chance) = (self.reference.work(), 0, Share::Simple(1, 1));
            self.reference.run.copy(run);
            let out = self.reference.step(&mut |odds| {
                let (options, weights) = match odds {
                    Odds::Even(options) => (options, None),
                    Odds::Weighted(weights) => (weights.len(), Some(weights)),
                };
                let weight = |option: usize| weights.map_or(1, |weights| weights[option]);
                let from = |first: usize| (first..options).find(|option| weight(*option) > 0);
                path.resize(path.len().max(asked + 1), (0, None));
                let taken = from(path[asked].0).unwrap();
                (path[asked], asked) = ((taken, from(taken + 1)), asked + 1);
                let all = weights.map_or(options, |weights| weights.iter().sum());
                chance = &chance * &Share::Simple(weight(taken) as u64, all as u64);
                taken
            });
            self.carry_on(out, &(share * &chance));
            self.reference.afford(0).ok()?;
            let ways = std::mem::take(&mut runs) as f64 / chance.roughly();
            let forecast = before as f64 + ways * (self.reference.work() - before) as f64;
            (forecast < 1.5 * self.reference.most_work as f64).then_some(())?;
            while path.pop_if(|last| last.1.is_none()).is_some() {}
            let Some(last) = path.last_mut() else { return Some(()) };
            last.0 = last.1.unwrap();
        }
    }

    /// Whether some run came to a `repeat any`, unless the runs are too many.
    fn go(&mut self) -> Option<bool> {
        let (code, mut asked) = (&self.program.code, FxHashSet::default());
        let mut rounds = vec![0; code.len()];
        self.carry_on(Ok(()), &Share::Simple(1, 1));
        while let Some((at, runs)) = self.waiting.pop_first() {
            let goes_back = |step: &Instruction| matches!(step.act, Act::NextRound { kind: Loop::While, head } if head <= at);
            rounds[at] += 1;
            let is_circling =
                rounds[at] > ROUNDS[0] && asked.is_empty() && code[at..].iter().any(goes_back);
            let mut count = runs.len();
            for (run, share) in runs {
                if matches!(code[at].act, Act::Again { .. }) {
                    if asked.insert(run.clone()) {
                        self.each_way(&run, &Share::Simple(1, 1), 0)?;
                    }
                } else if is_circling && (share.roughly() < UNLIKELY || rounds[at] > ROUNDS[1]) {
                    self.reference.run = run;
                    self.carry_on(Err(Out::Cut), &share);
                } else {
                    self.each_way(&run, &share, std::mem::take(&mut count))?;
                }
            }
        }
        self.reference.afford(0).ok().and(Some(!asked.is_empty()))
    }
}

/// It takes about so many `nanoseconds` at most.
pub(super) fn answer(program: &Program, nanoseconds: usize) -> Answer {
    let Ok(first) = start(program) else { return Answer::Refused };
    let has_whims =
        program.odds.is_some() && (0..program.code.len()).any(|at| is_whim(program, at));
    let mut reference = Reference::new(program, &first, nanoseconds);
    reference.listens |= has_whims;
    let (waiting, endings) = Default::default();
    let mut search = Search { program, reference, has_whims, waiting, endings };
    let Some(repeats) = search.go() else { return Answer::TooLong };
    let Search { reference, endings, .. } = search;
    let total = |counts: &dyn Fn(&Ending) -> bool| {
        let mut total = Share::default();
        endings.iter().filter(|it| counts(it.0)).for_each(|it| total += it.1);
        total.exact()
    };
    let some_are = |out: Out| endings.keys().any(|ending| ending.out == Err(out));
    if some_are(Out::Refused) {
        return Answer::Refused;
    } else if some_are(Out::Cut) {
        let is_odd = |step: &Instruction| matches!(step.act, Act::Assume(_) | Act::Again { .. });
        if reference.listens || program.code.iter().any(is_odd) {
            return Answer::TooLong;
        }
        let least = total(&|ending| ending.out.is_ok());
        return Answer::Between([least, total(&|ending| ending.out != Err(Out::Lost))]);
    }
    let guessed = best_guesses(&endings);
    let wins = |ending: &Ending| {
        let is_named =
            |(secret, heard): &(Value, usize)| guessed[&ending.heard[..*heard]] == secret;
        ending.out.is_ok() && ending.secret.as_ref().is_none_or(is_named)
    };
    let survives = |ending: &Ending| ending.out != Err(Out::Dropped);
    let fails = endings.keys().any(|ending| survives(ending) && !wins(ending));
    let claimed =
        program.code.iter().zip(&reference.reached).any(|it| *it.1 && it.0.act.is_claim());
    if !fails && (!endings.keys().any(survives) || !claimed) {
        return Answer::Refused;
    } else if repeats {
        return Answer::Settled { fails, figures: None };
    }
    let mut measures = vec![BTreeMap::<i64, Share>::new(); program.measured.len()];
    for (ending, share) in endings.iter().filter(|it| survives(it.0)) {
        for (values, value) in measures.iter_mut().zip(&ending.measured) {
            match *value {
                Value::Number(number) => *values.entry(number).or_default() += share,
                Value::Truth(truth) => *values.entry(truth.into()).or_default() += share,
                _ => {}
            }
        }
    }
    let exact =
        |values: &BTreeMap<i64, Share>| values.iter().map(|it| (*it.0, it.1.exact())).collect();
    let shares = if has_whims {
        let all = endings.iter().map(|(ending, share)| (ending, share, wins(ending)));
        strategies(program, &all.collect_vec(), 0)
    } else {
        Some(vec![[total(&wins), total(&survives)]])
    };
    let Some(shares) = shares else { return Answer::TooLong };
    let chances = shares.into_iter().filter(|it| !it[1].is_zero()).map(|[wins, all]| wins / all);
    Answer::Settled {
        fails,
        figures: chances.min().zip(Some(measures.iter().map(exact).collect())),
    }
}

fn is_whim(program: &Program, at: usize) -> bool {
    matches!(&program.code[at].act, Act::Learn(learn) if learn.source == Source::Whim)
        && matches!(program.code[at - 1].act, Act::Choose { leaning: None, .. })
}

/// For all that may have been heard, the likeliest secret, and of two as likely the lesser.
fn best_guesses(endings: &Shares<Ending>) -> FxHashMap<&[Clue], &Value> {
    let mut rows = FxHashMap::<_, BTreeMap<&Value, Share>>::default();
    for (ending, share) in endings.iter().filter(|it| it.0.out.is_ok()) {
        if let Some((secret, heard)) = &ending.secret {
            *rows.entry(&ending.heard[..*heard]).or_default().entry(secret).or_default() += share;
        }
    }
    let best = |row: BTreeMap<_, Share>| {
        row.into_iter().reduce(|best, it| if it.1.beats(&best.1) { it } else { best }).unwrap().0
    };
    rows.into_iter().map(|(heard, row)| (heard, best(row))).collect()
}

/// An ending, its chance, and whether it is a win.
type Judged<'a> = (&'a Ending, &'a Share, bool);

/// The chances of winning and of surviving, for each way in which the performer could make every whim
/// from what they know, unless those are too many. The runs agree on their clues up to `depth`.
fn strategies(program: &Program, runs: &[Judged], depth: usize) -> Option<Vec<[BigRational; 2]>> {
    let weigh = |runs: &[Judged], counts: &dyn Fn(&Ending, bool) -> bool| {
        let mut total = Share::default();
        runs.iter().filter(|it| counts(it.0, it.2)).for_each(|it| total += it.1);
        total.exact()
    };
    let mut all = vec![[BigRational::zero(), BigRational::zero()]];
    let clue = |run: &Judged| run.0.heard.get(depth).cloned();
    let asked = runs.iter().copied().into_group_map_by(|run| clue(run).map(|it| (it.0, it.1)));
    for (asked, runs) in asked {
        let mut parts = Vec::new();
        let answers = runs.iter().copied().into_group_map_by(clue).into_values();
        match asked {
            None => {
                let survives = weigh(&runs, &|ending, _| ending.out != Err(Out::Dropped));
                parts.push(vec![[weigh(&runs, &|_, wins| wins), survives]]);
            }
            Some((at, None)) if is_whim(program, at) => {
                let mut options = Vec::new();
                for option in answers {
                    let scale = weigh(&runs, &|_, _| true) / weigh(&option, &|_, _| true);
                    let shares = strategies(program, &option, depth + 1)?;
                    options.extend(shares.into_iter().map(|it| it.map(|share| share * &scale)));
                }
                parts.push(options);
            }
            _ => {
                parts =
                    answers.map(|it| strategies(program, &it, depth + 1)).collect::<Option<_>>()?
            }
        }
        for part in parts {
            let pairs = all.iter().cartesian_product(&part);
            all = pairs.map(|(a, b)| [&a[0] + &b[0], &a[1] + &b[1]]).unique().collect();
            (all.len() < 500).then_some(())?;
        }
    }
    Some(all)
}
