//! Integers of more than 64 bits, which the intervals hold and a [`Value`] cannot.
//!
//! They travel as marked strings. serde_json's feature `arbitrary_precision` would do, but Cargo
//! would then turn it on in the checkers under test as well.

use serde_json::Value;

/// No string of a certificate starts with this.
const MARK: char = '#';

/// The integer in `value`, whether it is wide or not.
pub fn integer(value: &Value) -> Option<i128> {
    let wide = || value.as_str()?.strip_prefix(MARK)?.parse().ok();
    value.as_i64().map(i128::from).or_else(wide)
}

/// The value that holds `integer`.
pub fn value(integer: i128) -> Value {
    i64::try_from(integer).map_or_else(|_| format!("{MARK}{integer}").into(), Value::from)
}

/// The JSON text with the wide members of its arrays turned into marked strings.
pub(crate) fn mark(text: &str) -> String {
    const DELIMITERS: [char; 3] = ['[', ',', ']'];
    let mut marked = String::new();
    for piece in text.split_inclusive(DELIMITERS) {
        let member = piece.trim_end_matches(DELIMITERS);
        match member.parse() {
            Ok(integer) => marked.extend([&value(integer).to_string(), &piece[member.len()..]]),
            Err(_) => marked.push_str(piece),
        }
    }
    marked
}

/// The JSON text with its marked strings turned back into integers.
pub(crate) fn unmark(text: &str) -> String {
    let opening = format!("\"{MARK}");
    let mut pieces = text.split(&opening);
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |text, piece| text + &piece.replacen('"', "", 1))
}
