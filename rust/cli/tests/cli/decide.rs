//! `queens decide`. The answers themselves are tested in `rust/decide`, and in `docs/decide.md`.

use std::collections::HashMap;
use std::fs;

use crate::{queens, refusal, stdout};

#[test]
fn each_answer_has_its_status_its_words_and_its_json() {
    for (claim, status, words, json) in [
        ("q 1 = 2", 0, "true", r#"{"holds":true}"#),
        ("q 1 = 3", 1, "false", r#"{"holds":false}"#),
        (
            "forall m n, m < n -> q m < q n",
            1,
            "false: the least counterexample is m = 1, n = 3",
            r#"{"holds":false,"variables":["m","n"],"counterexample":[1,3],"least":true}"#,
        ),
        (
            "n = 10^20",
            0,
            "1 solution: n = 100000000000000000000",
            r#"{"holds":true,"variables":["n"],"count":1,"solutions":[[100000000000000000000]]}"#,
        ),
        (
            "q n = y and n < 5",
            0,
            "5 solutions: (n, y) = (0, 0), (1, 2), …",
            r#"{"holds":true,"variables":["n","y"],"count":5,"solutions":[[0,0],[1,2]]}"#,
        ),
        (
            "q n < n",
            0,
            "infinitely many solutions: n = 3, 4, …",
            r#"{"holds":true,"variables":["n"],"count":null,"solutions":[[3],[4]]}"#,
        ),
        (
            "-2 < (d : Int) < 1",
            0,
            "2 solutions: d = -1, 0",
            r#"{"holds":true,"variables":["d"],"count":2,"solutions":[[-1],[0]]}"#,
        ),
        (
            "count n <= 9, q n < n",
            0,
            "3",
            r#"{"holds":true,"count":3}"#,
        ),
        (
            "density n, n % 2 = 0",
            0,
            "0.500000000000",
            r#"{"holds":true,"density":0.500000000000}"#,
        ),
        (
            "n < n",
            1,
            "no solutions",
            r#"{"holds":false,"variables":["n"],"count":0,"solutions":[]}"#,
        ),
    ] {
        assert_eq!(
            stdout(&["decide", claim, "--first=2"], status).trim_end(),
            words
        );
        assert_eq!(
            stdout(&["decide", claim, "--first=2", "--json"], status).trim_end(),
            json
        );
    }
    let hard = stdout(
        &[
            "decide",
            "q(2 * n) = 2 * q n",
            "--max-states=5000",
            "--json",
        ],
        3,
    );
    assert!(hard.starts_with(r#"{"holds":null,"reason":"#) && hard.contains("5000 states"));
}

#[test]
fn questions_as_people_ask_them_are_answered() {
    let questions = include_str!("../../../decide/tests/decide/questions.tsv");
    for line in questions.lines().skip(1) {
        let [claim, status, answer] = Vec::from_iter(line.split('\t'))[..] else {
            panic!("{line}")
        };
        let args = ["decide", claim, "--max-seconds=0"];
        match answer.strip_prefix("error: ") {
            Some(cause) => assert!(refusal(&args).contains(cause), "{claim}"),
            None => assert_eq!(stdout(&args, status.parse().unwrap()).trim_end(), answer),
        }
    }
}

#[test]
fn a_note_says_what_was_assumed() {
    for (claim, note) in [
        ("forall d, d > -1", "in natural numbers"),
        ("q 1 < 2 * phi", "phi is a free variable"),
    ] {
        let run = queens(&["decide", claim]).assert().success();
        assert!(String::from_utf8_lossy(&run.get_output().stderr).contains(note));
    }
}

#[test]
fn a_long_list_ends_with_the_time() {
    let args = [
        "decide",
        "HasDigits n \"10*\"",
        "--first=1000000",
        "--max-seconds=1",
    ];
    let run = queens(&args).assert().code(3);
    assert!(run.get_output().stdout.ends_with(", …\n".as_bytes()));
    assert!(
        run.get_output()
            .stderr
            .starts_with(b"note: the time ran out after")
    );
}

#[test]
fn a_proof_replaces_only_what_the_command_wrote() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let run = |args: &[&str], status| _ = queens(args).current_dir(&folder).assert().code(status);
    run(&["decide", "q 1 = 2", "--lean", "Mine.lean"], 0);
    run(&["decide", "q 2 = 4", "--lean", "Mine.lean"], 0);
    let edited =
        fs::read_to_string(path("Mine.lean")).unwrap() + "theorem more : True := trivial\n";
    assert!(edited.contains("q 2 = 4"));
    for (name, text) in [
        ("Mine.lean", &*edited),
        ("c.txt", "True"),
        ("notes.qcert", "mine"),
    ] {
        fs::write(path(name), text).unwrap();
    }
    let contents = || {
        ["Mine.lean", "Mine.qcert", "c.txt", "notes.qcert"]
            .map(|name| fs::read(path(name)).unwrap())
    };
    let before = contents();
    run(&["decide", "True", "--lean", "Mine.lean"], 2);
    run(&["decide", "True", "--lean", "notes.lean"], 2);
    run(&["decide", "True", "--certificate", "Mine.lean"], 2);
    run(&["decide", "-f", "c.txt", "--certificate", "c.txt"], 2);
    assert_eq!(
        (contents(), fs::read_dir(&folder).unwrap().count()),
        (before, 4)
    );
}

#[test]
fn a_closed_pipe_costs_neither_the_files_nor_the_status() {
    let folder = tempfile::tempdir().unwrap();
    for (claim, name, status) in [("q n = y", "w", 0), ("q 1 = 3", "f", 1)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_queens"));
        command.args([
            "decide",
            claim,
            "--format=walnut",
            "--lean",
            &format!("{name}.lean"),
        ]);
        assert_eq!(
            command
                .current_dir(&folder)
                .stdout(writer)
                .status()
                .unwrap()
                .code(),
            Some(status)
        );
        assert!(
            ["lean", "qcert"].iter().all(|end| folder
                .path()
                .join(name)
                .with_extension(end)
                .is_file())
        );
    }
}

#[test]
fn bad_usage_is_refused() {
    assert!(refusal(&["decide", "q n & 1 = n"]).ends_with("\n  q n & 1 = n\n      ^\n"));
    assert!(refusal(&["decide", "--leen"]).contains("no option --leen"));
    assert!(refusal(&["decide", "count n < 5, n = n", "--lean", "c.lean"]).contains("no theorem"));
    assert!(refusal(&["decide", "(d : Int) = 1", "--format=walnut"]).contains("natural numbers"));
    assert!(refusal(&["decide", "Cargo.toml"]).contains("--file Cargo.toml"));
    assert!(refusal(&["decide", "--file", "Cargo.toml"]).contains("Cargo.toml: line 1, column 1"));
    assert!(refusal(&["decide", "True", "--lean", "proof.qcert"]).contains("NAME.lean"));
    assert!(refusal(&["decide", "True", "--certificate", "-"]).contains("needs a file"));
    assert!(refusal(&["decide", "True", "--format=walnut", "--json"]).contains("--json"));
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    let text = "\u{feff}-- φ\r\ndef Up n := n < q n\r\n∀ n, Up n → n ≠ 3\r\n";
    for bytes in [
        text.into(),
        Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)),
    ] {
        queens(&["decide", "--file", "-"])
            .write_stdin(bytes)
            .assert()
            .success()
            .stdout("true\n");
    }
}

#[test]
fn a_proof_is_written_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args: &[&str], status| _ = queens(args).current_dir(&folder).assert().code(status);
    run(&["decide", "n < 1000", "--lean", "many.lean"], 3);
    fs::create_dir(folder.path().join("taken.lean")).unwrap();
    run(&["decide", "True", "--lean", "taken.lean"], 2);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);

    run(&["decide", "q 1 = 3", "--lean", "one.lean"], 1);
    run(&["decide", "q 1 = 3", "--certificate", "alone"], 1);
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    assert!(
        read("one.lean").ends_with("¬ (q 1 = 3) := by\n  queens_check \"one.qcert\"\n".as_bytes())
    );
    assert_eq!(read("one.qcert"), read("alone"));
}

/// Runs an automaton in Walnut's format on two numbers below 1597.
fn walnut_relation(text: &str) -> impl Fn(u64, u64) -> bool {
    let states = text
        .strip_prefix("msd_fib msd_fib\n\n")
        .unwrap()
        .split("\n\n");
    let states = HashMap::<_, _>::from_iter(states.map(|state| state.split_once(' ').unwrap()));
    move |mut a, mut b| {
        let mut weights = [987, 610, 377, 233, 144, 89, 55, 34, 21, 13, 8, 5, 3, 2, 1].into_iter();
        let last = weights.try_fold("0", |state, weight| {
            let digit = |rest: &mut u64| std::mem::replace(rest, *rest % weight) / weight;
            let letter = format!("{} {} -> ", digit(&mut a), digit(&mut b));
            states[state]
                .lines()
                .find_map(|line| line.strip_prefix(&letter))
        });
        last.is_some_and(|state| states[state].starts_with('1'))
    }
}

#[test]
fn the_walnut_automata_accept_the_solutions() {
    let exported = stdout(&["export", "walnut", "relation"], 0);
    let below = stdout(&["decide", "q n < y", "--format", "walnut"], 0);
    let (is_row, is_below) = (walnut_relation(&exported), walnut_relation(&below));
    for (n, y) in (0..100).flat_map(|n| (0..170).map(move |y| (n, y))) {
        let row = golden_queens::row(n) as u64;
        assert_eq!(
            (is_row(n, y), is_below(n, y)),
            (row == y, row < y),
            "{n} {y}"
        );
    }
    assert_eq!(
        stdout(&["decide", "q 1 = 3", "--format", "walnut"], 1),
        "false\n"
    );
}
