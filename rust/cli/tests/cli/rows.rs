//! `row`, `column`, `rows` and `checksum`. The rows themselves are tested in their own crate.

use crate::{assert_refused, queens, run, stdout, words};

#[test]
fn json_keeps_every_digit() {
    let row = stdout(&["row", "2**100"], 0);
    let object = format!("{{\"column\":{},\"row\":{}}}\n", 1u128 << 100, row.trim());
    assert_eq!(stdout(&["--json", "row", "2**100"], 0), object);
    assert_eq!(stdout(&["column", &row, "--json"], 0), object);
    assert_eq!(
        stdout(&["rows", "--from", "2^100", "--count", "1", "--json"], 0),
        object
    );
    assert_eq!(
        stdout(&["checksum", "--count", "1", "--json"], 0),
        "{\"count\":1,\"checksum\":\"0000000000000000\"}\n"
    );
}

#[test]
fn a_column_of_100000_digits_goes_there_and_back() {
    let row = stdout(&["row", "10^99999"], 0);
    assert_eq!(
        stdout(&["column", &row], 0),
        format!("1{}\n", "0".repeat(99_999))
    );
}

#[test]
fn u64_is_little_endian() {
    let rows = [8u64, 10, 12].map(u64::to_le_bytes).concat();
    queens(&["rows", "--from", "5", "--count", "3", "--format", "u64"])
        .assert()
        .success()
        .stdout(rows);
}

#[test]
fn bad_requests_are_refused_before_anything_is_written() {
    for (args, cause) in [
        ("row 5 1e400000000", "limit of 200000 digits"),
        ("row -5", "negative"),
        ("column 2.5", "not a whole number"),
        ("rows --count 2^64", "from 0 to 18446744073709551615"),
        ("rows --from 2^63 --count 2^62 --format u64", "does not fit"),
        ("rows --from 1e100 --count 1 --format u64", "does not fit"),
        ("rows --count 9 --shard 0/4", "counted from 1"),
        ("rows --count 9 --shard 5/4", "1 <= I <= K"),
        ("rows --count 9 --shard 3", "I/K"),
        ("rows --count 9 --threads 0", "from 1 to 256"),
        ("rows --count 9 --format csv --json", "--json"),
    ] {
        assert_refused(&words(args), cause);
    }
}

#[test]
fn shards_join_to_the_whole() {
    let range = "rows --from 2^64-50000 --count 100003 --format csv";
    let part = |part| stdout(&words(&format!("{range} --shard {part}/5")), 0);
    assert!((1..=5).map(part).collect::<String>() == stdout(&words(range), 0));
}

#[test]
fn rows_and_columns_come_from_standard_input() {
    let list = "\u{feff}47\r\n\r\n# a comment\r\n1e18 \"1,000\"\t2, 3,\r\n";
    let expected = stdout(&words("row 1 47 1e18 1000 2 3 4"), 0);
    assert_eq!(run("row 1 - 4", list, 0).0, expected);
    assert_eq!(run("column -", "77", 0).0, "47\n");
    for wrong in ["x", "-1", "1,2", "1.5", "#VALUE!"] {
        let (_, error) = run("row -", format!("1\n{wrong}\n"), 2);
        assert!(error.contains(&format!("line 2, {wrong}: ")), "{error}");
    }
}

#[test]
fn a_number_has_one_answer_however_it_is_spelled() {
    for command in ["row -", "column -", "row - --json", "column - --json"] {
        let plain = "0 7 9223372036854775809 18446744073709551615 18446744073709551616";
        assert_eq!(
            run(command, plain, 0),
            run(command, "0e1 7*1 2^63+1 2^64-1 2^64", 0)
        );
    }
}
