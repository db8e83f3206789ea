//! Exact chances, kept in machine words for as long as they fit.

use num_bigint::BigInt;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::ToPrimitive;

#[derive(Clone, Debug)]
pub(super) enum Weight {
    /// Not always in lowest terms, because like denominators add quickly.
    Small(u128, u128),
    Big(Box<BigRational>),
}

fn gcd(mut a: u128, mut b: u128) -> u128 {
    // One division usually brings both into a word, where the library's method is quick.
    while b != 0 {
        if let (Ok(a), Ok(b)) = (u64::try_from(a), u64::try_from(b)) {
            return a.gcd(&b).into();
        }
        (a, b) = (b, a % b);
    }
    a
}

fn lowest(top: u128, bottom: u128) -> (u128, u128) {
    let common = gcd(bottom, top);
    (top / common, bottom / common)
}

impl Weight {
    pub(super) const NONE: Self = Self::Small(0, 1);
    pub(super) const ALL: Self = Self::Small(1, 1);

    pub(super) fn exact(&self) -> BigRational {
        match self {
            Self::Small(top, bottom) => BigRational::new(BigInt::from(*top), BigInt::from(*bottom)),
            Self::Big(big) => (**big).clone(),
        }
    }

    pub(super) fn of(big: BigRational) -> Self {
        match (big.numer().to_u128(), big.denom().to_u128()) {
            (Some(top), Some(bottom)) => Self::Small(top, bottom),
            _ => Self::Big(Box::new(big)),
        }
    }

    pub(super) fn times(&self, other: &Self) -> Self {
        if let Self::Small(0, _) = self {
            return Self::NONE;
        }
        let product = |(a, b): (u128, u128), (c, d): (u128, u128)| {
            Some(Self::Small(a.checked_mul(c)?, b.checked_mul(d)?))
        };
        let small = match (self, other) {
            (Self::Small(a, b), Self::Small(c, d)) => product((*a, *b), (*c, *d)).or_else(|| {
                let (a, b) = lowest(*a, *b);
                product(lowest(a, *d), lowest(*c, b))
            }),
            _ => None,
        };
        small.unwrap_or_else(|| Self::of(self.exact() * other.exact()))
    }

    pub(super) fn add(&mut self, other: &Self) {
        let sum = |(a, b): (u128, u128), (c, d): (u128, u128)| {
            if b == d {
                return Some(Self::Small(a.checked_add(c)?, b));
            }
            let common = gcd(b, d);
            Some(Self::Small(
                a.checked_mul(d / common)?.checked_add(c.checked_mul(b / common)?)?,
                b.checked_mul(d / common)?,
            ))
        };
        let small = match (&*self, other) {
            (Self::Small(a, b), Self::Small(c, d)) => {
                sum((*a, *b), (*c, *d)).or_else(|| sum(lowest(*a, *b), lowest(*c, *d)))
            }
            _ => None,
        };
        *self = small.unwrap_or_else(|| Self::of(self.exact() + other.exact()));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Weight;

    fn weight() -> impl Strategy<Value = Weight> {
        (any::<u128>(), any::<u128>(), 0..128_u32, 0..128_u32)
            .prop_map(|(a, b, i, j)| Weight::Small(a >> i, (b >> j).max(1)))
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]
        #[test]
        fn agrees_with_big_fractions(a in weight(), b in weight()) {
            prop_assert_eq!(a.times(&b).exact(), a.exact() * b.exact());
            let mut sum = a.clone();
            sum.add(&b);
            prop_assert_eq!(sum.exact(), a.exact() + b.exact());
        }
    }
}
