//! Exact chances. They are not kept in lowest terms, since those that meet mostly share a denominator.

use std::sync::Arc;

use num_bigint::BigUint;
use num_integer::Integer;
use num_rational::BigRational;
use num_traits::{One, Zero};

#[derive(Clone, Debug)]
pub(crate) struct Weight {
    pub(super) top: BigUint,
    bottom: Arc<BigUint>,
}

/// A weight that is worked out only if it is wanted.
pub(crate) type Weigh<'a> = &'a dyn Fn() -> Weight;

impl Weight {
    pub(crate) fn none() -> Self {
        Self { top: BigUint::zero(), bottom: Arc::new(BigUint::one()) }
    }

    pub(crate) fn all() -> Self {
        Self { top: BigUint::one(), ..Self::none() }
    }

    pub(crate) fn of(chance: &BigRational) -> Self {
        let [top, bottom] = [chance.numer(), chance.denom()].map(|it| it.magnitude().clone());
        Self { top, bottom: Arc::new(bottom) }
    }

    pub(crate) fn exact(&self) -> BigRational {
        BigRational::new(self.top.clone().into(), (*self.bottom).clone().into())
    }

    pub(crate) fn bytes(&self) -> usize {
        16 * self.top.iter_u64_digits().len()
    }

    /// One of so many equal parts.
    pub(super) fn split(&self, parts: BigUint) -> Self {
        if self.top.is_zero() {
            return self.clone();
        }
        Self { top: self.top.clone(), bottom: Arc::new(parts * &*self.bottom) }
    }

    pub(crate) fn add(&mut self, other: Self) {
        if self.top.is_zero() {
            *self = other;
        } else if self.bottom == other.bottom || other.top.is_zero() {
            self.top += other.top;
        } else {
            let mut lesser = other;
            if lesser.bottom > self.bottom {
                std::mem::swap(self, &mut lesser);
            }
            let (mut times, over) = self.bottom.div_rem(&lesser.bottom);
            if !over.is_zero() {
                let common = over.gcd(&lesser.bottom);
                let more = &*lesser.bottom / &common;
                times = &*self.bottom / common;
                self.top *= &more;
                self.bottom = Arc::new(more * &*self.bottom);
            }
            self.top += lesser.top * times;
        }
    }
}
