//! Decimal counters of any length, whose last four digits are kept apart from the rest.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

/// How many digits the low part has.
pub const LOW_DIGITS: usize = 4;

/// One more than the greatest low part.
pub const LOW_END: usize = 10usize.pow(LOW_DIGITS as u32);

/// Every low part in ASCII, with its leading zeros. Padding lets a loop take a window anywhere.
pub static SPELLINGS: [[u8; LOW_DIGITS]; LOW_END + 128] = {
    let mut spellings = [[0; LOW_DIGITS]; _];
    let mut low = 0;
    while low < LOW_END {
        let digits = [low / 1000, low / 100 % 10, low / 10 % 10, low % 10];
        spellings[low] = [
            b'0' + digits[0] as u8,
            b'0' + digits[1] as u8,
            b'0' + digits[2] as u8,
            b'0' + digits[3] as u8,
        ];
        low += 1;
    }
    spellings
};

/// The number `high·10^4 + low`.
#[derive(Clone)]
pub struct Decimal {
    /// In ASCII, and empty for zero.
    high: Vec<u8>,
    /// The same for `high + 1`.
    next_high: Vec<u8>,
    /// Negative only while `high` is zero.
    low: i64,
}

impl Decimal {
    /// The number `value − less`, which may be below zero.
    pub fn new(value: &BigUint, less: u8) -> Self {
        let short = less - value.to_u8().map_or(less, |value| value.min(less));
        let digits = (value + short - less).to_string();
        let (high, low) = digits
            .as_bytes()
            .split_at(digits.len().saturating_sub(LOW_DIGITS));
        let low = low
            .iter()
            .fold(0, |low, digit| 10 * low + i64::from(digit - b'0'));
        let mut next_high = high.to_vec();
        add(&mut next_high, 1);
        Self {
            high: high.to_vec(),
            next_high,
            low: low - i64::from(short),
        }
    }

    pub fn high(&self) -> &[u8] {
        &self.high
    }

    /// The low part, if adding up to `most` to the number changes only its last four digits.
    #[inline]
    pub fn steady_low(&self, most: usize) -> Option<usize> {
        let low = self.low as usize;
        (!self.high.is_empty() && low + most < LOW_END).then_some(low)
    }

    /// Adds to the number, and returns whether its high part changed.
    #[inline]
    pub fn add(&mut self, amount: u64) -> bool {
        self.low += amount as i64;
        let carries = self.low >= LOW_END as i64;
        if carries {
            self.carry();
        }
        carries
    }

    #[cold]
    fn carry(&mut self) {
        let carry = self.low as u64 / LOW_END as u64;
        add(&mut self.high, carry);
        add(&mut self.next_high, carry);
        self.low %= LOW_END as i64;
    }

    /// The digits of the number plus `offset`, in two parts. That sum must not be negative.
    #[inline]
    pub fn spell(&self, offset: u8) -> [&[u8]; 2] {
        let low = (self.low + i64::from(offset)) as usize;
        if low >= LOW_END {
            [&self.next_high, &SPELLINGS[low - LOW_END]]
        } else if self.high.is_empty() {
            let digits = low.checked_ilog10().unwrap_or(0) as usize + 1;
            [&[], &SPELLINGS[low][LOW_DIGITS - digits..]]
        } else {
            [&self.high, &SPELLINGS[low]]
        }
    }
}

fn add(digits: &mut Vec<u8>, mut carry: u64) {
    for digit in digits.iter_mut().rev() {
        if carry == 0 {
            return;
        }
        carry += u64::from(*digit - b'0');
        *digit = b'0' + (carry % 10) as u8;
        carry /= 10;
    }
    if carry > 0 {
        digits.splice(..0, carry.to_string().into_bytes());
    }
}
