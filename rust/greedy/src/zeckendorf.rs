//! Zeckendorf digits: `n` as a sum of non-adjacent Fibonacci numbers 1, 2, 3, 5, …

use num_bigint::BigUint;

/// The digits of `n`, highest first. Zero has none.
pub(crate) fn digits(n: &BigUint) -> Vec<bool> {
    let (mut fibonacci, mut above) = (BigUint::from(1u8), BigUint::from(1u8));
    let mut len = 0;
    while above <= *n {
        (above, fibonacci) = (fibonacci + &above, above);
        len += 1;
    }
    let mut rest = n.clone();
    let mut digits = Vec::with_capacity(len);
    for _ in 0..len {
        let digit = fibonacci <= rest;
        if digit {
            rest -= &fibonacci;
        }
        digits.push(digit);
        (fibonacci, above) = (above - &fibonacci, fibonacci);
    }
    digits
}

/// `G(n) = ⌊(n+1)/φ⌋`, the sum in which each Fibonacci number of `n` gives way to the one before.
pub(crate) fn golden_floor(n: &BigUint) -> BigUint {
    let next = n + 1u8;
    ((&next * &next * 5u8).sqrt() - next) >> 1
}

/// The number whose digits are those of a small `n` without the last: `G(n+1) − 1`.
pub(crate) fn parent(n: usize) -> usize {
    ((5 * (n + 2) * (n + 2)).isqrt() - (n + 2)) / 2 - 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parent_drops_the_last_digit() {
        assert_eq!(digits(&12u8.into()), [true, false, true, false, true]);
        for n in 1..1000_usize {
            let mut digits_of_n = digits(&n.into());
            let last = digits_of_n.pop().unwrap();
            assert_eq!(digits_of_n, digits(&parent(n).into()));
            assert_eq!(
                golden_floor(&n.into()),
                (parent(n) + usize::from(last)).into()
            );
        }
    }
}
