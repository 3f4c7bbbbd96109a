//! `queens-families`, whose body is that of `queens-history` too.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{committed_folder, edited};

/// The exit status, and all that was printed.
fn run(verb: &str, folder: &Path) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens-families"));
    let output = command.arg(verb).arg(folder).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat());
    (output.status.code().unwrap(), text.unwrap())
}

#[test]
fn every_family_must_be_present_and_true() {
    let (status, text) = run("check", &committed_folder());
    assert!(status == 0 && text.contains("\npawns: seams 462, windows 5548\n"));

    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run("check", folder.path()).0, 2);
    assert!(run("verify", folder.path()).1.starts_with("usage: "));
    for (width, cause) in [("-4", "absent: automaton, "), ("5", "w is 5")] {
        let change = |text: &str| text.replacen(r#""w":-4"#, &format!(r#""w":{width}"#), 1);
        for (name, bytes) in edited("states.json", change) {
            fs::write(folder.path().join(name), bytes).unwrap();
        }
        let (status, text) = run("check", folder.path());
        assert!(status == 1 && text.contains(cause), "{text}");
    }
}
