//! Interval arithmetic. It trusts only that `+ − × ÷` round to a neighbour of the true value, as
//! IEEE 754 demands; the system's logarithm promises no such thing, and is not used.

use std::f64::consts;
use std::iter::Sum;
use std::ops::{Add, Div, Mul, Sub};

/// Two floats with the true value between them.
#[derive(Clone, Copy, Debug)]
pub struct Interval {
    pub lo: f64,
    pub hi: f64,
}

impl From<f64> for Interval {
    fn from(exact: f64) -> Self {
        Self {
            lo: exact,
            hi: exact,
        }
    }
}

impl From<usize> for Interval {
    fn from(count: usize) -> Self {
        Self::around(count as f64, count as f64)
    }
}

impl Interval {
    /// Says nothing. Any bound computed from it is infinite or not a number.
    const UNKNOWN: Self = Self {
        lo: f64::NEG_INFINITY,
        hi: f64::INFINITY,
    };
    pub const E: Self = Self::around(consts::E, consts::E);
    pub const LN_2: Self = Self::around(consts::LN_2, consts::LN_2);

    /// Widens two rounded results by one place each.
    const fn around(lo: f64, hi: f64) -> Self {
        Self {
            lo: lo.next_down(),
            hi: hi.next_up(),
        }
    }

    fn hull(self, other: Self, operation: fn(f64, f64) -> f64) -> Self {
        let ends = [
            (self.lo, other.lo),
            (self.lo, other.hi),
            (self.hi, other.lo),
            (self.hi, other.hi),
        ];
        let [a, b, c, d] = ends.map(|(x, y)| operation(x, y));
        if (a + b + c + d).is_nan() {
            return Self::UNKNOWN;
        }
        Self::around(a.min(b).min(c.min(d)), a.max(b).max(c.max(d)))
    }

    /// The natural logarithm of a positive float.
    pub fn ln(x: f64) -> Self {
        const TERMS: u32 = 11;
        if !(x.is_normal() && x > 0.0) {
            return Self::UNKNOWN;
        }
        // Halving and doubling are exact. They bring `x` so near 1 that `|t| < 0.172` below.
        let (mut x, mut doublings) = (x, 0.0);
        while x > consts::SQRT_2 {
            (x, doublings) = (x / 2.0, doublings + 1.0);
        }
        while x < consts::FRAC_1_SQRT_2 {
            (x, doublings) = (x * 2.0, doublings - 1.0);
        }
        let (x, one) = (Self::from(x), Self::from(1.0));
        let t = (x - one) / (x + one);
        // ln x = 2t Σ t^2k / (2k + 1). The terms from the k-th on sum to less than t^2k, for k ≥ 1.
        let (square, mut series) = (t * t, Self { lo: 0.0, hi: 1.0 });
        for k in (0..TERMS).rev() {
            let coefficient = 1.0 / f64::from(2 * k + 1);
            series = Self::around(coefficient, coefficient) + square * series;
        }
        (t + t) * series + Self::from(doublings) * Self::LN_2
    }
}

impl Add for Interval {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::around(self.lo + other.lo, self.hi + other.hi)
    }
}

impl Sub for Interval {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::around(self.lo - other.hi, self.hi - other.lo)
    }
}

impl Mul for Interval {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        self.hull(other, f64::mul)
    }
}

impl Div for Interval {
    type Output = Self;
    fn div(self, other: Self) -> Self {
        if other.lo > 0.0 || other.hi < 0.0 {
            self.hull(other, f64::div)
        } else {
            Self::UNKNOWN
        }
    }
}

impl Sum for Interval {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(0.0.into(), Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_logarithm_is_enclosed_tightly() {
        for x in (-4000..4000).map(|i| 1.0173_f64.powi(i)) {
            let Interval { lo, hi } = Interval::ln(x);
            assert!(lo <= x.ln() && x.ln() <= hi, "{x}");
            assert!(hi - lo < 1e-14 * x.ln().abs().max(1.0), "{x}");
        }
    }

    #[test]
    fn rounding_errors_stay_inside() {
        let tenth = Interval::from(1.0) / Interval::from(10.0);
        let one: Interval = std::iter::repeat_n(tenth, 10).sum();
        assert!(one.lo < 1.0 && 1.0 < one.hi);
    }

    #[test]
    fn what_is_undefined_bounds_nothing() {
        let zero = Interval::from(1.0) - Interval::from(1.0);
        for unknown in [
            Interval::from(1.0) / zero,
            Interval::ln(0.0),
            Interval::ln(f64::NAN) * zero,
        ] {
            assert!(!unknown.lo.is_finite() && !unknown.hi.is_finite());
        }
    }
}
