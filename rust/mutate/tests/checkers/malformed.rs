//! Files that are stale, cut off, of an unknown kind or out of range. Every checker must name the
//! file and the cause.

use golden_queens_certificate::sums::sha256;
use golden_queens_mutate::wide;
use serde_json::{Value, json};

use super::*;

/// Folders, each with the name of its one bad file.
type Cases = Vec<(&'static str, Planted)>;

/// The exit status, and words of which the message must hold one.
type Expectation = (u8, &'static [&'static str]);

in_rust_and_in_lean! {
    rust_names_the_cause, lean_names_the_cause;
    a_stale_hash => (1, &["stale hash"]),
    a_stale_link => (1, &["stale hash"]),
    a_file_cut_off => (2, &["cut off", "end of input"]),
    an_unknown_version => (2, &["unknown version 2"]),
    an_unknown_format => (2, &["unknown format \"queens\""]),
    a_number_that_would_wrap_into_range => (1, &["outside the range"]),
    a_word_out_of_range => (1, &["range", "0 to 3"]),
    a_number_of_a_million_digits => (1, &["9... is outside the range", "9… is outside the range"]),
    a_point_or_an_exponent => (2, &["an integer"]),
    a_file_past_the_size_limit => (2, &["64 MiB"]),
}

fn rust_names_the_cause(cases: Cases, (status, causes): Expectation) {
    for (file, planted) in cases {
        for verdict in planted.in_rust() {
            assert_eq!(verdict.status, status, "{verdict}");
            assert_names(&verdict.message, file, causes);
        }
    }
}

fn lean_names_the_cause(cases: Cases, (_, causes): Expectation) {
    for (file, planted) in cases {
        match planted.in_lean() {
            LeanVerdict::Refused(message) => assert_names(&message, file, causes),
            other => panic!("{file} was not refused: {other:?}"),
        }
    }
}

fn assert_names(message: &str, file: &str, causes: &[&str]) {
    let has_cause = causes.iter().any(|cause| message.contains(cause));
    assert!(message.starts_with(file) && has_cause, "{file}: {message}");
}

/// One file of each format.
pub const FILES: [&str; 8] = [
    GRAPH,
    STATES,
    ROWS,
    LABELS,
    WINDOWS,
    INTERVALS,
    NINE_QUEENS,
    FLOWS,
];

/// `file` has its text changed after the hashes were taken.
fn tampered(file: &'static str, change: fn(String) -> String) -> (&'static str, Planted) {
    let planted = Planted::new(family_of(file));
    edit(&planted.folder().join(file), change);
    (file, planted)
}

/// `file` has the value at `pointer` changed, and the hashes are right.
fn changed(
    file: &'static str,
    pointer: &str,
    change: impl Fn(&Value) -> Value,
) -> (&'static str, Planted) {
    let mut specimen = family_of(file);
    let value = specimen[file].pointer_mut(pointer).unwrap();
    *value = change(value);
    (file, Planted::new(specimen))
}

/// `file` has the value at `pointer` spelled as `text`, and the hashes are right.
pub fn respelled(file: &'static str, pointer: &str, text: &str) -> (&'static str, Planted) {
    let mut specimen = family_of(file);
    specimen[file]["note"] = Value::Null;
    *specimen[file].pointer_mut(pointer).unwrap() = json!("@");
    let print = |document: &Value| document.to_string().replace("\"@\"", text);
    (file, Planted::printed(specimen, print))
}

/// Empty arrays, `depth` levels deep.
pub fn nested(depth: usize) -> String {
    "[".repeat(depth) + &"]".repeat(depth)
}

fn a_stale_hash() -> Cases {
    FILES.map(|file| tampered(file, |text| text + "\n")).into()
}

fn a_stale_link() -> Cases {
    let stale = |file| {
        let planted = Planted::new(family_of(file));
        let path = planted.folder().join(file);
        let hash = || sha256(&fs::read(&path).unwrap());
        let before = hash();
        edit(&path, |text| text.replace("_sha256\":\"", "_sha256\":\"0"));
        edit(&planted.folder().join("SHA256SUMS"), |sums| {
            sums.replace(&before, &hash())
        });
        (file, planted)
    };
    [STATES, LABELS, WINDOWS, INTERVALS].map(stale).into()
}

fn a_file_cut_off() -> Cases {
    FILES
        .map(|file| tampered(file, |text| text[..text.len() / 2].into()))
        .into()
}

fn an_unknown_version() -> Cases {
    FILES
        .map(|file| changed(file, "/version", |_| json!(2)))
        .into()
}

fn an_unknown_format() -> Cases {
    FILES
        .map(|file| changed(file, "/format", |_| json!("queens")))
        .into()
}

/// Each number grows by the power of two that its packed field would drop.
fn a_number_that_would_wrap_into_range() -> Cases {
    let wrap = |(file, pointer, bits): (_, _, u8)| {
        changed(file, pointer, |n| {
            wide::value(wide::integer(n).unwrap() + (1 << bits))
        })
    };
    let fields = [
        (GRAPH, "/history_length", 8),
        (GRAPH, "/vertices/0/edges/0", 2),
        (STATES, "/states/0/w", 6),
        (STATES, "/states/0/z", 8),
        (STATES, "/states/0/z", 64),
        (ROWS, "/states/9/next/0", 16),
        (ROWS, "/states/9/upper", 1),
        (ROWS, "/states/9/offset", 4),
        (LABELS, "/states/9/id", 16),
        (LABELS, "/states/9/shift", 3),
        (LABELS, "/states/9/symbol", 2),
        (LABELS, "/states/9/row_state", 32),
        (WINDOWS, "/windows/9/11", 16),
        (INTERVALS, "/denominator", 40),
        (INTERVALS, "/intervals/9/lo/0", 101),
    ];
    let member = changed(STATES, "/states/0/A", |_| json!([16]));
    fields.into_iter().map(wrap).chain([member]).collect()
}

fn a_word_out_of_range() -> Cases {
    vec![
        changed(GRAPH, "/vertices/0/word", |_| json!("012301230124")),
        changed(STATES, "/states/0/queue", |_| json!("")),
        changed(STATES, "/states/0/queue", |_| json!("0".repeat(33))),
    ]
}

fn a_number_of_a_million_digits() -> Cases {
    ["", "-"]
        .map(|sign| sign.to_owned() + &"9".repeat(1_000_000))
        .map(|text| respelled(STATES, "/states/0/w", &text))
        .into()
}

/// The first four have the true value, 12.
fn a_point_or_an_exponent() -> Cases {
    ["12.0", "12e0", "1.2E+1", "120e-1", "1e400000000"]
        .map(|text| respelled(GRAPH, "/history_length", text))
        .into()
}

/// Lean's parser recurses, and so has a limit. The file's own object is one level.
fn deep_nesting_under_an_unknown_key() -> Cases {
    [64, 1_000_000]
        .map(|depth| respelled(NINE_QUEENS, "/note", &nested(depth)))
        .into()
}

fn rust_skips_it(cases: Cases, _: Expectation) {
    for verdict in cases.iter().flat_map(|(_, planted)| planted.in_rust()) {
        assert_eq!(verdict.status, 0, "{verdict}");
    }
}

in_rust_and_in_lean! {
    rust_skips_it, lean_names_the_cause;
    deep_nesting_under_an_unknown_key => (2, &["nested too deep"]),
}

fn a_file_past_the_size_limit() -> Cases {
    let planted = Planted::new(family_of(NINE_QUEENS));
    let file = fs::File::create(planted.folder().join(NINE_QUEENS)).unwrap();
    file.set_len((64 << 20) + 1).unwrap();
    vec![(NINE_QUEENS, planted)]
}
