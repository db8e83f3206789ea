//! Holding a verdict against seeded runs.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};
use rustc_hash::FxHashMap;

use super::reference::Reference;
use super::run::{Clue, Out, Run, cost};
use crate::chance::Luck;
use crate::language::{Act, Program, Source, Value};

/// The runs that are played if there is time, and the most that are played if they are cheap.
const RUNS: [u32; 2] = [200, 400];
/// The most often that a right verdict is withdrawn.
const FALSE_ALARM: f64 = 1e-9;

/// What the prover says.
pub(crate) struct Claimed<'a> {
    pub always_works: bool,
    pub chance: Option<&'a BigRational>,
    /// For each `measure`, the weight of each value.
    pub measures: &'a [BTreeMap<i64, BigRational>],
    /// The claims that no run comes to.
    pub unreached: &'a [usize],
}

/// How the runs ended, but for those that an `assume` dropped.
#[derive(Default)]
struct Endings {
    runs: u32,
    /// The wins of a performer who guesses each bare `reveal` from the runs before. The best
    /// guess can only do better.
    wins_by_learning: u32,
    /// The wins of one who guesses from all the runs. The best guess can only do worse in them.
    wins_by_hindsight: u32,
    /// For all that has been heard, how often each secret came of it, with the commonest first.
    secrets: FxHashMap<Vec<Clue>, Vec<(Value, u32)>>,
    /// For each `measure`, its values.
    values: Vec<Vec<i64>>,
}

impl Endings {
    fn add(&mut self, reference: &mut Reference, is_won: bool) {
        let run = &mut reference.run;
        self.runs += 1;
        for (values, slot) in self.values.iter_mut().zip(&reference.program.measured) {
            match run.names[*slot] {
                Value::Number(number) => values.push(number),
                Value::Truth(truth) => values.push(truth.into()),
                _ => {}
            }
        }
        let Some((secret, in_time)) = run.secret.take().filter(|_| is_won) else {
            self.wins_by_learning += u32::from(is_won);
            self.wins_by_hindsight += u32::from(is_won);
            return;
        };
        let heard = run.heard[..in_time].to_vec();
        let bulk: usize = heard.iter().map(|clue| 1 + clue.2.bulk()).sum();
        let row = self.secrets.entry(heard).or_default();
        let place = row.iter().position(|known| known.0 == secret);
        self.wins_by_learning += u32::from(place == Some(0));
        let place = place.unwrap_or_else(|| {
            row.push((secret, 0));
            row.len() - 1
        });
        let is_commonest = row[place].1 == row[0].1;
        row[place].1 += 1;
        if is_commonest {
            row.swap(0, place);
            self.wins_by_hindsight += 1;
        }
        reference.spend(4 * cost::LIST + cost::VALUE * (bulk + place));
    }
}

/// How many runs bore the verdict out, unless they contradict it. The runs up to each figure of
/// `RUNS` stop once all the work comes to its figure in `nanoseconds`.
pub(crate) fn audit(
    program: &Program,
    start: &Run,
    claimed: &Claimed,
    nanoseconds: [usize; 2],
) -> Option<u32> {
    let (mut reference, mut luck) = (Reference::new(program, start, 0), Luck::new(0));
    let values = vec![Vec::new(); claimed.measures.len()];
    let mut endings = Endings { values, ..Endings::default() };
    for played in 0..RUNS[1] {
        reference.most_work = nanoseconds[usize::from(played >= RUNS[0])];
        match reference.play(start, &mut luck) {
            Err(Out::Cut | Out::Refused) => break,
            Err(Out::Dropped) => {}
            ended => endings.add(&mut reference, ended.is_ok()),
        }
    }
    let Endings { runs, wins_by_learning, wins_by_hindsight, values, .. } = endings;
    let tests = 1 + claimed.measures.iter().map(|exact| 2 * exact.len()).sum::<usize>();
    let chance_fits = |chance: &BigRational| {
        // A bet has the chance of the worst whims, and random ones can only do better.
        let has_whims = program.odds.is_some()
            && (program.code.iter())
                .any(|step| matches!(&step.act, Act::Learn(it) if it.source == Source::Whim));
        let side = |wins| side(wins, runs, rounded(chance), tests);
        side(wins_by_hindsight).is_ge()
            && (has_whims || side(wins_by_learning).is_le())
            && (has_whims || !chance.is_zero() || wins_by_hindsight == 0)
    };
    let agree = (!claimed.always_works || wins_by_hindsight == runs)
        && claimed.chance.is_none_or(chance_fits)
        && claimed.measures.iter().zip(&values).all(|it| measure_fits(it.0, it.1, tests))
        && !claimed.unreached.iter().any(|at| reference.reached[*at]);
    agree.then_some(runs)
}

/// It is 0 or 1 only if `chance` is.
fn rounded(chance: &BigRational) -> f64 {
    let near = chance.to_f64().unwrap_or(0.5);
    if chance.is_zero() || chance.is_one() { near } else { near.clamp(1e-15, 1.0 - 1e-15) }
}

/// Whether each value came about as often as it should, and so did all those up to it.
fn measure_fits(exact: &BTreeMap<i64, BigRational>, values: &[i64], tests: usize) -> bool {
    let mut seen = BTreeMap::<i64, u32>::new();
    values.iter().for_each(|value| *seen.entry(*value).or_default() += 1);
    let runs = seen.values().sum();
    let fits = |count, share: f64| side(count, runs, share.clamp(1e-9, 1.0 - 1e-9), tests).is_eq();
    let total: f64 = exact.values().map(rounded).sum();
    let (mut count_so_far, mut share_so_far) = (0, 0.0);
    let each_fits = exact.iter().all(|(value, weight)| {
        let (count, share) = (seen.get(value).copied().unwrap_or(0), rounded(weight) / total);
        (count_so_far, share_so_far) = (count_so_far + count, share_so_far + share);
        fits(count, share) && fits(count_so_far, share_so_far)
    });
    each_fits && count_so_far as usize == values.len()
}

/// Whether the wins are too few for the `chance`, or too many. It is Chernoff's bound, on either
/// side, for each of so many `tests` and whenever the runs may stop.
fn side(wins: u32, runs: u32, chance: f64, tests: usize) -> Ordering {
    let surprise = |count: u32, chance: f64| match f64::from(count) {
        0.0 => 0.0,
        count => count * (count / f64::from(runs) / chance).ln(),
    };
    let limit = (2.0 * f64::from(RUNS[1]) * tests as f64 / FALSE_ALARM).ln();
    if surprise(wins, chance) + surprise(runs - wins, 1.0 - chance) <= limit {
        return Ordering::Equal;
    }
    f64::from(wins).total_cmp(&(chance * f64::from(runs)))
}

#[test]
fn a_right_chance_is_doubted_less_than_once_in_a_billion() {
    for chance in [1e-6, 0.02, 0.5, 0.9] {
        // The binomial distribution, term by term.
        let (mut log_term, mut doubted) = (400.0 * f64::ln(1.0 - chance), 0.0);
        for wins in 0..=400 {
            doubted += if side(wins, 400, chance, 1).is_eq() { 0.0 } else { f64::exp(log_term) };
            log_term +=
                f64::ln(f64::from(400 - wins) / f64::from(wins + 1) * chance / (1.0 - chance));
        }
        assert!(0.0 < doubted && doubted < FALSE_ALARM / 400.0, "{chance}: {doubted}");
    }
    assert!(side(280, 400, 0.5, 1).is_gt() && side(399, 400, 1.0, 1).is_lt());
}
