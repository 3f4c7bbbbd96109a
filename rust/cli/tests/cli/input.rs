//! Input as people write it: each command reads it rightly, or says why it cannot.

use crate::{queens, run, stdout, words};

const FOUR: &str = ".Q..\n...Q\nQ...\n..Q.\n";
const VALID: &str = "valid: 4 queens and 0 pawns on 4x4\nsymmetry: quarter\n";

#[test]
fn a_mistyped_first_row_is_refused_and_a_title_is_named() {
    for command in ["board check -", "board diameter - --piece rook"] {
        for (text, place) in [
            (format!("QQ.X\n{FOUR}"), "line 1, column 4"),
            (format!("Output: {FOUR}"), "line 1, column 1"),
            // No verdict comes before the fault.
            (format!("{FOUR}\n..X.\n"), "line 6, column 3"),
        ] {
            let (out, error) = run(command, text, 2);
            assert!(out.is_empty() && error.contains(place), "{out}{error}");
        }
        let (_, note) = run(command, format!("# a comment\nFour\x1b queens\n{FOUR}"), 0);
        let skipped =
            "note: standard input: line 2 is skipped as a title: \"Four\\u{1b} queens\"\n";
        assert_eq!(note, skipped);
    }
    let (_, note) = run("board check -", "Q..\n...\n\n...\n...", 0);
    assert!(
        note.contains("blank line 3 does not end the board"),
        "{note}"
    );
}

#[test]
fn each_board_of_a_file_gets_a_verdict() {
    for format in ["grid", "matrix", "fen", "json"] {
        let all = stdout(&["board", "solve", "4", "--all", "--format", format], 0);
        assert_eq!(
            run("board check -", all, 0),
            (VALID.repeat(2), String::new())
        );
    }
    for text in [
        "{2, 4, 1, 3}\n\n{1, 2, 3, 4}",
        "# two boards\n{\"fen\": \"1Q2/3Q/Q3/2Q1\"}\n{\"rows\": [\"QQ\"]}",
    ] {
        let (out, _) = run("board check -", text, 1);
        assert!(
            out.starts_with(VALID) && out.ends_with("in the board at line 3\n"),
            "{out}"
        );
    }
}

#[test]
#[ignore = "writes and reads 350 MB"]
fn the_json_of_the_largest_board_is_read_back() {
    let json = stdout(&words("board solve 1e7 --format json"), 0);
    assert!(
        run("board check -", json, 0)
            .0
            .starts_with("valid: 10000000 queens")
    );
}

/// No system can give a thread so large a stack. Unlike a limit on processes, that binds root too.
#[test]
fn commands_answer_when_no_thread_can_be_started() {
    for line in [
        "board solve 8",
        "board simkin --grid 8",
        "board fewest-pawns 4 4",
        "board count 8",
        "board estimate 8",
        "board diameter - --piece rook",
        "board diameter-pawns 4 3 --piece rook",
        "rows --count 1e5 --threads 2",
    ] {
        let boards = "3/1P1/3\n2/2";
        let mut command = queens(&words(line));
        command.env("RUST_MIN_STACK", (1u64 << 62).to_string());
        let alone = command.write_stdin(boards).assert();
        alone.success().stdout(run(line, boards, 0).0);
    }
}
