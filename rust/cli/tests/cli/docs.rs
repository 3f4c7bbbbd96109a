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

fn run(commands: &[String]) -> String {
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

/// A `console` block that needs only the `queens` binary.
struct Example {
    page: PathBuf,
    commands: Vec<String>,
    shown: Vec<String>,
}

fn examples() -> Vec<Example> {
    let mut examples = Vec::new();
    for (page, text) in pages() {
        let blocks: Vec<&str> = text.split("\n```console\n").skip(1).collect();
        let fences = text.matches("```console").count();
        assert_eq!(blocks.len(), fences, "{}: an odd fence", page.display());
        for block in blocks {
            let (mut commands, mut shown) = (Vec::new(), Vec::new());
            for line in block.lines().take_while(|line| !line.starts_with("```")) {
                match line.strip_prefix("$ ") {
                    Some(command) => commands.push(command.to_owned()),
                    None => shown.push(line.to_owned()),
                }
            }
            let mut programs = (commands.iter().flat_map(|line| line.split(['|', '&', ';'])))
                .filter_map(|command| command.split_whitespace().next()?.rsplit('/').next());
            if !programs.any(|program| OTHER_PROGRAMS.contains(&program)) {
                let page = page.clone();
                examples.push(Example {
                    page,
                    commands,
                    shown,
                });
            }
        }
    }
    examples
}

#[test]
fn examples_print_what_they_show() {
    for Example {
        page,
        commands,
        shown,
    } in examples()
    {
        let printed = run(&commands);
        let shown: Vec<&str> = shown.iter().map(String::as_str).collect();
        let matches = shows(&shown, &printed.lines().collect::<Vec<_>>());
        assert!(
            matches,
            "{}: {commands:?} printed\n{printed}",
            page.display()
        );
    }
}

#[test]
fn a_wrong_example_is_noticed() {
    assert!(shows(&["a", "...", "d"], &["a", "b", "c", "d"]));
    assert!(!shows(&["a", "...", "c"], &["a", "b", "c", "d"]));
    assert!(!shows(&["a"], &["a", "b"]));
}

#[test]
fn every_command_is_in_the_reference_the_benchmark_and_an_example_that_is_run() {
    let benchmark = include_str!("../../benches/commands.rs");
    let reference = fs::read_to_string(root().join("docs/commands.md")).unwrap();
    let reference = reference.replace("`queens ", "`");
    let lines = examples().into_iter().flat_map(|example| example.commands);
    let lines: String = lines.map(|line| line + " ").collect();
    for name in commands_under(&[]).iter().map(|path| path.join(" ")) {
        let is_named = ["`", " "].map(|end| reference.contains(&format!("`{name}{end}")));
        assert!(is_named.contains(&true), "the reference lacks {name}");
        let is_timed = ["\"", " "].map(|end| benchmark.contains(&format!("(\"{name}{end}")));
        assert!(is_timed.contains(&true), "the benchmark lacks {name}");
        assert!(
            lines.contains(&format!("queens {name} ")),
            "no example runs {name}"
        );
    }
}
