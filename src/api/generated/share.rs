//! An exact chance that is quick while it is simple. The prover's own weights are under test.

use std::ops::{AddAssign, Mul};

use num_integer::Integer;
use num_rational::BigRational;

#[derive(Clone)]
pub(super) enum Share {
    /// So many in so many, perhaps not in lowest terms.
    Simple(u64, u64),
    Long(BigRational),
}

impl Default for Share {
    fn default() -> Self {
        Self::Simple(0, 1)
    }
}

impl Share {
    pub(super) fn exact(&self) -> BigRational {
        match self {
            Self::Simple(top, bottom) => {
                let common = top.gcd(bottom);
                BigRational::new_raw((top / common).into(), (bottom / common).into())
            }
            Self::Long(share) => share.clone(),
        }
    }

    pub(super) fn roughly(&self) -> f64 {
        match self {
            Self::Simple(top, bottom) => *top as f64 / *bottom as f64,
            Self::Long(share) => num_traits::ToPrimitive::to_f64(share).unwrap(),
        }
    }

    /// Its length, if it is long.
    pub(super) fn bits(&self) -> usize {
        if let Self::Long(share) = self { crate::narrow::narrow(share.denom().bits()) } else { 0 }
    }

    pub(super) fn beats(&self, other: &Self) -> bool {
        let times = |a: &u64, b: &u64| u128::from(*a) * u128::from(*b);
        match (self, other) {
            (Self::Simple(a, b), Self::Simple(c, d)) => times(a, d) > times(c, b),
            _ => self.exact() > other.exact(),
        }
    }
}

impl AddAssign<&Self> for Share {
    fn add_assign(&mut self, other: &Self) {
        let simple = || {
            let (Self::Simple(a, b), Self::Simple(c, d)) = (&*self, other) else { return None };
            let bottom = if b == d { *b } else { b.checked_mul(d / b.gcd(d))? };
            let top = a.checked_mul(bottom / b)?.checked_add(c.checked_mul(bottom / d)?)?;
            Some(Self::Simple(top, bottom))
        };
        *self = simple().unwrap_or_else(|| Self::Long(self.exact() + other.exact()));
    }
}

impl Mul for &Share {
    type Output = Share;

    fn mul(self, other: Self) -> Share {
        let simple = || {
            let (Share::Simple(a, b), Share::Simple(c, d)) = (self, other) else { return None };
            Some(Share::Simple(a.checked_mul(*c)?, b.checked_mul(*d)?))
        };
        simple().unwrap_or_else(|| Share::Long(self.exact() * other.exact()))
    }
}
