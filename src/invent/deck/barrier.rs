//! Quick proofs that no list of moves, however long, leads from one order to another.

use itertools::Itertools;

use super::Move;
use crate::math::{Parity, Permutation};

/// Pairs of places, times moves. Past this, the search is left to find out.
const MOST_WORK: usize = 4_000_000;

/// The orders hold the same cards, numbered from 0 by face. `false` proves nothing.
pub(super) fn divides(from: &[u16], to: &[u16], moves: &[Move]) -> bool {
    parity_differs(from, to, moves) || pairs_differ(from, to, moves)
}

/// Even moves never make an odd rearrangement. Twins can swap unseen, which mends any parity.
fn parity_differs(from: &[u16], to: &[u16], moves: &[Move]) -> bool {
    let parity = |order: &[u16]| {
        let images = order.iter().map(|&card| usize::from(card) + 1).collect_vec();
        Permutation::from_images(&images).ok().map(|order| order.parity())
    };
    parity(from) != parity(to) && moves.iter().all(|step| step.permutation.parity() == Parity::Even)
}

/// The moves carry a pair of places round an orbit, so each orbit keeps its pairs of cards for good.
/// This is the stay-stack principle of the faro, for any moves.
fn pairs_differ(from: &[u16], to: &[u16], moves: &[Move]) -> bool {
    let size = from.len();
    if size * size > MOST_WORK / moves.len().max(1) {
        return false;
    }
    let mut seen = vec![false; size * size];
    let mut is_new = |(a, b): (usize, usize)| !std::mem::replace(&mut seen[a * size + b], true);
    (0..size).cartesian_product(0..size).any(|first| {
        let mut orbit = Vec::from_iter(is_new(first).then_some(first));
        let mut followed = 0;
        while let Some(&(a, b)) = orbit.get(followed) {
            let images = moves.iter().map(|step| step.permutation.images());
            orbit.extend(images.map(|to| (to[a] - 1, to[b] - 1)).filter(|&pair| is_new(pair)));
            followed += 1;
        }
        let pairs =
            |order: &[u16]| orbit.iter().map(|&(a, b)| (order[a], order[b])).sorted_unstable();
        !pairs(from).eq(pairs(to))
    })
}
