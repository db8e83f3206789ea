//! Counting the runs through the states, grouped by the cards that they have drawn, since every order of
//! the same cards is as likely as the next.

use std::cell::LazyCell;
use std::ops::Range;

use indexmap::IndexMap;
use itertools::Itertools;
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};
use rustc_hash::FxBuildHasher;

use super::states::{STATE_BITS, States};
use crate::narrow::narrow;
use crate::search::{Aim, End, Goal, Ledger, Trail, Walker, Weight};
use crate::shortcuts::case::{Aside::Unfit, Case, Fit, fits};
use crate::shortcuts::opening::{Opening, Run, classes_of};

/// How many cards of each class have been drawn.
type Drawn = [u8; 16];
/// Where the runs of one hand lie, and the bytes of each.
type Stretch = (Range<usize>, usize);
const WORD: usize = size_of::<u128>();
/// So many runs draw a card in the time that the walk spends on a table.
const RUNS_A_TABLE: u64 = 20;

/// The runs that have drawn so many cards. Each hand has a stretch of `runs`, which gives states and
/// the number of orders that lead to each. They are the bulk of the memory, so each stretch takes only
/// as many bytes a run as it needs.
#[derive(Default)]
struct Layer {
    hands: IndexMap<Drawn, Stretch, FxBuildHasher>,
    runs: Vec<u8>,
    size: usize,
}

impl Layer {
    fn bytes(&self) -> usize {
        64 * self.hands.capacity() + self.runs.len()
    }

    /// Each of `runs` is a count, with a state in its low bits.
    fn add(&mut self, hand: Drawn, runs: &[u128]) {
        let Some(bits) = runs.iter().max().map(|most| most.ilog2()) else { return };
        let (start, width) = (self.runs.len().saturating_sub(WORD), bits as usize / 8 + 1);
        if self.runs.capacity() < start + WORD * (runs.len() + 1) {
            // Doubling would set aside far more than is used.
            self.runs.reserve_exact(start / 8 + WORD * (runs.len() + 1));
        }
        for (done, run) in runs.iter().enumerate() {
            self.runs.truncate(start + done * width);
            self.runs.extend_from_slice(&run.to_le_bytes());
        }
        let end = start + runs.len() * width;
        // Any run can then be read as a whole word.
        self.runs.resize(end + WORD, 0);
        self.hands.insert(hand, (start..end, width));
        self.size += runs.len();
    }

    fn runs(&self, (stretch, width): &Stretch) -> impl Iterator<Item = (usize, u128)> {
        let mask = u128::MAX >> (8 * (WORD - width));
        stretch.clone().step_by(*width).filter_map(move |at| {
            let run = u128::from_le_bytes(*self.runs[at..].first_chunk()?) & mask;
            Some((narrow(run % (1 << STATE_BITS)), run >> STATE_BITS))
        })
    }
}

/// Tells `goal` how all runs end, unless the trick is not of this kind.
pub(super) fn count(walker: &mut Walker, case: &Case, goal: &mut dyn Goal) -> Fit<()> {
    walker.aim = Aim::Fill(usize::MAX);
    let starts = Opening::of(walker, u64::MAX, false, case)?.told(goal);
    walker.aim = Aim::Prove;
    let (table, (classes, met, moves)) = (walker.start(), Default::default());
    let mut states = States { walker, table, classes, met, moves, bytes: 0, effort: 0 };
    let drawing = starts.iter().filter(|start| matches!(start.end, End::Wants(_)));
    let mut parts = drawing.fold(BigInt::one(), |parts, it| parts.lcm(it.weight.exact().denom()));
    let (mut counts, mut ledger, mut runs) = (Counts::default(), case.ledger(), 0);
    for Run { end, table, weight, .. } in starts {
        let End::Wants(pool) = end else {
            end.report(goal, &table, &|| weight.clone(), Trail::default())?;
            continue;
        };
        let classes = classes_of(&table, pool, states.walker);
        fits(states.classes.is_empty() || states.classes == classes)?;
        (states.classes, states.table) = (classes, table);
        let count = (weight.exact() * &parts).to_integer().to_u128().ok_or(Unfit)?;
        counts.add(states.walk_on(pool)?, count)?;
    }
    let size: u16 = states.classes.iter().map(|class| class.copies).sum();
    fits((1..=size_of::<Drawn>()).contains(&states.classes.len()) && size <= u8::MAX.into())?;
    counts.close(Drawn::default(), &states);
    for left in (1..=size).rev() {
        parts *= left;
        counts.totals.iter_mut().for_each(|total| *total *= left);
        let to_come = states.walker.usual_forks.saturating_sub((size - left).into());
        ledger.foresee((counts.layer.size * states.classes.len()) as u64 * to_come / RUNS_A_TABLE);
        counts.draw(&mut states, &mut ledger)?;
        runs += counts.layer.size;
        fits(states.met.len() <= 20_000 + runs / 3)?;
    }
    for (state, total) in counts.totals.into_iter().enumerate().filter(|it| !it.1.is_zero()) {
        let (end, pc, packed) = states.met[state].clone();
        states.walker.unpack(&mut states.table, pc, &packed);
        let weight = Weight::of(&BigRational::new(total.into(), parts.clone()));
        end.ok_or(Unfit)?.report(goal, &states.table, &|| weight.clone(), Trail::default())?;
    }
    Ok(())
}

#[derive(Default)]
struct Counts {
    /// The runs of one hand, while they are being added up.
    by_state: Vec<u128>,
    met: Vec<usize>,
    runs: Vec<u128>,
    layer: Layer,
    /// For each state in which runs end, how many parts of the whole they are.
    totals: Vec<BigUint>,
}

impl Counts {
    #[inline]
    fn add(&mut self, state: usize, count: u128) -> Fit<()> {
        if state >= self.by_state.len() {
            self.by_state.resize(state + 1, 0);
        }
        let total = &mut self.by_state[state];
        if *total == 0 {
            self.met.push(state);
        }
        *total = total.saturating_add(count);
        fits(total.leading_zeros() >= STATE_BITS)
    }

    /// All the runs of `hand` have been added.
    fn close(&mut self, hand: Drawn, states: &States) {
        // The ways to draw real cards of these classes, in any one order.
        let ways = LazyCell::new(|| {
            let each = states.classes.iter().map(|class| u64::from(class.copies)).zip(hand);
            let each = each.flat_map(|(all, drawn)| (0..drawn.into()).map(move |it: u64| all - it));
            each.product::<BigUint>()
        });
        self.runs.clear();
        for state in self.met.drain(..) {
            let count = std::mem::take(&mut self.by_state[state]);
            if states.met[state].0.is_none() {
                self.runs.push(count << STATE_BITS | state as u128);
            } else {
                self.totals.resize(self.totals.len().max(state + 1), BigUint::zero());
                self.totals[state] += &*ways * count;
            }
        }
        self.layer.add(hand, &self.runs);
    }

    /// Has every run draw one more card.
    fn draw(&mut self, states: &mut States, ledger: &mut Ledger) -> Fit<()> {
        let (before, classes) = (std::mem::take(&mut self.layer), states.classes.len());
        let with = |mut hand: Drawn, class: usize, more: i8| {
            hand[class] = hand[class].checked_add_signed(more)?;
            Some(hand)
        };
        for (earlier, last) in before.hands.keys().cartesian_product(0..classes) {
            let is_left = u16::from(earlier[last]) < states.classes[last].copies;
            let Some(hand) = with(*earlier, last, 1).filter(|_| is_left) else { continue };
            let source = |class| Some((class, before.hands.get(&with(hand, class, -1)?)?));
            // A hand is dealt with once, by the last class from which it can come.
            if (last + 1..classes).any(|class| source(class).is_some()) {
                continue;
            }
            let (at, mut work) = (states.table.at, 0);
            for (class, source) in (0..=last).filter_map(source) {
                for (state, count) in before.runs(source) {
                    self.add(states.after(state, class)?, count)?;
                    work += 1;
                }
            }
            self.close(hand, states);
            let effort = std::mem::take(&mut states.effort) + work / 4;
            ledger.count(at, 1, effort, states.bytes + before.bytes() + self.layer.bytes())?;
        }
        Ok(())
    }
}
