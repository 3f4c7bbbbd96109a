//! Fibonacci numbers and Zeckendorf digits within a machine word.
//!
//! The digit at place `k`, counted from 0, is worth `F(k+2)` in `n` and `F(k+1)` in `G(n)`.

use std::hint::select_unpredictable;

/// How many digits a `u64` may have.
pub const WORD_DIGITS: usize = 92;

/// `F(0) = 0`, `F(1) = 1` and so on: all that fit a `u64`.
pub const FIBONACCI: [u64; WORD_DIGITS + 2] = {
    let mut numbers = [1; WORD_DIGITS + 2];
    numbers[0] = 0;
    let mut k = 2;
    while k < numbers.len() {
        numbers[k] = numbers[k - 1] + numbers[k - 2];
        k += 1;
    }
    numbers
};

/// Removes the digit at `place` from a number that has no higher one, and returns it.
#[inline]
pub fn take_digit(rest: &mut u64, place: usize) -> bool {
    let (less, borrowed) = rest.overflowing_sub(FIBONACCI[place + 2]);
    *rest = select_unpredictable(borrowed, *rest, less);
    !borrowed
}

/// `G(n) = ⌊(n+1)/φ⌋`.
#[inline]
pub fn g(n: u64) -> u64 {
    // ⌊2^192/φ⌋, lowest word first. The product is short by less than 2^-128, and (n+1)/φ is
    // never within 2^-66 of an integer.
    const INVERSE_PHI: [u64; 3] = [0x1082276bf3a27251, 0xf39cc0605cedc834, 0x9e3779b97f4a7c15];
    let carry = |carry, word| ((u128::from(n) + 1) * u128::from(word) + carry) >> 64;
    INVERSE_PHI.into_iter().fold(0, carry) as u64
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Next to a Fibonacci number, (n+1)/φ is as near to an integer as it ever gets.
    #[test]
    fn g_shifts_the_digits_down() {
        let near = FIBONACCI[4..].iter().flat_map(|&f| f - 3..f + 3);
        for n in near.chain([u64::MAX]) {
            let mut rest = n;
            let ones = (0..WORD_DIGITS)
                .rev()
                .filter(|&place| take_digit(&mut rest, place));
            assert_eq!(
                g(n),
                ones.map(|place| FIBONACCI[place + 1]).sum::<u64>(),
                "{n}"
            );
        }
    }
}
