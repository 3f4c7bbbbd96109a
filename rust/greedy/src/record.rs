//! The record: all that the lower queens placed so far can still do to a later column.

use std::fmt;

/// A set of numbers from 0 to [`Offsets::MAX`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Offsets(u16);

impl Offsets {
    /// The greatest possible member.
    pub const MAX: i32 = 15;

    /// Whether `offset` is a member.
    pub fn contains(self, offset: i32) -> bool {
        (0..=Self::MAX).contains(&offset) && self.0 >> offset & 1 == 1
    }

    /// The set with `offset` added. Panics if it is out of range.
    pub fn with(self, offset: i32) -> Self {
        assert!(
            (0..=Self::MAX).contains(&offset),
            "offset {offset} is out of range"
        );
        Offsets(self.0 | 1 << offset)
    }

    /// The set with `amount` taken from each member, and negative members dropped.
    pub fn lowered(self, amount: i32) -> Self {
        Offsets(self.0.unbounded_shr(amount.cast_unsigned()))
    }

    /// The least natural number outside the set.
    pub fn least_absent(self) -> i32 {
        self.0.trailing_ones().cast_signed()
    }

    /// The number of members.
    pub fn count(self) -> i32 {
        self.0.count_ones().cast_signed()
    }

    /// The members in increasing order.
    pub fn iter(self) -> impl Iterator<Item = i32> {
        (0..=Self::MAX).filter(move |&offset| self.contains(offset))
    }
}

impl FromIterator<i32> for Offsets {
    fn from_iter<I: IntoIterator<Item = i32>>(offsets: I) -> Self {
        offsets.into_iter().fold(Offsets::default(), Offsets::with)
    }
}

impl fmt::Display for Offsets {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let members: Vec<String> = self.iter().map(|offset| offset.to_string()).collect();
        write!(f, "{{{}}}", members.join(","))
    }
}

/// The record `(w, z, R, D, A)` before column `n`.
///
/// `m` is the least free row, `d ≥ 1` the least free lower diagonal, and `U(i)` the number of upper
/// columns up to `i`. The sets range over the earlier lower queens `(x, y)`, and keep values `≥ 0`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Record {
    /// `w = n − m − d`: only rows `m` to `m + w` can take a lower queen.
    pub width: i32,
    /// `z = n − m − U(m−1)`: how far `n` is past the last row that columns before `m` can reach.
    pub lead: i32,
    /// `R`: the values `y − m`.
    pub rows: Offsets,
    /// `D`: the values `x − y − d`.
    pub diagonals: Offsets,
    /// `A`: the values `x + y − n − m`.
    pub antidiagonals: Offsets,
}

/// A quantity that is outside the range the proof allows it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{quantity} is {value}, the bound is {bound}")]
pub struct BrokenBound {
    quantity: &'static str,
    value: String,
    bound: &'static str,
}

impl BrokenBound {
    /// Fails unless `holds`.
    pub(crate) fn unless(
        holds: bool,
        quantity: &'static str,
        value: impl fmt::Display,
        bound: &'static str,
    ) -> Result<(), Self> {
        if holds {
            return Ok(());
        }
        Err(BrokenBound {
            quantity,
            value: value.to_string(),
            bound,
        })
    }
}

impl Record {
    /// Checks that the record is *bounded*: `w ≤ 4`, `−4 ≤ z ≤ 5` and `R, D ⊆ {1,2,3,4}`.
    pub fn check_bounded(&self) -> Result<(), BrokenBound> {
        let small = |set: Offsets| set.0 & !0b11110 == 0;
        BrokenBound::unless(self.width <= 4, "w", self.width, "4")?;
        BrokenBound::unless(self.lead >= -4, "z", self.lead, "-4")?;
        BrokenBound::unless(self.lead <= 5, "z", self.lead, "5")?;
        BrokenBound::unless(small(self.rows), "R", self.rows, "{1,2,3,4}")?;
        BrokenBound::unless(small(self.diagonals), "D", self.diagonals, "{1,2,3,4}")
    }

    /// `w − |D|`. Counting the lower queens shows that this is `U(n−1) − m`.
    pub fn excess(&self) -> i32 {
        self.width - self.diagonals.count()
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Record {
            width,
            lead,
            rows,
            diagonals,
            antidiagonals,
        } = self;
        write!(
            f,
            "w={width} z={lead} R={rows} D={diagonals} A={antidiagonals}"
        )
    }
}
