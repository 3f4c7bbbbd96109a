//! The indices and terms of a b-file.

use std::fmt;

use num_bigint::BigInt;

/// An index or a term. Nearly all are small, and those need no allocation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Integer(Size);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Size {
    Small(i64),
    /// Never one that would be small.
    Large(BigInt),
}

impl Integer {
    /// Reads digits, with or without a sign.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let small = text.parse().map(|small| Self(Size::Small(small))).ok();
        small.or_else(|| text.parse::<BigInt>().map(Self::from).ok())
    }

    /// Appends its decimal digits, several times faster than `Display`.
    pub fn spell(&self, text: &mut String) {
        match &self.0 {
            Size::Small(small) => text.push_str(itoa::Buffer::new().format(*small)),
            Size::Large(large) => text.push_str(&large.to_string()),
        }
    }

    pub(crate) fn to_big(&self) -> BigInt {
        match &self.0 {
            Size::Small(small) => (*small).into(),
            Size::Large(large) => large.clone(),
        }
    }
}

impl From<i128> for Integer {
    fn from(any: i128) -> Self {
        Self(i64::try_from(any).map_or_else(|_| Size::Large(any.into()), Size::Small))
    }
}

impl From<BigInt> for Integer {
    fn from(any: BigInt) -> Self {
        Self(i64::try_from(&any).map_or(Size::Large(any), Size::Small))
    }
}

impl fmt::Display for Integer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Size::Small(small) => small.fmt(f),
            Size::Large(large) => large.fmt(f),
        }
    }
}
