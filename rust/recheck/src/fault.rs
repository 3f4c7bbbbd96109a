//! Why a folder is refused: the file, the place in it and the cause.

use std::fmt::{self, Display};

/// The first thing found wrong with a family of certificates.
#[derive(Clone, Debug)]
pub struct Fault {
    /// The file, then ever narrower places in it.
    places: Vec<String>,
    cause: String,
    readable: bool,
}

impl Fault {
    /// The file can be read, but is false, out of range or stale.
    pub(crate) fn untrue(cause: impl Display) -> Self {
        Self {
            places: Vec::new(),
            cause: cause.to_string(),
            readable: true,
        }
    }

    /// The file cannot be read as its format.
    pub(crate) fn unreadable(cause: impl Display) -> Self {
        Self {
            readable: false,
            ..Self::untrue(cause)
        }
    }

    /// Names the place that encloses those named so far. The last to be named is the file.
    pub(crate) fn at(mut self, place: impl Display) -> Self {
        self.places.insert(0, place.to_string());
        self
    }

    /// The file at fault.
    pub fn file(&self) -> &str {
        self.places.first().map_or("", String::as_str)
    }

    /// 1 for a file that is false, out of range or stale; 2 for one that cannot be read.
    pub fn exit_status(&self) -> u8 {
        if self.readable { 1 } else { 2 }
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.places.join(", "), self.cause)
    }
}

/// Returns an [untrue](Fault::untrue) fault with the formatted cause, unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($cause:tt)+) => {
        if !$condition {
            return Err($crate::fault::Fault::untrue(format!($($cause)+)));
        }
    };
}
pub(crate) use ensure;

/// Text from a file, made safe and short enough to stand in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let (head, tail) = match text.char_indices().nth(64) {
        Some((end, _)) => (&text[..end], "…"),
        None => (text, ""),
    };
    head.replace(char::is_control, "·") + tail
}
