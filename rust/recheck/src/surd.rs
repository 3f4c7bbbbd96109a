//! Exact arithmetic with the golden ratio, in the coordinates `(x + y√5)/2`.

use std::cmp::Ordering;
use std::ops::Sub;

/// The number `(x + y√5)/2`, where `x` and `y` are both even or both odd.
///
/// Certificates keep their integers below `2^40`, so the squares taken to compare fit easily.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Surd {
    x: i128,
    y: i128,
}

impl Surd {
    /// `a + bφ`.
    pub fn golden(a: i64, b: i64) -> Self {
        let (a, b) = (i128::from(a), i128::from(b));
        Self { x: 2 * a + b, y: b }
    }

    pub fn integer(a: i64) -> Self {
        Self::golden(a, 0)
    }

    /// The number divided by `φ`, that is, multiplied by `(√5 − 1)/2`.
    pub fn over_phi(self) -> Self {
        Self {
            x: (5 * self.y - self.x) / 2,
            y: (self.x - self.y) / 2,
        }
    }

    /// For messages only.
    pub fn approximately(self) -> f64 {
        (self.x as f64 + self.y as f64 * 5_f64.sqrt()) / 2.0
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
        if x * x > 5 * y * y { x } else { y }.cmp(&0)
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
        while large < 1 << 40 {
            assert_eq!(Surd::integer(large).cmp(&Surd::golden(0, small)), side);
            (small, large, side) = (large, small + large, side.reverse());
        }
    }

    #[test]
    fn dividing_by_phi_steps_down_its_powers() {
        assert_eq!(Surd::golden(1, 1).over_phi(), Surd::golden(0, 1));
        assert_eq!(Surd::integer(1).over_phi(), Surd::golden(-1, 1));
    }
}
