//! Exact arithmetic in `ℚ(√5)`.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Div, Mul, Sub};

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, ToPrimitive, Zero};

/// The number `(a + bφ) / denominator`, where `φ² = φ + 1`. It prints in terms of `√5`.
///
/// ```
/// use golden_queens_greedy::Golden;
///
/// let phi = Golden::new(0, 1);
/// assert_eq!(&phi * &phi, Golden::new(1, 1));
/// assert_eq!(phi.to_string(), "(1 + sqrt(5))/2");
/// ```
#[derive(Clone, Debug)]
pub struct Golden {
    a: BigInt,
    b: BigInt,
    /// Positive. Only division reduces the fraction, as a gcd costs more than all the rest.
    denominator: BigInt,
}

impl Golden {
    /// The number `a + bφ`.
    pub fn new(a: impl Into<BigInt>, b: impl Into<BigInt>) -> Self {
        Golden {
            a: a.into(),
            b: b.into(),
            denominator: BigInt::one(),
        }
    }

    /// The number `(a + bφ) / denominator`. Panics if the denominator is zero.
    pub fn fraction(
        a: impl Into<BigInt>,
        b: impl Into<BigInt>,
        denominator: impl Into<BigInt>,
    ) -> Self {
        let (a, b, denominator) = lowest_terms(a.into(), b.into(), denominator.into());
        Golden { a, b, denominator }
    }

    /// `(a, b, denominator)` in lowest terms.
    pub fn parts(&self) -> (BigInt, BigInt, BigInt) {
        lowest_terms(self.a.clone(), self.b.clone(), self.denominator.clone())
    }

    /// The number as a float, for display.
    pub fn to_f64(&self) -> f64 {
        // The two terms may nearly cancel, so they are added as integers, scaled by 2^128.
        let root = ((&self.b * &self.b * 5u8) << 256u32).sqrt() * self.b.signum();
        let scaled = (((&self.a * 2u8 + &self.b) << 128u32) + root) / &self.denominator;
        scaled.to_f64().unwrap_or(f64::NAN) / 2f64.powi(129)
    }
}

fn lowest_terms(a: BigInt, b: BigInt, denominator: BigInt) -> (BigInt, BigInt, BigInt) {
    let divisor = a.gcd(&b).gcd(&denominator) * denominator.signum();
    (a / &divisor, b / &divisor, denominator / &divisor)
}

impl From<i32> for Golden {
    fn from(integer: i32) -> Self {
        Golden::new(integer, 0)
    }
}

impl Add for &Golden {
    type Output = Golden;

    fn add(self, other: &Golden) -> Golden {
        if self.denominator == other.denominator {
            let denominator = self.denominator.clone();
            return Golden {
                a: &self.a + &other.a,
                b: &self.b + &other.b,
                denominator,
            };
        }
        Golden {
            a: &self.a * &other.denominator + &other.a * &self.denominator,
            b: &self.b * &other.denominator + &other.b * &self.denominator,
            denominator: &self.denominator * &other.denominator,
        }
    }
}

impl Sub for &Golden {
    type Output = Golden;

    fn sub(self, other: &Golden) -> Golden {
        self.add(&Golden {
            a: -&other.a,
            b: -&other.b,
            denominator: other.denominator.clone(),
        })
    }
}

impl Mul for &Golden {
    type Output = Golden;

    fn mul(self, other: &Golden) -> Golden {
        let squared = &self.b * &other.b;
        Golden {
            a: &self.a * &other.a + &squared,
            b: &self.a * &other.b + &self.b * &other.a + squared,
            denominator: &self.denominator * &other.denominator,
        }
    }
}

impl Div for &Golden {
    type Output = Golden;

    fn div(self, other: &Golden) -> Golden {
        // A number times its conjugate is rational.
        let conjugate = Golden::new(&other.a + &other.b, -&other.b);
        let (top, norm) = (self * &conjugate, other * &conjugate);
        Golden::fraction(
            top.a * &norm.denominator,
            top.b * &norm.denominator,
            top.denominator * norm.a,
        )
    }
}

impl Ord for Golden {
    fn cmp(&self, other: &Self) -> Ordering {
        // The difference has the sign of x + y√5, and t ↦ t·|t| preserves order.
        let Golden { a, b: y, .. } = self - other;
        let x = a * 2u8 + &y;
        (&x * x.abs() + &y * y.abs() * 5u8).cmp(&BigInt::zero())
    }
}

impl PartialOrd for Golden {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Golden {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Golden {}

impl fmt::Display for Golden {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (x, y, denominator) = lowest_terms(
            &self.a * 2u8 + &self.b,
            self.b.clone(),
            &self.denominator * 2u8,
        );
        let root = if y.abs().is_one() {
            "sqrt(5)".to_owned()
        } else {
            format!("{}*sqrt(5)", y.abs())
        };
        let numerator = if y.is_zero() {
            x.to_string()
        } else if y.is_negative() {
            format!("{x} - {root}")
        } else if x.is_negative() {
            format!("{root} - {}", x.abs())
        } else {
            format!("{x} + {root}")
        };
        match (denominator.is_one(), y.is_zero()) {
            (true, _) => write!(f, "{numerator}"),
            (false, true) => write!(f, "{numerator}/{denominator}"),
            (false, false) => write!(f, "({numerator})/{denominator}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn order_is_exact_where_floats_fail() {
        // F(89)·φ − F(90) = φ^−89, about 2.5e−19.
        let tiny = Golden::new(
            -2_880_067_194_370_816_120_i64,
            1_779_979_416_004_714_189_i64,
        );
        assert!(tiny > Golden::from(0));
        assert!(tiny < Golden::fraction(1, 0, 10_i64.pow(18)));
        assert!((tiny.to_f64() * 1.618_033_988_749_895_f64.powi(89) - 1.0).abs() < 1e-9);
    }

    #[test]
    fn division_undoes_multiplication() {
        let (x, y) = (Golden::fraction(3, -7, 4), Golden::fraction(-1, 5, -6));
        assert_eq!(&(&x * &y) / &y, x);
        assert_eq!(x.to_string(), "(-1 - 7*sqrt(5))/8");
    }
}
