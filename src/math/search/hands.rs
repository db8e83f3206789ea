//! The walk for hands of any other size. It keeps the totals so far as bitsets, and after each
//! card strikes out the places that would now collide.

use super::bits::window;
use super::trail::Trail;

/// The totals of the cards placed so far, at each depth of the walk.
pub(super) trait Totals {
    /// Tries `card` after the first `depth` cards. The result says whether a further card, which
    /// suits those first ones, still does.
    fn try_card(&mut self, depth: usize, card: i32) -> impl Fn(i32) -> bool;
    /// Keeps the card just tried. Most are not kept, so any work that can wait is done here.
    fn keep(&mut self, _depth: usize, _card: i32) {}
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
    fn try_card(&mut self, depth: usize, card: i32) -> impl Fn(i32) -> bool {
        let (before, after) = self.0.split_at_mut(depth + 1);
        let (before, after) = (&before[depth], &mut after[0]);
        for take in 1..before.len().min(depth + 2) {
            after[take].clone_from(&before[take]);
            add_raised(&mut after[take], &before[take - 1], card, take as i32 * card);
        }
        // Two hands that collide have no card in common, or a smaller two would collide.
        let totals = &after[1..after.len().min(depth / 2 + 2).max(1)];
        move |next| {
            totals.windows(2).all(|pair| {
                let mut smaller = pair[0].iter().enumerate();
                smaller.all(|(index, word)| word & window(&pair[1], 64 * index as i32 + next) == 0)
            })
        }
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
    fn try_card(&mut self, depth: usize, card: i32) -> impl Fn(i32) -> bool {
        let (first, direction, (sum, differences)) =
            (self.first, self.direction, &self.depths[depth]);
        let holds = move |difference: i32| {
            let bit = (sum + difference) as usize;
            differences.get(bit / 64).is_some_and(|word| word >> (bit % 64) & 1 == 1)
        };
        move |next| !(holds(next - card) | holds(2 * first + direction * (next + card)))
    }

    fn keep(&mut self, depth: usize, card: i32) {
        let value = self.first + self.direction * card;
        let (before, after) = self.depths.split_at_mut(depth + 1);
        let ((sum, before), after) = (&before[depth], &mut after[0]);
        after.0 = sum + value;
        after.1.clone_from(before);
        for step in [value, 2 * value] {
            add_raised(&mut after.1, before, step, 2 * after.0);
        }
    }
}

/// `spans[m]` is a span that no `m` cards can beat.
pub(super) fn walk(mut totals: impl Totals, spans: &[i32], trail: &mut Trail<'_>) {
    drop(totals.try_card(0, 0));
    totals.keep(0, 0);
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
            let within = &rest[..rest.partition_point(|next| *next <= trail.limit)];
            sift(within, totals.try_card(depth, card), &mut later[0]);
            if later[0].len() >= to_come && later[0][0] + spans[to_come] <= trail.limit {
                totals.keep(depth, card);
                place(totals, spans, trail, depth + 1, later);
            }
        }
        trail.step();
    }
}

/// A filter without a branch, because whether a place survives cannot be predicted.
fn sift(places: &[i32], suits: impl Fn(i32) -> bool, kept: &mut Vec<i32>) {
    kept.resize(places.len(), 0);
    let mut length = 0;
    for &place in places {
        kept[length] = place;
        length += usize::from(suits(place));
    }
    kept.truncate(length);
}
