//! `queens certify`, `queens check` and `queens trace`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::docs::root;
use crate::{assert_refused, queens, stdout, words};

/// Standard output and then standard error of a run in `folder`, which must end with this status.
#[track_caller]
fn run_in(folder: impl AsRef<Path>, line: &str, status: i32) -> String {
    let run = queens(&words(line)).current_dir(folder).assert();
    let output = run.code(status).get_output().clone();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn parsed(text: String) -> Value {
    serde_json::from_str(&text).unwrap()
}

#[test]
fn the_exit_status_tells_valid_from_false_from_unreadable() {
    let scratch = tempfile::tempdir().unwrap();
    let run = |line, status| run_in(&scratch, line, status);
    let written = parsed(run("certify --out a/b --history-length 14 --json", 0));
    assert_eq!(written["families"][0]["counts"]["states"], 8259);
    let checked = parsed(run("check a/b --json", 0));
    assert_eq!(checked["families"], written["families"]);
    assert_eq!(checked["absent"][0], "automaton");
    assert!(run("check a/b", 0).contains("\nautomaton: absent\n"));
    assert!(run("check a/b --only automaton", 1).starts_with("rejected: SHA256SUMS"));

    let states = scratch.path().join("a/b/states.json");
    fs::write(&states, "{}").unwrap();
    let verdict = parsed(run("check a/b --json", 1));
    assert!(verdict["accepted"] == false && verdict["file"] == "states.json");
    fs::write(&states, "{").unwrap();
    assert!(run("check a/b", 2).starts_with("error: states.json: the file is cut off"));
}

#[test]
fn runs_at_once_keep_every_family() {
    let folder = tempfile::tempdir().unwrap();
    let certify = |only| run_in(&folder, &format!("certify --only {only}"), 0);
    std::thread::scope(|scope| {
        _ = ["history", "automaton", "boards"].map(|only| scope.spawn(move || certify(only)));
    });
    let report = parsed(run_in(&folder, "check --json", 0));
    assert_eq!(report["families"].as_array().unwrap().len(), 3);
}

#[test]
fn certify_replaces_nothing_but_certificates() {
    let sum = |name| format!("{:064}  {name}\n", 0);
    for (list, file, cause) in [
        (sum("thesis.pdf"), "thesis.pdf", "it lists no certificate"),
        ("to do\n".into(), "notes", "line 1"),
        (sum("states.json"), "states.json", "is not a certificate"),
        (String::new(), "states.json", "is not a certificate"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let files = [("SHA256SUMS", &list[..]), (file, r#"["Ohio"]"#)];
        let files = files.map(|(name, text)| (folder.path().join(name), text));
        for (path, text) in &files {
            fs::write(path, text).unwrap();
        }
        assert!(run_in(&folder, "certify --only history --out .", 2).contains(cause));
        for (path, text) in files {
            assert_eq!(fs::read_to_string(path).unwrap(), text);
        }
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}

#[test]
fn certify_mends_its_own_folder_and_keeps_a_line_that_was_added() {
    let folder = tempfile::tempdir().unwrap();
    let [list, states] = ["SHA256SUMS", "states.json"].map(|name| folder.path().join(name));
    run_in(&folder, "certify --only history --out .", 0);
    let added = format!("{:064}  README\n", 0) + &fs::read_to_string(&list).unwrap();
    fs::write(&list, &added).unwrap();
    fs::write(&states, "{}").unwrap();
    run_in(&folder, "certify --only history --out .", 0);
    assert_eq!(fs::read_to_string(&list).unwrap(), added);
    assert!(run_in(&folder, "check .", 0).contains("states 7014"));
}

#[test]
fn bad_usage_is_refused() {
    assert_refused(&["check", "no such folder"], "no such folder");
    assert_refused(&["check", "--only", "kings"], "history");
    assert_refused(&["certify", "--history-length", "19"], "18");
    assert_refused(
        &words("certify --history-length 13 --only boards"),
        "family alone",
    );
    assert!(run_in(root(), "check certificates/SHA256SUMS", 2).contains("name its folder"));
    assert_refused(&["certify", "--out", "Cargo.toml"], "not a folder");
    assert_refused(&["trace", "1e7"], "1000000");
}

#[cfg(unix)]
#[test]
fn a_certify_that_is_killed_while_it_writes_leaves_the_old_files_whole() {
    let folder = tempfile::tempdir().unwrap();
    run_in(&folder, "certify --only history", 0);
    // The limit on a file's size lets the graph through, and stops the process among the states.
    let script = r#"ulimit -c 0; ulimit -f 400; exec "$0" certify --history-length 13"#;
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_queens")]);
    shell.current_dir(&folder).assert().failure();
    assert!(run_in(&folder, "check", 0).contains("states 7014"));
}

#[test]
fn check_says_whether_a_graph_in_hos_format_carries_the_proof() {
    let folder = tempfile::tempdir().unwrap();
    let mut good = parsed(stdout(&["export", "ho-history"], 0));
    good["format"] = Value::Null;
    for (pointer, value, status, words) in [
        ("/memory", json!(12), 0, "states 7014"),
        ("/vertices/9/1", json!(0), 1, "does not carry the proof"),
        ("/vertices/9/1", json!(16), 1, "vertex 10: mask: 16"),
        ("/vertices/0/0", json!(1 << 24), 1, "vertex 1: word"),
        ("/vertices/0", json!([1]), 2, "a word and a mask"),
        ("/format", json!("queens-states"), 2, "name its folder"),
    ] {
        let mut graph = good.clone();
        *graph.pointer_mut(pointer).unwrap() = value;
        fs::write(folder.path().join("ho.json"), format!("\u{feff}{graph:#}")).unwrap();
        assert!(run_in(&folder, "check ho.json", status).contains(words));
    }
}

#[test]
fn trace_tells_each_kind_of_column() {
    assert!(stdout(&["trace", "0"], 0).contains("(0, 0)"));
    assert!(stdout(&["trace", "1"], 0).contains("As w is negative"));
    assert!(
        stdout(&["trace", "41"], 0)
            .contains("the lower queen (39, 23) holds the diagonal of (41, 25)")
    );
    let step = parsed(stdout(&["trace", "42", "--json"], 0));
    assert_eq!([&step["row"], &step["mu"], &step["next"]["z"]], [25, 4, -3]);
}
