//! `queens grundy`.

use crate::{assert_refused, stdout, words};

#[test]
fn values_and_periods_are_printed() {
    // Row 0 as A274528 shows it.
    for (x, value) in [0, 2, 1, 5, 3, 4, 9, 10, 12, 7, 13, 17].iter().enumerate() {
        let printed = stdout(&["grundy", &x.to_string(), "0"], 0);
        assert_eq!(printed, format!("{value}\n"));
    }
    // By the formula of A274615, at a multiple of 16.
    let (row, value) = (format!("1{}", "0".repeat(100)), "9".repeat(100));
    assert_eq!(
        stdout(&["grundy", "2", "10^100", "--json"], 0),
        format!("{{\"column\":2,\"row\":{row},\"value\":{value}}}\n")
    );
    assert_eq!(stdout(&["grundy", "--period", "9"], 0), "64 139\n");
    assert_eq!(
        stdout(&["grundy", "--period", "9", "--json"], 0),
        "{\"column\":9,\"period\":64,\"start\":139}\n"
    );
}

#[test]
fn leaps_are_added_to_wythoffs_game() {
    // A307281 has 6 in column 2. Wythoff's own losing square there is in row 1, and the queen's in 4.
    for (rules, losing) in [
        ("--leap 1,2 --leap 2,1", 6),
        ("--leap (1,2) --leap=2,1 --leap 1,2 --leap 0,3", 6),
        ("--game wythoff", 1),
        ("--leap 1,-1 --leap 2,-2", 4),
    ] {
        let value = |y| stdout(&words(&format!("grundy 2 {y} {rules}")), 0);
        assert_eq!(
            (0..8).position(|y| value(y) == "0\n"),
            Some(losing),
            "{rules}"
        );
    }
}

#[test]
fn what_is_past_a_limit_or_would_never_end_is_refused() {
    for (line, cause) in [
        ("grundy 1000 1e6", "at most 300000000"),
        ("grundy 9 1e100 --leap 1,2", "at most 300000000"),
        ("grundy 1e5 0", "from 0 to 17319"),
        ("grundy --period 1000", "from 0 to "),
        ("grundy --period 9 --leap 1,2", "without leaps"),
        ("grundy 9", "<Y>"),
        ("grundy 9 1 --period 9", "--period"),
        (
            "grundy 9 9 --leap 1,2 --leap 0,-1",
            "the leap 0,-1 would let play go on for ever",
        ),
        (
            "grundy 9 9 --leap -1,-1",
            "the leap -1,-1 would let play go on for ever",
        ),
        ("grundy 9 9 --leap -1,1", "the leap -1,1 goes right"),
        ("grundy 9 9 --leap 1", "two integers"),
    ] {
        assert_refused(&words(line), cause);
    }
}
