//! The walk for hands of any other size. It keeps the totals so far as bitsets, and after each
//! card strikes out the places that would now collide.

use super::bits::window;
use super::trail::Trail;

/// The totals of the cards placed so far, at each depth of the walk.
pub(super) trait Totals {
    /// Works out depth `depth + 1` from depth `depth` and one more card.
    fn add(&mut self, depth: usize, card: i32);
    /// Whether `card` can join the first `depth` cards.
    fn allow(&self, depth: usize, card: i32) -> bool;
}

/// Adds to `set` each member of `source`, raised by `step`.
fn add_raised(set: &mut Vec<u64>, source: &[u64], step: i32, greatest: i32) {
    set.resize(greatest as usize / 64 + 1, 0);
    for (index, word) in set.iter_mut().enumerate().skip(step as usize / 64) {
        *word |= window(source, 64 * index as i32 - step);
    }
}

/// For hands of a fixed size: the totals of one card, of two cards, and so on up to that size.
pub(super) struct BySize(Vec<Vec<Vec<u64>>>);

impl BySize {
    pub fn new(size: usize, take: usize) -> Self {
        let mut none = vec![Vec::new(); take + 1];
        none[0].push(1);
        Self(vec![none; size + 1])
    }
}

impl Totals for BySize {
    fn add(&mut self, depth: usize, card: i32) {
        let (before, after) = self.0.split_at_mut(depth + 1);
        let (before, after) = (&before[depth], &mut after[0]);
        for take in 1..before.len().min(depth + 2) {
            after[take].clone_from(&before[take]);
            add_raised(&mut after[take], &before[take - 1], card, take as i32 * card);
        }
    }

    fn allow(&self, depth: usize, card: i32) -> bool {
        let totals = &self.0[depth];
        (2..totals.len().min(depth.div_ceil(2) + 1)).all(|take| {
            let mut smaller = totals[take - 1].iter().enumerate();
            smaller.all(|(index, word)| word & window(&totals[take], 64 * index as i32 + card) == 0)
        })
    }
}

/// For hands of any size: every difference between two totals. No new card may equal one.
pub(super) struct Differences {
    /// The card at distance `d` is worth `first + direction * d`.
    first: i32,
    direction: i32,
    /// The sum of the cards, and the differences raised by that sum so that none is negative.
    depths: Vec<(i32, Vec<u64>)>,
}

impl Differences {
    pub fn new(size: usize, first: i32, direction: i32) -> Self {
        Self { first, direction, depths: vec![(0, vec![1]); size + 1] }
    }
}

impl Totals for Differences {
    fn add(&mut self, depth: usize, card: i32) {
        let value = self.first + self.direction * card;
        let (before, after) = self.depths.split_at_mut(depth + 1);
        let ((sum, before), after) = (&before[depth], &mut after[0]);
        after.0 = sum + value;
        after.1.clone_from(before);
        for step in [value, 2 * value] {
            add_raised(&mut after.1, before, step, 2 * after.0);
        }
    }

    fn allow(&self, depth: usize, card: i32) -> bool {
        let (sum, differences) = &self.depths[depth];
        let bit = (sum + self.first + self.direction * card) as usize;
        differences.get(bit / 64).is_none_or(|word| word >> (bit % 64) & 1 == 0)
    }
}

/// `spans[m]` is a span that no `m` cards can beat.
pub(super) fn walk(mut totals: impl Totals, spans: &[i32], trail: &mut Trail<'_>) {
    totals.add(0, 0);
    let mut open = vec![Vec::new(); trail.size];
    open[0].extend(1..=trail.limit);
    place(&mut totals, spans, trail, 1, &mut open);
}

/// Tries card `depth` in each place of `open[0]`. The rest of `open` is room for later cards.
fn place(
    totals: &mut impl Totals,
    spans: &[i32],
    trail: &mut Trail<'_>,
    depth: usize,
    open: &mut [Vec<i32>],
) {
    let Some((places, later)) = open.split_first_mut() else { return };
    let (nearest, furthest) = trail.window(depth);
    let to_come = trail.size - depth - 1;
    for (index, &card) in places.iter().enumerate() {
        let rest = &places[index + 1..];
        if card > furthest || card + spans[to_come + 1] > trail.limit || rest.len() < to_come {
            return;
        }
        if card < nearest {
            continue;
        }
        trail.shape[depth] = card;
        if to_come == 0 {
            trail.finish();
        } else {
            totals.add(depth, card);
            let within = rest.iter().take_while(|next| **next <= trail.limit);
            later[0].clear();
            later[0].extend(within.filter(|next| totals.allow(depth + 1, **next)));
            place(totals, spans, trail, depth + 1, later);
        }
        trail.step();
    }
}
