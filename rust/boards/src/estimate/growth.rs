//! The growth rate `(0.143 n)^n`. Its leading digits need `log n` to as many places as `n` has.

use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;

use super::Scientific;
use crate::Error;
use crate::error::within;

/// The most decimal digits that `n` may have.
pub const MAX_DIGITS: usize = 2000;

/// `(0.143 n)^n`, the popular form of Simkin's theorem. It is a rate of growth and not a count.
pub fn formula(n: &BigUint) -> Result<Scientific, Error> {
    if *n == BigUint::ZERO {
        return Err(Error::Unsupported("the side must be at least 1"));
    }
    within(
        "the number of digits in the side",
        n.to_string().len(),
        1,
        MAX_DIGITS,
    )?;
    let (n, places) = (BigInt::from(n.clone()), n.bits() + 96);
    let log = (ln(&(&n * 143), places) << places) / ln(&10.into(), places);
    let exponent: BigInt = n * (log - (BigInt::from(3) << places));
    let whole = &exponent >> places;
    let fraction = (exponent - (&whole << places)) >> (places - 53);
    let fraction = fraction.to_f64().expect("53 bits fit a float") / 2_f64.powi(53);
    Ok(Scientific::power_of_ten(whole, fraction))
}

/// `ln x` times `2^places`, for `x ≥ 1`.
fn ln(x: &BigInt, places: u64) -> BigInt {
    let doublings = x.bits() - 1;
    ln_of_ratio(x, &(BigInt::from(1) << doublings), places)
        + ln_of_ratio(&2.into(), &1.into(), places) * doublings
}

/// The same for `a / b` from 1 to 2, as `2 Σ t^(2k+1) / (2k + 1)` with `t = (a − b)/(a + b)`.
fn ln_of_ratio(a: &BigInt, b: &BigInt, places: u64) -> BigInt {
    let t = ((a - b) << places) / (a + b);
    let square = (&t * &t) >> places;
    let powers = std::iter::successors(Some(t), |power| Some((power * &square) >> places));
    let terms = powers
        .take_while(|power| *power != BigInt::ZERO)
        .zip((1_u64..).step_by(2));
    terms.map(|(power, odd)| power / odd).sum::<BigInt>() * 2
}
