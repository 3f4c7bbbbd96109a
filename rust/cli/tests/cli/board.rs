//! `queens board`. The mathematics is tested in its own crate, and the examples in `docs/boards.md`.

use std::fs;

use serde_json::{Value, json};

use crate::{assert_refused, queens, stdout};

fn words(line: &str) -> Vec<&str> {
    ["board"].into_iter().chain(line.split(' ')).collect()
}

fn object(line: &str, status: i32) -> Value {
    serde_json::from_str(&stdout(&words(&format!("{line} --json")), status)).unwrap()
}

fn piped(line: &str, input: impl Into<Vec<u8>>) -> assert_cmd::assert::Assert {
    queens(&words(line)).write_stdin(input).assert()
}

#[test]
fn check_reads_whatever_the_other_commands_print() {
    let verdict = "valid: 9 queens and 1 pawn on 8x8\nsymmetry: none\n";
    for line in [
        "solve 8 --pawns 1",
        "solve 8 --pawns 1 --format fen",
        "solve 8 --pawns 1 --format json",
        "solve 8 --pawns 1 --format matrix",
        "fewest-pawns 8 8 --queens 9",
        "fewest-pawns 8 8 --queens 9 --json",
    ] {
        piped("check -", stdout(&words(line), 0))
            .code(0)
            .stdout(verdict);
    }
    let large = stdout(&words("solve 20001"), 0);
    piped("check -", large)
        .stdout("valid: 20001 queens and 0 pawns on 20001x20001\nsymmetry: none\n");
}

#[test]
fn a_theorem_is_named_on_standard_error() {
    for (line, status, theorem) in [
        ("solve 3", 1, "queens_iff"),
        ("solve 8 --pawns 3", 0, "n_plus_k_queens"),
        ("solve 1e5 --pawns 12496 --json", 0, "n_plus_k_queens"),
        ("solve 9 --pawns 4 --piece dragon", 0, "dragons_exist"),
        (
            "solve 5000 --pawns 2000 --piece dragon --symmetry quarter",
            0,
            "dragons_symmetric",
        ),
        (
            "solve 7 --pawns 1 --piece dragon --symmetry quarter",
            1,
            "dragons_symmetric",
        ),
        ("diameter-pawns 40 6 --piece rook", 0, "rook_diameters"),
        ("diameter-pawns 41 3 --piece queen", 0, "queen_diameters"),
    ] {
        piped(&format!("{line} --time-limit 0"), "")
            .code(status)
            .stderr(format!("by the theorem Queens.Boards.{theorem}\n"));
    }
    for line in [
        "solve 20 --pawns 4",
        "solve 8 --all",
        "diameter-pawns 4 7 --piece rook",
    ] {
        piped(line, "").code(0).stderr("");
    }
}

#[test]
fn a_matrix_holds_queens_unless_a_piece_is_named() {
    let matrix = "0 1 0\n1 -1 1\n0 1 0\n";
    piped("check -", matrix).code(1);
    piped("check - --piece rook", matrix)
        .code(0)
        .stdout("valid: 4 rooks and 1 pawn on 3x3\nsymmetry: full\n");
}

#[test]
fn check_names_the_attack_or_the_fault() {
    let attack =
        "invalid: the dragon kings at (0,1) and (1,0) attack each other (row,column from 0)\n";
    piped("check -", "Two\r\n. d\r\nd .\r\n")
        .code(1)
        .stdout(attack);
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("typed.txt");
    fs::write(&path, "A title\n\nQ..\n.X.\n").unwrap();
    let fault = "typed.txt: line 4, column 2: unknown piece 'X'";
    assert_refused(&["board", "check", path.to_str().unwrap()], fault);
}

#[test]
fn all_lists_as_many_boards_as_count_counts() {
    let listed = stdout(
        &words("solve 7 --pawns 2 --piece dragon --all --format fen"),
        0,
    );
    let distinct: std::collections::HashSet<_> = listed.lines().collect();
    assert_eq!((listed.lines().count(), distinct.len()), (124, 124));
    assert_eq!(object("count 7 --pawns 2 --piece dragon", 0)["count"], 124);
}

#[test]
fn the_picture_has_each_man() {
    let svg = stdout(&words("solve 8 --pawns 2 --format svg"), 0);
    let document = roxmltree::Document::parse(&svg).unwrap();
    let uses = |id| {
        document
            .descendants()
            .filter(|node| node.attribute("href") == Some(id))
            .count()
    };
    assert_eq!((uses("#piece"), uses("#pawn")), (10, 2));
}

#[test]
fn no_is_status_1_and_undecided_is_2() {
    assert_eq!(object("solve 3", 1), Value::Null);
    assert!(stdout(&words("solve 3 --all"), 1).starts_with("there is none"));
    assert_eq!(
        object("fewest-pawns 4 4 --queens 5", 1)["board"],
        Value::Null
    );
    assert_eq!(
        object("diameter-pawns 3 6 --piece queen", 1)["pawns"],
        Value::Null
    );
    piped("diameter - --piece rook", "1P1/P2/3")
        .code(1)
        .stdout("disconnected\n");
    for line in [
        "solve 30 --pawns 40",
        "solve 32 --pawns 30 --all",
        "diameter-pawns 8 9 --piece rook",
    ] {
        assert_refused(&words(&format!("{line} --time-limit 0")), "undecided");
    }
}

#[test]
fn bounds_under_a_time_limit_say_that_they_are_not_final() {
    let text = stdout(&words("fewest-pawns 12 16 --time-limit 0"), 0);
    assert!(text.lines().next().unwrap().contains("not final"), "{text}");
    let bounds = object("fewest-pawns 12 16 --time-limit 0", 0);
    assert_eq!(
        [&bounds["final"], &bounds["pawns"], &bounds["lower"]],
        [&json!(false), &Value::Null, &json!(44)]
    );
}

#[test]
fn every_search_has_a_default_limit() {
    for command in ["solve", "fewest-pawns", "diameter-pawns"] {
        let help = stdout(&["board", command, "--help"], 0);
        let option = help.split_once("--time-limit <SECONDS>").unwrap().1;
        assert!(option.contains("[default: 60]"), "{command}");
    }
}

#[test]
fn a_board_from_a_spreadsheet_keeps_its_blank_cells() {
    for man in ["1", "Q"] {
        let pasted = "\t1\t\t\n\t\t\t1\n1\t\t\t\n\t\t1\t\n".replace('1', man);
        let verdict = "valid: 4 queens and 0 pawns on 4x4\nsymmetry: quarter\n";
        piped("check -", pasted).code(0).stdout(verdict);
    }
}

#[test]
fn dimacs_is_written_for_the_lower_bound() {
    let folder = tempfile::tempdir().unwrap();
    queens(&words("fewest-pawns 6 6 --dimacs lower.cnf"))
        .current_dir(&folder)
        .assert()
        .code(0);
    let formula = fs::read_to_string(folder.path().join("lower.cnf")).unwrap();
    assert!(
        formula.starts_with("c Satisfiable exactly when 9 queens fit 6x6 with fewer than 6 pawns")
    );
}

#[test]
fn sizes_past_a_limit_are_refused() {
    for (line, limit) in [
        ("count 28", "27"),
        ("count 19 --piece rook", "18"),
        ("count 0", "from 1 to 27"),
        ("count 1e9", "from 1 to 27"),
        ("count 7 --toroidal --pawns 1", "torus"),
        ("solve 1e100", "10000000"),
        ("solve 1e6 --format grid", "10000"),
        ("solve 1e6 --pawns 2e5", "2000"),
        ("solve 33 --all", "32"),
        ("solve 8 --all --format svg", "one board"),
        ("fewest-pawns 2001 2000", "4000000"),
        ("diameter-pawns 33 7 --piece rook", "32"),
        ("diameter-pawns 257 3 --piece rook", "256"),
        ("simkin --grid 2049", "2048"),
        ("estimate 1e2000", "2000"),
    ] {
        assert_refused(&words(line), limit);
    }
}

#[test]
fn the_shards_of_a_count_add_up() {
    let part = |i| object(&format!("count 13 --shard {i}/6"), 0)["count"].as_u64();
    assert_eq!((1..=6).map(part).sum::<Option<u64>>(), Some(73712));
}
