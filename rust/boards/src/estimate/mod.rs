//! The number of ways to place `n` queens, where it is too large to count.

mod growth;
mod sample;

use std::fmt;

use num_bigint::BigInt;

pub use growth::{MAX_DIGITS, formula};
pub use sample::{MAX_SAMPLED_SIDE, Sampled, default_steps, sample};

/// A number too large for a float, as a mantissa and a power of ten.
#[derive(Clone, Debug, PartialEq)]
pub struct Scientific {
    /// From 1 up to 10, or else 0.
    pub mantissa: f64,
    /// The power of ten.
    pub exponent: BigInt,
}

impl Scientific {
    /// `10^(whole + fraction)`, for a fraction from 0 up to 1.
    fn power_of_ten(whole: BigInt, fraction: f64) -> Self {
        Self {
            mantissa: 10_f64.powf(fraction),
            exponent: whole,
        }
    }
}

/// Three digits, as in `3.42e115`.
impl fmt::Display for Scientific {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match format!("{:.2}", self.mantissa).as_str() {
            "0.00" => f.write_str("0"),
            "10.00" => write!(f, "1.00e{}", &self.exponent + 1),
            mantissa => write!(f, "{mantissa}e{}", self.exponent),
        }
    }
}
