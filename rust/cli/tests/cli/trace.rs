//! `queens trace`.

use crate::{assert_refused, stdout, words};

#[test]
fn trace_tells_a_range() {
    let each = |option: &str| -> Vec<_> {
        let line = |n| format!("trace {n}{option}");
        (41..=43).map(|n| stdout(&words(&line(n)), 0)).collect()
    };
    assert_eq!(stdout(&words("trace 41 43"), 0), each("").join("\n---\n\n"));
    assert_eq!(
        stdout(&words("trace 41 43 --json"), 0),
        each(" --json").concat()
    );
    assert_refused(&words("trace 60 41"), "before the first");
    assert_refused(&words("trace 0 1000001"), "from 0 to 1000000");
}

#[test]
fn the_last_steps_place_the_automatons_queens() {
    let steps = stdout(&words("trace 998001 1000000 --json"), 0);
    let row = |step: &str| serde_json::from_str::<serde_json::Value>(step).unwrap()["row"].as_u64();
    let expected = golden_queens::Rows::starting_at(998_001).take(2000);
    assert!(steps.lines().map(row).eq(expected.map(Some)));
}
