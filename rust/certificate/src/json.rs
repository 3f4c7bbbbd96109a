//! What all formats share. Each reader describes its file by `#[derive(Deserialize)]`, with the
//! ranges in the types, so that nothing wraps or rounds.

use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::ops::RangeInclusive;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use serde_path_to_error::Segment;

use crate::error::{Problem, excerpt, span};
use crate::source::utf8;
use crate::sums::sha256;
use crate::{Error, Files};

/// One kind of certificate file.
pub struct Format<'a> {
    /// The file's name in the folder.
    pub file: &'a str,
    /// The value of its `format` field.
    pub name: &'static str,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: Box<RawValue>,
}

impl<'a> Format<'a> {
    /// The format `name`, of the file `file`.
    pub const fn new(file: &'a str, name: &'static str) -> Self {
        Self { file, name }
    }

    /// The file's bytes: the header's fields, then the array `list` with one entry a line.
    pub fn write(
        &self,
        header: &str,
        list: &str,
        entries: impl IntoIterator<Item = String>,
    ) -> Vec<u8> {
        let (name, entries) = (self.name, Vec::from_iter(entries).join(",\n"));
        let comma = if header.is_empty() { "" } else { "," };
        format!(
            "{{\"format\":\"{name}\",\"version\":1,{header}{comma}\"{list}\":[\n{entries}\n]}}\n"
        )
        .into_bytes()
    }

    /// Checks the file's format and version, parses it, and hands it to `read`.
    pub fn read<D: DeserializeOwned, T>(
        &self,
        files: &Files,
        read: impl FnOnce(D) -> Result<T, Problem>,
    ) -> Result<T, Error> {
        let (file, name) = (self.file, self.name);
        let Header { format, version } = parse(file, &files[file])?;
        let cause = if format != name {
            format!("unknown format {:?}, expected {name:?}", excerpt(&format))
        } else if version.get() != "1" {
            format!("unknown version {}, expected 1", excerpt(version.get()))
        } else {
            return read(parse(file, &files[file])?).map_err(|problem| problem.in_file(file));
        };
        Err(Error::unreadable(file, cause))
    }

    /// The header field `key` that ties another file to this one's bytes.
    pub fn link(&self, key: &str, files: &Files) -> String {
        format!("\"{key}\":\"{}\"", sha256(&files[self.file]))
    }

    /// Checks the field that [`Format::link`] writes.
    pub fn check_link(&self, key: &str, hash: &str, files: &Files) -> Result<(), Problem> {
        let (file, actual) = (self.file, sha256(&files[self.file]));
        if hash.eq_ignore_ascii_case(&actual) {
            return Ok(());
        }
        let hash = excerpt(hash);
        let cause = format!("stale hash: {key} says {hash}, {file} has {actual}");
        Err(Problem::rejected(cause))
    }
}

/// Whether the bytes say that they are in one of our formats, even if they are cut off or false.
pub(crate) fn names_a_format(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes).replace(char::is_whitespace, "");
    text.contains(r#""format":"queens-"#)
}

/// Parses any file that holds one JSON object.
pub fn parse<D: DeserializeOwned>(file: &str, bytes: &[u8]) -> Result<D, Error> {
    let text = utf8(bytes).ok_or_else(|| Error::unreadable(file, "not UTF-8 text"))?;
    let explain = |cause: serde_json::Error| match cause {
        _ if cause.is_data() => place::<D>(text, Problem::parse(&cause.to_string())),
        // serde_json calls a minus sign at the very end an invalid number.
        _ if cause.is_eof() || text.ends_with('-') => {
            Problem::unreadable(format!("the file is cut off: {cause}"))
        }
        _ => Problem::unreadable(format!("not a JSON object: {cause}")),
    };
    let Object(document) = serde_json::from_str(text).map_err(|e| explain(e).in_file(file))?;
    Ok(document)
}

/// Parses a faulty text again, slowly, to name the place: `states[0].w` is "state 1: w".
fn place<D: DeserializeOwned>(text: &str, problem: Problem) -> Problem {
    let parser = &mut serde_json::Deserializer::from_str(text);
    let Err(error) = serde_path_to_error::deserialize::<_, Object<D>>(parser) else {
        return problem;
    };
    let mut places: Vec<String> = Vec::new();
    for (depth, segment) in error.path().iter().enumerate() {
        match segment {
            Segment::Map { key } => places.push(excerpt(key)),
            Segment::Seq { index } if depth == 1 => {
                let noun = places[0].replace("vertices", "vertex");
                places[0] = format!("{} {}", noun.trim_end_matches('s'), index + 1);
            }
            _ => {}
        }
    }
    places.iter().rfold(problem, Problem::within)
}

/// What `read` makes of each entry. An error calls them `noun`, and counts from 1.
pub fn each<E, T>(
    entries: impl IntoIterator<Item = E>,
    noun: &str,
    mut read: impl FnMut(E) -> Result<T, Problem>,
) -> Result<Vec<T>, Problem> {
    let read = |(n, entry)| read(entry).map_err(|problem| problem.within(format!("{noun} {n}")));
    (1..).zip(entries).map(read).collect()
}

/// Items as a JSON array without spaces.
pub fn array(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    format!("[{}]", items.join(","))
}

/// An integer from `MIN` to `MAX`, written without a point or an exponent.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "&RawValue")]
pub struct Int<const MIN: i128, const MAX: i128>(i128);

impl<const MIN: i128, const MAX: i128> TryFrom<&RawValue> for Int<MIN, MAX> {
    type Error = Problem;

    // From the text, since serde_json would round a long integer to a float.
    fn try_from(value: &RawValue) -> Result<Self, Problem> {
        let text = value.get();
        if !text.bytes().all(|c| c == b'-' || c.is_ascii_digit()) {
            let cause = format!("expected an integer, found {}", excerpt(text));
            return Err(Problem::unreadable(cause));
        }
        let number = text.parse().ok().filter(|n| (MIN..=MAX).contains(n));
        number.map(Int).ok_or_else(|| outside(text, MIN..=MAX))
    }
}

impl<const MIN: i128, const MAX: i128> Int<MIN, MAX> {
    /// The value, in any type that holds the range.
    pub fn get<T: TryFrom<i128>>(self) -> T {
        T::try_from(self.0).unwrap_or_else(|_| unreachable!("the type holds the range"))
    }

    /// The value, which must be less than a bound that the file itself gives.
    pub fn below<T: TryFrom<i128>>(self, bound: u64) -> Result<T, Problem> {
        let range = MIN..=i128::from(bound) - 1;
        (range.contains(&self.0).then(|| self.get()))
            .ok_or_else(|| outside(&self.0.to_string(), range))
    }
}

fn outside(text: &str, range: RangeInclusive<i128>) -> Problem {
    let (text, (least, most)) = (excerpt(text), range.into_inner());
    Problem::rejected(format!("{text} is outside the range {least} to {most}"))
}

/// An array of `MIN` to `MAX` entries.
#[derive(Deserialize)]
#[serde(try_from = "Vec<T>")]
pub struct List<T, const MIN: usize, const MAX: usize>(pub Vec<T>);

impl<T, const MIN: usize, const MAX: usize> TryFrom<Vec<T>> for List<T, MIN, MAX> {
    type Error = Problem;

    fn try_from(entries: Vec<T>) -> Result<Self, Problem> {
        if (MIN..=MAX).contains(&entries.len()) {
            return Ok(List(entries));
        }
        let cause = format!(
            "it has {} entries, not {}",
            entries.len(),
            span(&(MIN..=MAX))
        );
        Err(Problem::rejected(cause))
    }
}

/// A struct written as an object. On its own, serde would also take an array of its fields.
pub struct Object<T>(pub T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(parser: D) -> Result<Self, D::Error> {
        parser.deserialize_map(Object(PhantomData))
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Object<PhantomData<T>> {
    type Value = Object<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(self, fields: M) -> Result<Object<T>, M::Error> {
        T::deserialize(MapAccessDeserializer::new(fields)).map(Object)
    }
}
