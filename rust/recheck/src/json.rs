//! Reading JSON one level at a time.
//!
//! Values stay slices of the file until a reader asks for them. So an integer of any length is
//! judged as it was written, a large file needs little memory, and a fault can name its place.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::fault::{Fault, ensure, excerpt};

/// The most brackets that may be open at once. The formats need four.
const DEEPEST: usize = 64;

/// A value that is known to be JSON, and has not been looked into.
pub type Json<'a> = &'a RawValue;

/// A string that is copied only if it holds an escape.
#[derive(Deserialize, PartialEq, Eq, PartialOrd, Ord)]
struct Text<'a>(#[serde(borrow)] Cow<'a, str>);

/// The members of a JSON object.
pub struct Object<'a>(BTreeMap<Text<'a>, Json<'a>>);

impl<'a> Object<'a> {
    /// What `read` makes of the member `key`.
    pub fn field<T>(
        &self,
        key: &'a str,
        read: impl FnOnce(Json<'a>) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        read(self.member(key)?).map_err(|fault| fault.at(key))
    }

    /// The member `key`, an integer in `range`.
    pub fn integer(&self, key: &'a str, range: RangeInclusive<i64>) -> Result<i64, Fault> {
        self.field(key, |value| integer(value, range))
    }

    /// The member `key`, an array whose entries a fault calls `noun 1`, `noun 2`, and so on.
    pub fn entries<T>(
        &self,
        key: &'a str,
        noun: &str,
        mut read: impl FnMut(Json<'a>) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault> {
        (1..)
            .zip(self.field(key, array)?)
            .map(|(i, entry)| read(entry).map_err(|fault| fault.at(format!("{noun} {i}"))))
            .collect()
    }

    fn member(&self, key: &'a str) -> Result<Json<'a>, Fault> {
        let found = self.0.get(&Text(key.into())).copied();
        found.ok_or_else(|| Fault::unreadable(format!("the field {key} is missing")))
    }
}

/// The text as version 1 of `format`.
pub fn certificate<'a>(source: &'a str, format: &str) -> Result<Object<'a>, Fault> {
    refuse_deep_nesting(source)?;
    let document = object(serde_json::from_str(source).map_err(|error| {
        // To the parser, a minus sign at the very end is a bad number.
        let what = if error.is_eof() || source.ends_with('-') {
            "cut off"
        } else {
            "not JSON"
        };
        Fault::unreadable(format!("{what}: {error}"))
    })?)?;
    let found = document.field("format", text)?;
    if found != format {
        let found = excerpt(&found);
        let cause = format!("unknown format \"{found}\", expected \"{format}\"");
        return Err(Fault::unreadable(cause));
    }
    match document.member("version")?.get() {
        "1" => Ok(document),
        other => {
            let cause = format!("unknown version {}, expected 1", excerpt(other));
            Err(Fault::unreadable(cause))
        }
    }
}

fn refuse_deep_nesting(source: &str) -> Result<(), Fault> {
    let mut bytes = source.bytes();
    let (mut depth, mut in_string) = (0_usize, false);
    while let Some(byte) = bytes.next() {
        match (byte, in_string) {
            (b'"', _) => in_string = !in_string,
            (b'\\', true) => _ = bytes.next(),
            (b'[' | b'{', false) if depth == DEEPEST => {
                let cause = format!("nested too deep: the limit is {DEEPEST} levels");
                return Err(Fault::unreadable(cause));
            }
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

fn expected(kind: &str, value: Json) -> Fault {
    Fault::unreadable(format!("expected {kind}, found {}", excerpt(value.get())))
}

fn open<'a, T: Deserialize<'a>>(kind: &str, value: Json<'a>) -> Result<T, Fault> {
    serde_json::from_str(value.get()).map_err(|_| expected(kind, value))
}

pub fn object(value: Json<'_>) -> Result<Object<'_>, Fault> {
    open("an object", value).map(Object)
}

pub fn array(value: Json<'_>) -> Result<Vec<Json<'_>>, Fault> {
    open("an array", value)
}

pub fn text(value: Json<'_>) -> Result<Cow<'_, str>, Fault> {
    open("a string", value).map(|Text(text)| text)
}

pub fn integer<N>(value: Json, range: RangeInclusive<N>) -> Result<N, Fault>
where
    N: FromStr + PartialOrd + Display,
{
    let written = value.get();
    let digits = written.strip_prefix('-').unwrap_or(written);
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(expected("an integer", value));
    }
    let number = written.parse().ok().filter(|n| range.contains(n));
    number.ok_or_else(|| {
        let (written, low, high) = (excerpt(written), range.start(), range.end());
        Fault::untrue(format!("{written} is outside the range {low} to {high}"))
    })
}

/// An array of integers in `range`.
pub fn integers<C: FromIterator<i64>>(value: Json, range: RangeInclusive<i64>) -> Result<C, Fault> {
    let members = array(value)?.into_iter();
    members.map(|n| integer(n, range.clone())).collect()
}

/// Checks how many `things` something holds.
pub fn count_in(count: usize, things: &str, range: RangeInclusive<usize>) -> Result<(), Fault> {
    let (low, high) = (range.start(), range.end());
    ensure!(
        low != high || count == *low,
        "has {count} {things}, expected {low}"
    );
    ensure!(
        range.contains(&count),
        "has {count} {things}, outside the range {low} to {high}"
    );
    Ok(())
}
