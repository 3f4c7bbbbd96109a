//! Zeckendorf digits and multiples of φ at any size, in integers alone.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use crate::fibonacci::{WORD_DIGITS, take_digit};

/// `(F(k), F(k+1))`, by doubling.
fn fibonacci_pair(k: usize) -> (BigUint, BigUint) {
    if k == 0 {
        return (0u8.into(), 1u8.into());
    }
    let (a, b) = fibonacci_pair(k / 2);
    let even = &a * (&b * 2u8 - &a);
    let odd = &a * &a + &b * &b;
    match k % 2 {
        0 => (even, odd),
        _ => (odd.clone(), even + odd),
    }
}

/// A `k` with `n < F(k)`, not far above the least. A bit is worth 1.4404 digits.
fn index_above(n: &BigUint) -> usize {
    (n.bits() * 1441 / 1000 + 3) as usize
}

/// `⌊n/φ⌋`.
pub fn over_phi(n: &BigUint) -> BigUint {
    // a/b is within 1/b² of 1/φ, and for 0 < n < b no integer is within 1/b of n·a/b.
    let (a, b) = fibonacci_pair(index_above(n));
    n * a / b
}

/// `⌊nφ⌋`.
pub fn times_phi(n: &BigUint) -> BigUint {
    n + over_phi(n)
}

/// `G(n) = ⌊(n+1)/φ⌋`.
pub fn g(n: &BigUint) -> BigUint {
    over_phi(&(n + 1u8))
}

/// The digits of `n`, highest first. Zero has none.
///
/// ```
/// use golden_queens_rows::zeckendorf::{digits, value};
///
/// let twelve = [true, false, true, false, true];
/// assert_eq!(digits(&12u8.into()), twelve);
/// assert_eq!(value(&twelve), 12u8.into());
/// ```
pub fn digits(n: &BigUint) -> Vec<bool> {
    let padded = digits_by_place(n).into_iter().rev();
    padded.skip_while(|&digit| !digit).collect()
}

/// The number with these digits, highest first.
pub fn value(digits: &[bool]) -> BigUint {
    let read = |(n, g): (BigUint, BigUint), &digit| (&n + g + u8::from(digit), n + u8::from(digit));
    digits.iter().fold(Default::default(), read).0
}

/// The digits of `n`, lowest first, perhaps with a few leading zeros.
pub(crate) fn digits_by_place(n: &BigUint) -> Vec<bool> {
    let mut digits = vec![false; index_above(n)];
    write_digits(n, &mut digits);
    digits
}

/// Halves the digits until they fit a word, so that the time is that of a few long divisions.
fn write_digits(n: &BigUint, digits: &mut [bool]) {
    if let Some(mut rest) = n.to_u64() {
        for (place, digit) in digits.iter_mut().enumerate().take(WORD_DIGITS).rev() {
            *digit = take_digit(&mut rest, place);
        }
        return;
    }
    // With over half of the digits below the cut, `high + 1 < b`, and a/b stands for 1/φ.
    let cut = index_above(n) / 2 + 4;
    let (a, b) = fibonacci_pair(cut);
    let with_zeros = |high: &BigUint| &b * high + &a * ((high + 1u8) * &a / &b);
    // 2b − a is the integer nearest to φ^cut, so this is the high part or up to two above it.
    let mut high = n / (&b * 2u8 - &a) + 1u8;
    let low = loop {
        match with_zeros(&high) {
            shifted if shifted <= *n => break n - shifted,
            _ => high -= 1u8,
        }
    };
    let (low_digits, high_digits) = digits.split_at_mut(cut);
    write_digits(&low, low_digits);
    write_digits(&high, high_digits);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn awkward_numbers() -> impl Iterator<Item = BigUint> {
        let centres = (4..700).flat_map(|k| {
            let (a, b) = fibonacci_pair(k);
            [
                &a + fibonacci_pair(k / 2 + 4).0,
                b * 2u8 - &a,
                a,
                BigUint::from(7u8).pow(k as u32 / 2),
            ]
        });
        centres.flat_map(|centre| (0..4u8).map(move |step| &centre + step - 2u8))
    }

    #[test]
    fn digits_are_sparse_and_sum_to_the_number() {
        for n in awkward_numbers() {
            let digits = digits(&n);
            assert!(!digits.windows(2).any(|pair| pair[0] && pair[1]), "{n}");
            assert_eq!(value(&digits), n);
            // With one more digit 0, each Fibonacci number gives way to the next.
            assert_eq!(value(&[&digits[..], &[false]].concat()), &n + g(&n));
        }
    }

    #[test]
    fn times_phi_agrees_with_the_square_root() {
        for n in awkward_numbers() {
            assert_eq!(times_phi(&n), (&n + (&n * &n * 5u8).sqrt()) / 2u8);
        }
    }
}
