//! Exact arithmetic with the golden ratio, in the coordinates `(x + y√5)/2`.

use std::cmp::Ordering;
use std::ops::Sub;

use num_bigint::BigInt;
use num_traits::ToPrimitive;

/// The number `(x + y√5)/2`, where `x` and `y` are both even or both odd.
///
/// Certificates keep their integers below `2^100`, so only squares need more than 128 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surd {
    x: i128,
    y: i128,
}

impl Surd {
    /// `a + bφ`.
    pub fn golden(a: i128, b: i128) -> Self {
        Self { x: 2 * a + b, y: b }
    }

    pub fn integer(a: i64) -> Self {
        Self::golden(a.into(), 0)
    }

    /// The number divided by `φ`, that is, multiplied by `(√5 − 1)/2`.
    pub fn over_phi(self) -> Self {
        Self {
            x: (5 * self.y - self.x) / 2,
            y: (self.x - self.y) / 2,
        }
    }

    /// For messages only. The two terms can cancel in all the digits of a float, so they are added
    /// as integers.
    pub fn approximately(self) -> f64 {
        const SCALE: u64 = 1 << 40;
        let [x, y] = [self.x, self.y].map(|term| BigInt::from(term) * SCALE);
        let sum = x + (y.pow(2) * 5_u8).sqrt() * self.y.signum();
        sum.to_f64().unwrap_or(f64::NAN) / (2 * SCALE) as f64
    }
}

impl Sub for Surd {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self {
            x: self.x - other.x,
            y: self.y - other.y,
        }
    }
}

impl Ord for Surd {
    fn cmp(&self, other: &Self) -> Ordering {
        // The term with the greater square decides the sign of the difference.
        let Self { x, y } = *self - *other;
        let square = |term| BigInt::from(term).pow(2);
        if square(x) > square(y) * 5_u8 { x } else { y }.cmp(&0)
    }
}

impl PartialOrd for Surd {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fibonacci_ratios_fall_on_alternate_sides_of_phi() {
        let (mut small, mut large, mut side) = (1, 1, Ordering::Less);
        while large < 1 << 100 {
            assert_eq!(Surd::golden(large, 0).cmp(&Surd::golden(0, small)), side);
            (small, large, side) = (large, small + large, side.reverse());
        }
    }

    #[test]
    fn dividing_by_phi_steps_down_its_powers() {
        assert_eq!(Surd::golden(1, 1).over_phi(), Surd::golden(0, 1));
        assert_eq!(Surd::integer(1).over_phi(), Surd::golden(-1, 1));
    }
}
