//! The examples in the README and the docs are run, and must print what they show.
//!
//! An example is a `console` block. Its `$ ` lines are one shell script, run in a folder that holds
//! only a copy of `certificates/`. Its other lines are the output, where `...` stands for any lines.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::frame::commands_under;

/// A block that runs one of these needs more than the `queens` binary, and is not run here.
const OTHER_PROGRAMS: [&str; 5] = ["make", "cargo", "lake", "git", "queens-recheck"];

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn pages() -> Vec<(PathBuf, String)> {
    let files = [root(), root().join("docs")]
        .into_iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap());
    let paths = files.map(|file| file.unwrap().path());
    let pages = paths.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
}

fn shows(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| shows(rest, &printed[skipped..])),
        [line, rest @ ..] => printed.first() == Some(line) && shows(rest, &printed[1..]),
    }
}

fn run(commands: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let script = format!(
        "exec 2>&1; cp -R \"$CERTIFICATES\" .\n{}",
        commands.join("\n")
    );
    let binaries = Path::new(env!("CARGO_BIN_EXE_queens")).parent().unwrap();
    let output = Command::new("sh")
        .args(["-c", &script])
        .env(
            "PATH",
            format!("{}:{}", binaries.display(), env::var("PATH").unwrap()),
        )
        .env("CERTIFICATES", root().join("certificates"))
        .current_dir(&folder)
        .output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

#[test]
fn examples_print_what_they_show() {
    let mut examples = 0;
    for (path, page) in pages() {
        for block in page.split("```console\n").skip(1) {
            let lines = block.lines().take_while(|line| !line.starts_with("```"));
            let (commands, shown): (Vec<_>, Vec<_>) =
                lines.partition(|line| line.starts_with("$ "));
            let commands: Vec<&str> = commands.iter().map(|line| &line[2..]).collect();
            let mut words = commands.iter().flat_map(|line| line.split([' ', '/']));
            if words.any(|word| OTHER_PROGRAMS.contains(&word)) {
                continue;
            }
            let printed = run(&commands);
            let matches = shows(&shown, &printed.lines().collect::<Vec<_>>());
            assert!(
                matches,
                "{}: {commands:?} printed\n{printed}",
                path.display()
            );
            examples += 1;
        }
    }
    assert!(examples >= 5, "the examples were not found");
}

#[test]
fn a_wrong_example_is_noticed() {
    assert!(shows(&["a", "...", "d"], &["a", "b", "c", "d"]));
    assert!(!shows(&["a", "...", "c"], &["a", "b", "c", "d"]));
    assert!(!shows(&["a"], &["a", "b"]));
}

#[test]
fn the_reference_names_every_command() {
    let reference = fs::read_to_string(root().join("docs/commands.md")).unwrap();
    for path in commands_under(&[]) {
        assert!(
            reference.contains(&format!("`queens {}", path[0])),
            "{path:?}"
        );
    }
}
