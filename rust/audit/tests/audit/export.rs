//! Nothing in an export, or in the compiled files from which it is made, is taken on trust.

use std::fs::{self, File};

use serde_json::{Value, json};

use crate::scratch::{Scratch, assert_contains, exits, real, with_lean};

/// Changes the record of `Nat`, which is recursive and has two constructors.
type Forgery = fn(&mut Value);

const FORGERIES: [(Forgery, &str); 6] = [
    (|nat| nat["recs"][0]["k"] = json!(true), "Nat.rec"),
    (
        |nat| nat["recs"][0]["rules"].as_array_mut().unwrap().reverse(),
        "Nat.rec",
    ),
    (
        |nat| nat["recs"][0]["rules"][1]["rhs"] = nat["recs"][0]["rules"][0]["rhs"].clone(),
        "Nat.rec",
    ),
    (|nat| nat["ctors"][1]["numFields"] = json!(0), "Nat.succ"),
    (|nat| nat["ctors"][1]["cidx"] = json!(0), "Nat.succ"),
    (|nat| nat["types"][0]["isRec"] = json!(false), "Nat"),
];

fn replay(project: &Scratch, status: i32, export: &str) -> String {
    project.write("given.ndjson", export);
    let mut lean = with_lean("lean");
    lean.current_dir(project.path(""))
        .arg("--run")
        .arg(real("rust/audit/lean/Replay.lean"))
        .stdin(File::open(project.path("given.ndjson")).unwrap());
    exits(status, &mut lean)
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn the_replay_reads_an_application_alike_however_it_is_spelt() {
    let project = Scratch::small_project();
    project.run(0, &["export", "--out", "whole.ndjson"]);
    let usual = project.read("whole.ndjson");
    let spaced = usual.replace(r#"{"app":{"#, r#"{"app": {"#);
    assert_ne!(usual, spaced);
    let count = usual.matches(r#""levelParams""#).count();
    for export in [usual, spaced] {
        let accepted = format!("Checked {count} declarations with no errors");
        assert_contains(&replay(&project, 0, &export), &accepted);
        let dangling = export.replacen(r#""fn":"#, r#""fn":9999999"#, 1);
        assert_contains(&replay(&project, 1, &dangling), "refers to nothing");
    }
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn an_export_is_whole_and_the_replay_compares_every_field() {
    let project = Scratch::small_project();
    let output = project.run(0, &["export", "--out", "whole.ndjson"]);
    assert_contains(&output, "whole.ndjson is whole: 9 theorems");
    let export = project.read("whole.ndjson");
    let end = export.find(r#""isRec":true"#).unwrap();
    let start = export[..end].rfind('\n').unwrap() + 1;
    let record: Value = serde_json::from_str(export[start..].lines().next().unwrap()).unwrap();
    for (forge, name) in FORGERIES {
        let mut forged = record.clone();
        forge(&mut forged["inductive"]);
        assert_contains(
            &replay(&project, 1, &format!("{}{forged}\n", &export[..start])),
            &format!("the kernel derives another {name} than"),
        );
    }

    project.edit("lean/Queens/Theorems/Table.lean", "one_state", "renamed");
    assert_contains(
        &project.run(2, &["export"]),
        "Queens.one_state is in the claim, but not",
    );
    assert!(!project.path("build").exists());
}

/// What the reader of compiled files says of the small project, once `forge` has changed a module.
fn read_forged(module: &str, forge: fn(&mut [u8])) -> String {
    let project = Scratch::small_project();
    project.lake(&["build"]);
    let path = project.path(".lake/build/lib/lean").join(module);
    let mut bytes = fs::read(&path).unwrap();
    forge(&mut bytes);
    fs::remove_file(&path).unwrap();
    fs::write(&path, bytes).unwrap();
    project.run(2, &["export"])
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn a_header_that_would_write_records_is_named() {
    // These bytes hold Lean's commit.
    let error = read_forged("Queens.olean", |bytes| {
        bytes[40..45].copy_from_slice(b"\"}}}\n")
    });
    assert_contains(&error, "has a forged header");
}

#[test]
#[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
fn a_list_that_goes_round_in_a_circle_is_stopped() {
    let error = read_forged("Queens/Theorems/Table.olean", |bytes| {
        let base = u64::from_le_bytes(bytes[80..88].try_into().unwrap());
        for cell in (96..bytes.len() - 24).step_by(8) {
            // The last cell of a list has this size, arity and tag, and the tail `nil`.
            if bytes[cell + 4..cell + 8] == [24, 0, 2, 1]
                && bytes[cell + 16..cell + 24] == 1u64.to_le_bytes()
            {
                bytes[cell + 16..cell + 24].copy_from_slice(&(base + cell as u64).to_le_bytes());
            }
        }
    });
    assert_contains(
        &error,
        "the compiled files are damaged, or too large to read",
    );
    assert_contains(&error, "SIGABRT");
}
