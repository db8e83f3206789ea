//! The walk for hands of two.
//!
//! Two pairs share a total just when two pairs with no card in common share a *gap*. So the gaps
//! among the cards already placed are barred to all the cards still to come, and those cards need
//! more room the more of the small gaps have gone. How much more is itself a small search, whose
//! answers are kept in a table.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::bits::{Bits, Wide};
use super::trail::{Goal, Trail};

const MOST_GAPS: usize = 20;
const MOST_TABLED_CARDS: usize = 8;

/// The least span of a few cards that may not use certain gaps, worked out on demand.
pub(super) struct Room {
    /// For each number of cards, a span for each set of barred small gaps; 0 until it is known.
    spans: Vec<Vec<AtomicU8>>,
}

struct Shorter;

impl Goal for Shorter {
    fn found(&mut self, shape: &[i32], _: i32) -> i32 {
        shape[shape.len() - 1] - 1
    }
}

impl Room {
    /// A table whose cost is in proportion to a search for `size` cards.
    pub fn new(size: usize) -> Self {
        let most_cards = (size / 2 + 1).clamp(2, MOST_TABLED_CARDS);
        let row = |cards: usize| {
            // Looking at more gaps prunes more, but takes longer to learn, above all for many cards.
            let gaps =
                (2 * size).saturating_sub(10).max(size).min(MOST_GAPS) - cards.saturating_sub(5);
            (0..1 << if cards < 2 { 0 } else { gaps }).map(|_| AtomicU8::new(0)).collect()
        };
        Self { spans: (0..=most_cards).map(row).collect() }
    }

    /// No `cards` cards fit in a shorter span than this without using one of the `barred` gaps.
    #[inline]
    fn needed(&self, cards: usize, barred: u64) -> i32 {
        if let Some(row) = self.spans.get(cards) {
            let known = row[(barred >> 1) as usize & (row.len() - 1)].load(Relaxed);
            if known != 0 || cards < 2 {
                return known.into();
            }
        }
        self.work_out(cards, barred)
    }

    #[cold]
    fn work_out(&self, cards: usize, barred: u64) -> i32 {
        let Some(row) = self.spans.get(cards) else {
            let part = self.spans.len() - 1;
            return self.needed(part, barred) + self.needed(cards - part + 1, barred);
        };
        let index = (barred >> 1) as usize & (row.len() - 1);
        let mut goal = Shorter;
        let mut trail = Trail::new(cards, u128::WIDTH - 1, true, &[], &mut goal);
        start::<u128>(self, &mut trail, (index as u64) << 1);
        row[index].store((trail.limit + 1) as u8, Relaxed);
        trail.limit + 1
    }
}

pub(super) fn walk(room: &Room, trail: &mut Trail<'_>) {
    if trail.limit < u128::WIDTH {
        start::<u128>(room, trail, 0)
    } else {
        start::<Wide>(room, trail, 0)
    }
}

fn start<B: Bits>(room: &Room, trail: &mut Trail<'_>, barred: u64) {
    let open = B::all().without(B::from_word(barred | 1));
    let needed = room.needed(trail.size - 1, barred);
    place(room, trail, 1, needed, open, B::from_word(1), B::from_word(barred));
}

/// Tries each place for card `depth`, after which the others need a span of `needed`.
///
/// `open` holds the distances onwards from the last card at which a card makes no collision,
/// `back` the distances from it to every card so far, and `gaps` every gap so far.
fn place<B: Bits>(
    room: &Room,
    trail: &mut Trail<'_>,
    depth: usize,
    needed: i32,
    mut open: B,
    back: B,
    gaps: B,
) {
    trail.step();
    let last = trail.shape[depth - 1];
    let (nearest, furthest) = trail.window(depth);
    let to_come = trail.size - depth - 1;
    loop {
        let step = open.least();
        let card = last + step;
        if card > furthest || card + needed > trail.limit {
            return;
        }
        open = open.without_least();
        if card < nearest {
            continue;
        }
        trail.shape[depth] = card;
        if to_come == 0 {
            trail.finish();
            continue;
        }
        let (open, back) = (open.down(step).without(gaps), back.up(step));
        let gaps = gaps.or(back);
        let (left, needed) = (trail.limit - card, room.needed(to_come, gaps.word()));
        if open.least() + needed > left {
            continue;
        }
        let back = back.or(B::from_word(1));
        if left < B::Narrower::WIDTH {
            place(room, trail, depth + 1, needed, open.narrow(), back.narrow(), gaps.narrow());
        } else {
            place(room, trail, depth + 1, needed, open, back, gaps);
        }
    }
}
