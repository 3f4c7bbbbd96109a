//! Checking a b-file: the OEIS's list of an entry's terms, one `index term` a line.

use std::collections::BTreeMap;

use num_bigint::BigUint;

use crate::{Entry, Integer, OutOfReach, Progress, Terms, terms_from};

/// The most digits in an index or a term. Reading one takes time that grows with their square.
const MAX_DIGITS: usize = 200_001;

/// What a b-file that can be read turns out to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It lists consecutive terms of the entry.
    Right {
        /// The first index.
        from: Integer,
        /// The last index.
        to: Integer,
        /// How many terms.
        terms: u64,
        /// What the OEIS would not take, each with the first line that has it.
        flaws: BTreeMap<Flaw, usize>,
    },
    /// A line differs from the entry.
    Wrong {
        /// The number of the first such line, from 1.
        line: usize,
        /// The index and term on that line, cut short if they are very long.
        found: String,
        /// The index that belongs there.
        index: Integer,
        /// The term that belongs there.
        term: Integer,
    },
}

/// A departure from the format at <https://oeis.org/wiki/B-files> that leaves the terms plain to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[expect(missing_docs, reason = "each has its message")]
pub enum Flaw {
    #[error("it does not start at the entry's first index, {0}")]
    LateStart(u64),
    #[error("it starts with a byte-order mark")]
    ByteOrderMark,
    #[error("a line ends with a carriage return, where a line feed alone belongs")]
    CarriageReturn,
    #[error("a line that is no term is skipped as a title, but has no # before it")]
    Title,
    #[error("a comma, semicolon or quotation mark, where one space belongs")]
    Punctuation,
    #[error("a tab, where one space belongs")]
    Tab,
    #[error("a space or a comment, where only an index, one space and a term belong")]
    Padding,
    #[error("a number has a plus sign or a leading zero")]
    Spelling,
    #[error("a character is not ASCII")]
    NotAscii,
    #[error("a control character, where only printable ASCII belongs")]
    Control,
    #[error("the last line does not end with a line feed")]
    NoLastLineFeed,
}

/// Why a text is no b-file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// A line among the terms is not two integers.
    #[error("line {0}: expected an index and a term in plain digits, found {1:?}")]
    Line(usize, String),
    /// No line is two integers.
    #[error("no line holds an index and a term")]
    NoTerms,
    /// The term on this line cannot be computed.
    #[error("line {0}: {1}")]
    OutOfReach(usize, OutOfReach),
    /// A number on this line is too long.
    #[error("line {0}: a number is past the limit of {MAX_DIGITS} digits")]
    TooLong(usize),
}

/// Compares a b-file with the entry, from the index on its first line.
///
/// Comments, blank lines and title lines before the first term are skipped. Spaces, tabs, commas
/// and semicolons all separate, as a spreadsheet may have saved the file.
/// The progress is that of [`terms_from`].
pub fn check(entry: Entry, text: &str, progress: Progress) -> Result<Verdict, Unreadable> {
    let first = entry.first_index();
    let mut flaws = BTreeMap::new();
    let (mut expected, mut range, mut terms) = (None, None, 0);
    // A line that might be a mistyped term is a title only if the entry's first index follows it.
    let mut doubtful = None;
    for (whole, line) in text.lines().zip(1..) {
        let mut flag = |flaw| _ = flaws.entry(flaw).or_insert(line);
        if !whole.is_ascii() {
            flag(Flaw::NotAscii);
        }
        let content = without_comment(whole);
        // A tab among the numbers has a message of its own.
        let is_control = |(place, byte): (usize, u8)| {
            byte.is_ascii_control() && (byte != b'\t' || place > content.len())
        };
        if whole.bytes().enumerate().any(is_control) {
            flag(Flaw::Control);
        }
        let mut fields = fields(content);
        let found = match [fields.next(), fields.next(), fields.next()] {
            [None, ..] => {
                if !content.is_empty() {
                    flag(separator_flaw(content));
                }
                continue;
            }
            [Some(index), Some(term), None] if is_integer(index) && is_integer(term) => {
                [index, term]
            }
            _ => {
                let fault = || Unreadable::Line(line, excerpt(content.trim()));
                if terms > 0 {
                    return Err(fault());
                }
                if resembles_term(content) {
                    doubtful.get_or_insert_with(fault);
                }
                flag(Flaw::Title);
                continue;
            }
        };
        if whole.split_once(' ') != Some(found.into()) {
            flag(separator_flaw(content));
        }
        if !found.into_iter().all(is_plain) {
            flag(Flaw::Spelling);
        }
        if found.iter().any(|field| field.len() > MAX_DIGITS) {
            return Err(Unreadable::TooLong(line));
        }
        let [index, term] = found.map(|field| Integer::parse(field).expect("it is an integer"));

        let expected: &mut Terms = match &mut expected {
            Some(expected) => expected,
            None => {
                let start = index.to_big();
                if start != first.into() {
                    doubtful.take().map_or(Ok(()), Err)?;
                    flag(Flaw::LateStart(first));
                }
                let from = start.max(first.into()).into_parts().1;
                let terms = terms_from(entry, &from, most_terms(entry, &from, text), progress);
                expected.insert(terms.map_err(|cause| Unreadable::OutOfReach(line, cause))?)
            }
        };
        let right = (expected.next()).ok_or(Unreadable::OutOfReach(line, OutOfReach::PastTable))?;
        if (&index, &term) != (&right.0, &right.1) {
            let (found, (index, term)) = (excerpt(&found.join(" ")), right);
            return Ok(Verdict::Wrong {
                line,
                found,
                index,
                term,
            });
        }
        range = Some((range.map_or(right.0, |(from, _)| from), index));
        terms += 1;
    }
    let (from, to) = range.ok_or(doubtful.unwrap_or(Unreadable::NoTerms))?;
    Ok(Verdict::Right {
        from,
        to,
        terms,
        flaws,
    })
}

/// A line up to the `#` of its comment. A spreadsheet's error is no comment, since passing over it
/// would lose a number in silence.
pub fn without_comment(line: &str) -> &str {
    const ERRORS: [&str; 6] = ["#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];
    let is_error = |place: usize| ERRORS.iter().any(|error| line[place..].starts_with(error));
    let mut places = line.match_indices('#').map(|(place, _)| place);
    &line[..places.find(|&place| !is_error(place)).unwrap_or(line.len())]
}

/// Whether a line that is not two integers may be a damaged term, and not a title.
fn resembles_term(content: &str) -> bool {
    let fields: Vec<&str> = fields(content).collect();
    let is_numeric = |field: &str| {
        field
            .trim_start_matches(['-', '+'])
            .starts_with(char::is_numeric)
    };
    match fields[..] {
        [first, ..] if is_numeric(first) => true,
        [_, term] => is_integer(term),
        [.., index, term] => is_integer(index) && is_integer(term),
        _ => false,
    }
}

/// How many terms from an index on the text may hold, as far as they can be made.
fn most_terms(entry: Entry, from: &BigUint, text: &str) -> u64 {
    let Some(most) = entry.max_terms() else {
        return u64::MAX;
    };
    let skipped = u64::try_from(from - entry.first_index()).unwrap_or(most);
    let lines = text.lines().filter(|line| !line.is_empty()).count();
    most.saturating_sub(skipped).min(lines as u64)
}

/// The flaws that are lost when bytes become text, each with its first line.
pub fn flaws_of_bytes(bytes: &[u8]) -> impl Iterator<Item = (Flaw, usize)> {
    let line_at = |place: usize| 1 + bytes[..place].iter().filter(|&&byte| byte == b'\n').count();
    let marks: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];
    let is_marked = marks.iter().any(|mark| bytes.starts_with(mark));
    // In UTF-16 a zero byte may follow the last line feed.
    let is_ended = bytes.ends_with(b"\n") || bytes.ends_with(b"\n\0");
    // `contains` is many times faster than `position`.
    let returns = bytes.contains(&b'\r').then_some(bytes);
    let first_return = returns.and_then(|bytes| bytes.iter().position(|&byte| byte == b'\r'));
    let places = [
        (Flaw::ByteOrderMark, is_marked.then_some(0)),
        (Flaw::CarriageReturn, first_return),
        (Flaw::NoLastLineFeed, (!is_ended).then_some(bytes.len())),
    ];
    (places.into_iter()).filter_map(move |(flaw, place)| Some((flaw, line_at(place?))))
}

fn separator_flaw(content: &str) -> Flaw {
    if content.contains([',', ';', '"']) {
        Flaw::Punctuation
    } else if content.contains('\t') {
        Flaw::Tab
    } else {
        Flaw::Padding
    }
}

fn fields(content: &str) -> impl Iterator<Item = &str> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"');
    content
        .split(is_separator)
        .filter(|field| !field.is_empty())
}

fn is_integer(field: &str) -> bool {
    let digits = field.strip_prefix(['-', '+']).unwrap_or(field);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_plain(integer: &str) -> bool {
    integer == "0" || !integer.trim_start_matches('-').starts_with(['+', '0'])
}

fn excerpt(text: &str) -> String {
    text.char_indices().nth(60).map_or_else(
        || text.to_owned(),
        |(end, _)| format!("{}...", &text[..end]),
    )
}
