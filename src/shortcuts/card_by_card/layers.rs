//! Counting the runs through the states, grouped by the cards that they have drawn, since every order of
//! the same cards is as likely as the next.

use std::ops::Range;

use indexmap::IndexMap;
use num_bigint::BigUint;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};
use rustc_hash::FxBuildHasher;

use super::states::{STATE_BITS, States, UNTRIED};
use crate::narrow::narrow;
use crate::search::{Aim, End, Goal, Ledger, Trail, Walker, Weight};
use crate::shortcuts::case::Aside::{self, Unfit};
use crate::shortcuts::case::Case;
use crate::shortcuts::opening::{Opening, Run, classes_of};

/// How many cards of each class have been drawn.
type Drawn = [u8; 16];
const WORD: usize = size_of::<u128>();

/// The runs that have drawn so many cards. Each hand has a stretch of `runs`, which gives states and
/// the number of orders that lead to each. They are the bulk of the memory, so each stretch takes only
/// as many bytes a run as it needs.
#[derive(Default)]
struct Layer {
    /// For each hand, where its stretch lies, and the bytes of each run.
    hands: IndexMap<Drawn, (Range<usize>, usize), FxBuildHasher>,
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

    fn runs(
        &self,
        (stretch, width): &(Range<usize>, usize),
    ) -> impl Iterator<Item = (usize, u128)> {
        let mask = u128::MAX >> (8 * (WORD - width));
        stretch.clone().step_by(*width).filter_map(move |at| {
            let run = u128::from_le_bytes(*self.runs[at..].first_chunk()?) & mask;
            Some((narrow(run % (1 << STATE_BITS)), run >> STATE_BITS))
        })
    }
}

/// Tells `goal` how all runs end, unless the trick is not of this kind.
pub(super) fn count(walker: &mut Walker, case: &Case, goal: &mut dyn Goal) -> Result<(), Aside> {
    walker.aim = Aim::Fill(usize::MAX);
    let (starts, ledger) = (Opening::of(walker, u64::MAX, false, case)?, &mut case.ledger());
    walker.aim = Aim::Prove;
    let (drawing, ends): (Vec<_>, Vec<_>) =
        starts.told(goal).into_iter().partition(|start| matches!(start.end, End::Wants(_)));
    (!drawing.is_empty()).then_some(()).ok_or(Unfit)?;
    let (table, (classes, met, moves)) = (walker.start(), Default::default());
    let mut states = States { walker, table, classes, met, moves, bytes: 0, effort: 0 };
    let mut parts = drawing.iter().fold(One::one(), |parts: num_bigint::BigInt, start| {
        parts.lcm(start.weight.exact().denom())
    });
    let mut counts = Counts::default();
    for Run { end, table, weight, .. } in &drawing {
        let End::Wants(pool) = *end else { continue };
        let classes = classes_of(table, pool, states.walker);
        let size: u16 = classes.iter().map(|class| class.copies).sum();
        let fits = classes.len() <= size_of::<Drawn>() && size <= u8::MAX.into();
        (fits && (states.classes.is_empty() || states.classes == classes))
            .then_some(())
            .ok_or(Unfit)?;
        states.classes = classes;
        states.table.copy_from(table);
        let count = (weight.exact() * &parts).to_integer().to_u128().ok_or(Unfit)?;
        counts.add(states.walk_on(pool)?, count)?;
    }
    let (size, mut layer) =
        (states.classes.iter().map(|class| class.copies).sum::<u16>(), Layer::default());
    // For each state in which runs end, how many of the `parts` of the whole they are.
    let (mut totals, mut runs) = (Vec::new(), 0);
    counts.empty_into(&mut layer, Drawn::default(), &states, &mut totals);
    for left in (1..=size).rev() {
        let at = states.table.at;
        parts *= left;
        totals.iter_mut().for_each(|total| *total *= left);
        ledger.forecast_draws(
            layer.size * states.classes.len(),
            (size - left).into(),
            states.walker.usual_forks,
        );
        layer = next_layer(&layer, &mut states, &mut totals, ledger, at)?;
        runs += layer.size;
        if states.met.len() > 20_000 + runs / 3 {
            return Err(Unfit);
        }
    }
    for (state, total) in totals.into_iter().enumerate().filter(|(_, total)| !total.is_zero()) {
        let (end, pc, packed) = states.met[state].clone();
        states.walker.unpack(&mut states.table, pc, &packed);
        let weight = Weight::of(&BigRational::new(total.into(), parts.clone()));
        end.ok_or(Unfit)?.report(goal, &states.table, &|| weight.clone(), Trail::default())?;
    }
    for Run { end, table, weight, .. } in ends {
        end.report(goal, &table, &|| weight.clone(), Trail::default())?;
    }
    Ok(())
}

/// The runs of one hand, while they are being added up.
#[derive(Default)]
struct Counts {
    by_state: Vec<u128>,
    met: Vec<usize>,
    runs: Vec<u128>,
}

impl Counts {
    #[inline]
    fn add(&mut self, state: usize, count: u128) -> Result<(), Aside> {
        if state >= self.by_state.len() {
            self.by_state.resize(state + 1, 0);
        }
        let total = &mut self.by_state[state];
        if *total == 0 {
            self.met.push(state);
        }
        *total = total.saturating_add(count);
        if total.leading_zeros() < STATE_BITS { Err(Unfit) } else { Ok(()) }
    }

    fn empty_into(
        &mut self,
        layer: &mut Layer,
        hand: Drawn,
        states: &States,
        totals: &mut Vec<BigUint>,
    ) {
        let mut ways = None;
        self.runs.clear();
        for state in self.met.drain(..) {
            let count = std::mem::take(&mut self.by_state[state]);
            if states.met[state].0.is_none() {
                self.runs.push(count << STATE_BITS | state as u128);
                continue;
            }
            // The ways to draw real cards of these classes, in any one order.
            let ways = ways.get_or_insert_with(|| {
                let each = states.classes.iter().zip(hand).flat_map(|(class, drawn)| {
                    (0..u16::from(drawn)).map(|gone| class.copies - gone)
                });
                each.map(u64::from).product::<BigUint>()
            });
            totals.resize(totals.len().max(state + 1), BigUint::zero());
            totals[state] += &*ways * count;
        }
        layer.add(hand, &self.runs);
    }
}

/// Has every run draw one more card.
fn next_layer(
    layer: &Layer,
    states: &mut States,
    totals: &mut Vec<BigUint>,
    ledger: &mut Ledger,
    at: usize,
) -> Result<Layer, Aside> {
    let (mut next, mut counts, classes) =
        (Layer::default(), Counts::default(), states.classes.len());
    let with = |mut hand: Drawn, class: usize, more: i8| {
        hand[class] = hand[class].checked_add_signed(more)?;
        Some(hand)
    };
    for earlier in layer.hands.keys() {
        for last in 0..classes {
            let hand = with(*earlier, last, 1)
                .filter(|hand| u16::from(hand[last]) <= states.classes[last].copies);
            let Some(hand) = hand else { continue };
            let source = |class| Some((class, layer.hands.get(&with(hand, class, -1)?)?));
            // A hand is dealt with once, by the last class from which it can come.
            if (last + 1..classes).any(|class| source(class).is_some()) {
                continue;
            }
            let mut work = 0;
            for (class, source) in (0..=last).filter_map(source) {
                for (state, count) in layer.runs(source) {
                    let to = match states.moves[state * classes + class] {
                        UNTRIED => states.try_move(state, class)?,
                        known => known,
                    };
                    counts.add(to, count)?;
                    work += 1;
                }
            }
            counts.empty_into(&mut next, hand, states, totals);
            let effort = std::mem::take(&mut states.effort) + work / 4;
            ledger.count(at, 1, effort, states.bytes + layer.bytes() + next.bytes())?;
        }
    }
    Ok(next)
}
