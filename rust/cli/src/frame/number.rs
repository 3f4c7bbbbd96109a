//! Natural numbers as people type them, read exactly. Each function is a clap value parser.
//!
//! A number is a sum or difference of products of powers of decimal literals: `2*10^9-1`.

use num_bigint::{BigInt, BigUint};
use num_traits::{Pow, ToPrimitive, Zero};

/// The most decimal digits in a number, or in any part of one.
pub const MAX_DIGITS: usize = 200_000;

/// The most operators in a number. With [`MAX_DIGITS`] this bounds the time to read one.
const MAX_OPERATORS: usize = 16;

type Parsed<T> = Result<T, String>;

/// A natural number of up to [`MAX_DIGITS`] digits.
pub fn natural(text: &str) -> Parsed<BigUint> {
    let text = text.trim().replace("**", "^").replace('E', "e");
    let text = text.replace("e+", "e").replace("e-", "e~");
    if text.matches(['+', '-', '*', '^']).count() > MAX_OPERATORS {
        return Err(format!("it has more than {MAX_OPERATORS} operators"));
    }
    let mut sum = BigInt::ZERO;
    // A leading sign follows an implied zero.
    let zero = if text.starts_with(['+', '-']) {
        "0"
    } else {
        ""
    };
    for addend in format!("{zero}{text}").split('+') {
        for (place, term) in addend.split('-').enumerate() {
            let term = BigInt::from(product(term)?);
            sum += if place == 0 { term } else { -term };
        }
    }
    limited(sum.try_into().map_err(|_| "it is negative")?)
}

/// A natural number below 2^64.
pub fn word(text: &str) -> Parsed<u64> {
    within(0, u64::MAX)(text)
}

/// A parser of the natural numbers from `least` to `most`, as any integer type that holds them.
pub fn within<T: TryFrom<u64>>(least: u64, most: u64) -> impl Fn(&str) -> Parsed<T> + Clone {
    move |text| {
        (natural(text)?.to_u64())
            .filter(|value| (least..=most).contains(value))
            .and_then(|value| value.try_into().ok())
            .ok_or_else(|| format!("it must be from {least} to {most}"))
    }
}

fn product(text: &str) -> Parsed<BigUint> {
    text.split('*')
        .try_fold(1u8.into(), |product: BigUint, factor| {
            limited(product * tower(factor)?)
        })
}

fn tower(text: &str) -> Parsed<BigUint> {
    match text.split_once('^') {
        Some((base, exponent)) => power(literal(base)?, &tower(exponent)?),
        None => literal(text),
    }
}

fn power(base: BigUint, exponent: &BigUint) -> Parsed<BigUint> {
    // Refuse before computing: the power has at least this many bits.
    if exponent * base.bits().saturating_sub(1) > (4 * MAX_DIGITS).into() {
        return Err(too_long());
    }
    if base.bits() <= 1 && !exponent.is_zero() {
        return Ok(base);
    }
    limited(Pow::pow(base, exponent))
}

/// `1,000`, `2.5e9` and the like. The sign of a negative exponent arrives as `~`.
fn literal(text: &str) -> Parsed<BigUint> {
    let text = text.trim();
    let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    if !fraction.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(malformed());
    }
    if mantissa == text && whole.len() <= 3 && fraction == "000" {
        return Err(format!("it is ambiguous: write {whole} or {whole}000"));
    }
    let fraction = fraction.trim_end_matches('0');
    let value = decimal(&(ungrouped(whole)? + fraction))?;
    let exponent = match exponent.strip_prefix('~') {
        Some(size) => -BigInt::from(decimal(size)?),
        None => decimal(exponent)?.into(),
    } - fraction.len();
    let scale = power(10u8.into(), exponent.magnitude())?;
    if exponent >= BigInt::ZERO {
        limited(value * scale)
    } else if (&value % &scale).is_zero() {
        Ok(value / scale)
    } else {
        Err("it is not a whole number".into())
    }
}

/// Drops separators. Commas must set off threes, so that `1,5` is not taken for 15.
fn ungrouped(text: &str) -> Parsed<String> {
    if let Some((first, rest)) = text.split_once(',')
        && (first.len() > 3
            || first.starts_with('0')
            || rest.split(',').any(|group| group.len() != 3))
    {
        return Err("commas must set off groups of three digits, as in 1,000,000".into());
    }
    if text.split([',', '_']).any(str::is_empty) {
        return Err(malformed());
    }
    Ok(text.replace([',', '_'], ""))
}

fn decimal(digits: &str) -> Parsed<BigUint> {
    if digits.len() > MAX_DIGITS {
        return Err(too_long());
    }
    let plain = digits.bytes().all(|byte| byte.is_ascii_digit());
    digits.parse().ok().filter(|_| plain).ok_or_else(malformed)
}

fn limited(value: BigUint) -> Parsed<BigUint> {
    // A digit is worth more than three bits, so only huge numbers need the exact comparison.
    if value.bits() > 3 * MAX_DIGITS as u64 && value >= Pow::pow(BigUint::from(10u8), MAX_DIGITS) {
        return Err(too_long());
    }
    Ok(value)
}

fn too_long() -> String {
    format!("it is past the limit of {MAX_DIGITS} digits")
}

fn malformed() -> String {
    "expected a natural number, such as 1000, 1e10 or 10^100".into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_is_read_exactly() {
        for (text, value) in [
            ("0", 0u128),
            (" +007 ", 7),
            ("1_000", 1000),
            ("1,000,000", 1_000_000),
            ("1000.0", 1000),
            ("1E+10", 10_000_000_000),
            ("2.5e9", 2_500_000_000),
            ("1500e-2", 15),
            ("1e23", 10u128.pow(23)),
            ("2**64", 1 << 64),
            ("2^3^2", 512),
            ("10^10-1", 9_999_999_999),
            ("1 - 2 + 3*10^2", 299),
            ("1^1e100", 1),
        ] {
            assert_eq!(natural(text), Ok(value.into()), "{text}");
        }
    }

    #[test]
    fn refusals_name_their_cause() {
        for (cause, texts) in [
            (
                "expected",
                &[
                    "", "x", "1e", "e5", "1__0", "0x10", "1 2", "2^-1", "1+", "١",
                ][..],
            ),
            ("negative", &["-1", "1-2"]),
            ("whole", &["1.5", "1e-1", "2.55e1"]),
            ("ambiguous", &["1.000"]),
            ("commas", &["1,5", "1000,000", "0,500"]),
            (
                "limit",
                &["1e400000000", "9^9^9^9", "1e200000", "1e150000*1e150000"],
            ),
            ("operators", &[&"1+".repeat(99)]),
        ] {
            for text in texts {
                assert!(natural(text).unwrap_err().contains(cause), "{text}");
            }
        }
    }

    #[test]
    fn nothing_wraps() {
        assert_eq!(word("2^64-1"), Ok(u64::MAX));
        assert!(word("2^64").is_err());
        assert_eq!(within::<u8>(1, 9)("9"), Ok(9));
        assert!(within::<u8>(1, 9)("0").is_err());
        assert!(within::<u8>(1, 9)("257").is_err());
    }
}
