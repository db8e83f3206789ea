//! Sets of small numbers, in three widths. The search moves to a narrower one as room runs out.

use std::array;

pub(super) trait Bits: Copy {
    const WIDTH: i32;
    type Narrower: Bits;

    fn from_word(word: u64) -> Self;
    /// The members below 64.
    fn word(self) -> u64;
    fn narrow(self) -> Self::Narrower;
    /// The least member, or `WIDTH` if there is none.
    fn least(self) -> i32;
    fn without_least(self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    /// Every number below `WIDTH`.
    fn all() -> Self;
    /// Adds `step`, which is less than `WIDTH`, to every member.
    fn up(self, step: i32) -> Self;
    fn down(self, step: i32) -> Self;
}

macro_rules! machine_bits {
    ($($integer:ty),*) => {$(
        impl Bits for $integer {
            const WIDTH: i32 = Self::BITS as i32;
            type Narrower = u64;

            fn from_word(word: u64) -> Self { word as Self }
            fn word(self) -> u64 { self as u64 }
            fn narrow(self) -> u64 { self as u64 }
            fn least(self) -> i32 { self.trailing_zeros() as i32 }
            fn without_least(self) -> Self { self & self.wrapping_sub(1) }
            fn or(self, other: Self) -> Self { self | other }
            fn without(self, other: Self) -> Self { self & !other }
            fn all() -> Self { Self::MAX }
            fn up(self, step: i32) -> Self { self << step }
            fn down(self, step: i32) -> Self { self >> step }
        }
    )*};
}
machine_bits!(u64, u128);

const WORDS: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Wide([u64; WORDS]);

/// The 64 members of `words` from `start` on, as one word.
pub(super) fn window(words: &[u64], start: i32) -> u64 {
    let word = |index: i32| u128::from(words.get(index as usize).copied().unwrap_or(0));
    ((word((start >> 6) + 1) << 64 | word(start >> 6)) >> (start & 63)) as u64
}

impl Bits for Wide {
    const WIDTH: i32 = 64 * WORDS as i32;
    type Narrower = u128;

    fn from_word(word: u64) -> Self {
        Self(array::from_fn(|index| if index == 0 { word } else { 0 }))
    }

    fn word(self) -> u64 {
        self.0[0]
    }

    fn narrow(self) -> u128 {
        u128::from(self.0[1]) << 64 | u128::from(self.0[0])
    }

    fn least(self) -> i32 {
        let index = self.0.iter().position(|word| *word != 0);
        index.map_or(Self::WIDTH, |index| 64 * index as i32 + self.0[index].least())
    }

    fn without_least(mut self) -> Self {
        if let Some(word) = self.0.iter_mut().find(|word| **word != 0) {
            *word = word.without_least();
        }
        self
    }

    fn or(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] | other.0[index]))
    }

    fn without(self, other: Self) -> Self {
        Self(array::from_fn(|index| self.0[index] & !other.0[index]))
    }

    fn all() -> Self {
        Self([u64::MAX; WORDS])
    }

    fn up(self, step: i32) -> Self {
        self.down(-step)
    }

    fn down(self, step: i32) -> Self {
        Self(array::from_fn(|index| window(&self.0, 64 * index as i32 + step)))
    }
}
