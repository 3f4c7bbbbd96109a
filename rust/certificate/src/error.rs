//! What can go wrong with a certificate.

use std::fmt::Display;
use std::ops::RangeInclusive;

/// The two ways to fail, which the command tells apart by its exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The file parses, but is false, out of range or stale.
    Rejected,
    /// The file cannot be read, written or parsed, or is of an unknown format or version.
    Unreadable,
}

/// A fault, with the file and the place in it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {cause}")]
pub struct Error {
    kind: ErrorKind,
    file: String,
    cause: String,
}

impl Error {
    /// The file parses, but is false.
    pub fn rejected(file: &str, cause: impl Display) -> Self {
        Problem::rejected(cause).in_file(file)
    }

    /// The file cannot be read, written or parsed.
    pub fn unreadable(file: &str, cause: impl Display) -> Self {
        Problem::unreadable(cause).in_file(file)
    }

    /// Whether the file was understood.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The name of the file at fault.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The place in the file, and what is wrong there.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

/// A fault on its way out of a reader, gathering the names of the places around it.
/// It passes through serde as text, which `Problem::parse` reads back.
#[derive(Debug, thiserror::Error)]
#[error("{kind:?}: {cause}")]
pub struct Problem {
    kind: ErrorKind,
    cause: String,
}

impl Problem {
    /// The value parses, but is false or out of range.
    pub fn rejected(cause: impl Display) -> Self {
        Problem {
            kind: ErrorKind::Rejected,
            cause: cause.to_string(),
        }
    }

    /// The value is of the wrong kind.
    pub fn unreadable(cause: impl Display) -> Self {
        Problem {
            kind: ErrorKind::Unreadable,
            cause: cause.to_string(),
        }
    }

    /// From one of serde's messages, which may quote a string of any length.
    pub(crate) fn parse(message: &str) -> Self {
        let message = format!("{message:.240}");
        match message.strip_prefix("Rejected: ") {
            Some(cause) => Self::rejected(cause),
            None => Self::unreadable(message.trim_start_matches("Unreadable: ")),
        }
    }

    /// Names the place that encloses those named so far.
    pub fn within(self, place: impl Display) -> Self {
        Problem {
            cause: format!("{place}: {}", self.cause),
            ..self
        }
    }

    /// Names the file.
    pub fn in_file(self, file: &str) -> Error {
        Error {
            kind: self.kind,
            file: file.to_owned(),
            cause: self.cause,
        }
    }
}

/// A user's text, cut short and without control characters, so that it is safe in a message.
pub fn excerpt(text: &str) -> String {
    let end = text.char_indices().nth(70).map(|(index, _)| index);
    let start = text[..end.unwrap_or(text.len())].replace(char::is_control, " ");
    if end.is_some() { start + "..." } else { start }
}

/// A range of lengths in words: `12`, or `1 to 32`.
pub fn span(lengths: &RangeInclusive<usize>) -> String {
    let (least, most) = (lengths.start(), lengths.end());
    if least == most {
        least.to_string()
    } else {
        format!("{least} to {most}")
    }
}
