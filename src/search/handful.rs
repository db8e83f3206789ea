//! The ways to draw some cards from a pool, where like cards count as one class.

use num_bigint::BigUint;
use num_integer::binomial;
use smallvec::SmallVec;

use crate::language::CardId;
use crate::machine::{Ahead, Choice, Layout};

/// Two masks with the same kin can be swapped without changing the table.
pub(super) type Kin<'a> = &'a dyn Fn(u32) -> Option<usize>;

#[derive(Clone, Copy)]
struct Class {
    /// Where its members start in `members`.
    first: usize,
    size: usize,
    /// Swapping it with the class before would change nothing, so it never gives more than that.
    twin: bool,
}

/// Stands at one way, and steps through the rest.
#[derive(Clone, Default)]
pub(super) struct Handful {
    /// With none, each card is a class to itself.
    classes: SmallVec<[Class; 2]>,
    /// Each member's place in the stock and its copies, class by class.
    members: SmallVec<[(usize, usize); 2]>,
    pub of: usize,
    /// The class of each card, in rising order.
    pub taken: Choice,
}

/// Multiplies `ways` by the ways to take so many of so many.
#[inline]
pub(crate) fn choose(ways: &mut BigUint, of: usize, take: usize) {
    match take.min(of - take) {
        0 => {}
        1 => *ways *= of as u64,
        take if of < 64 => *ways *= binomial(of as u64, take as u64),
        take => *ways *= binomial(BigUint::from(of), take.into()),
    }
}

impl Handful {
    /// So many of so many things, no two of which are alike.
    pub(super) fn unlike(of: usize, take: usize) -> Self {
        Self { of, taken: (0..take).collect(), ..Self::default() }
    }

    /// Faces for `cards`, which are all of one pool.
    pub(super) fn drawn(table: &Layout, cards: &[CardId], ahead: &Ahead, kin: Kin) -> Self {
        let pool = table.piece(cards[0]).id as usize;
        let key = |(index, member)| {
            let class = ahead.class_of(member);
            ((kin(class.face), class.face, class.turned), (index, usize::from(class.copies)))
        };
        let mut members: SmallVec<[_; 16]> = table.members(pool).map(key).collect();
        members.sort_unstable();
        let (mut draw, mut before) = (Self::default(), None);
        for like in members.chunk_by(|a, b| a.0 == b.0) {
            let (size, kin) = (like.iter().map(|(_, (_, copies))| copies).sum(), like[0].0.0);
            let twin = std::mem::replace(&mut before, kin) == kin && kin.is_some();
            draw.classes.push(Class { first: draw.members.len(), size, twin });
            draw.members.extend(like.iter().map(|(_, member)| *member));
            draw.of += size;
        }
        draw.taken.resize(cards.len(), 0);
        draw.fill(0, 0);
        draw
    }

    /// One card, from two classes of these sizes.
    pub(super) fn one_of(sizes: [usize; 2]) -> Self {
        let classes = sizes.map(|size| Class { first: 0, size, twin: false }).into();
        Self { classes, ..Self::unlike(sizes[0] + sizes[1], 1) }
    }

    /// At least this many ways lie ahead.
    pub(super) fn least_ways(&self) -> u64 {
        let unlike = self.classes.iter().filter(|class| !class.twin);
        let take = self.taken.len().min(self.of - self.taken.len());
        if self.classes.is_empty() {
            let more = |ways: u64, at| Some(ways.checked_mul(self.of as u64 - at)? / (at + 1));
            return (0..take as u64).try_fold(1, more).unwrap_or(u64::MAX);
        } else if take == 1 || take > 64 {
            return unlike.count() as u64;
        }
        let mut ways: SmallVec<[u64; 16]> = (0..=take).map(|none| u64::from(none == 0)).collect();
        for class in unlike {
            for all in (1..=take).rev() {
                let fewer = ways[all.saturating_sub(class.size)..=all].iter();
                ways[all] = fewer.fold(0, |sum, ways| sum.saturating_add(*ways));
            }
        }
        ways[take]
    }

    /// Takes the cards from `done` on as early as may be, from `class` on, if there are enough.
    #[inline]
    fn fill(&mut self, mut done: usize, first: usize) -> bool {
        for (class, Class { size, twin, .. }) in self.classes.iter().enumerate().skip(first) {
            let earlier = self.taken[..done].iter().rev();
            let before = || earlier.take_while(|taken| **taken + 1 == class).count();
            let more = if *twin { before() } else { *size }.min(self.taken.len() - done);
            self.taken[done..done + more].fill(class);
            done += more;
            if done == self.taken.len() {
                return true;
            }
        }
        false
    }

    #[inline]
    pub(super) fn advance(&mut self) -> bool {
        let take = self.taken.len();
        if !self.classes.is_empty() {
            return (0..take).rev().any(|kept| self.fill(kept, self.taken[kept] + 1));
        }
        let can_rise = |at: &usize| self.taken[*at] + take - at < self.of;
        let Some(kept) = (0..take).rfind(can_rise) else { return false };
        let next = self.taken[kept] + 1;
        self.taken[kept..].iter_mut().zip(next..).for_each(|(taken, option)| *taken = option);
        true
    }

    /// The places in the stock of the members taken.
    #[inline]
    pub(super) fn members(&self) -> Choice {
        let mut members = Choice::new();
        for like in self.taken.chunk_by(usize::eq) {
            let own = self.members[self.classes[like[0]].first..].iter();
            let copies = own.flat_map(|(index, copies)| std::iter::repeat_n(*index, *copies));
            copies.take(like.len()).for_each(|index| members.push(index));
        }
        members
    }

    /// Multiplies `ways` by the number of draws for which this one stands.
    pub(super) fn count(&self, ways: &mut BigUint) {
        // Of twins that give equally many, any might have been the ones to do so.
        let (mut twins_left, mut equal) = (0, 0);
        let mut likes = self.taken.chunk_by(usize::eq).peekable();
        while let Some(like) = likes.next() {
            let (class, twins) = (self.classes[like[0]], &self.classes[like[0] + 1..]);
            choose(ways, class.size, like.len());
            if !class.twin {
                twins_left = 1 + twins.iter().take_while(|class| class.twin).count();
            }
            equal += 1;
            let is_equal = |next: &&[usize]| self.classes[next[0]].twin && next.len() == like.len();
            if !likes.peek().is_some_and(is_equal) {
                choose(ways, twins_left, equal);
                twins_left -= std::mem::take(&mut equal);
            }
        }
    }
}
