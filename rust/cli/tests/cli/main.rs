//! The `queens` command, run as users run it. One module a subject, in one binary.

mod board;
mod certificates;
mod decide;
mod docs;
mod explore;
mod export;
mod fewest_pawns;
mod frame;
mod game;
mod grundy;
mod input;
mod install;
mod man;
mod oeis;
mod plot;
mod rows;
#[cfg(unix)]
mod trace;

use assert_cmd::Command;

/// The arguments of a command line that needs no quotes.
fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

/// The command with these arguments.
fn queens(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_queens"));
    command.args(args);
    command
}

/// Standard output of a run that must end with this exit status.
#[track_caller]
fn stdout(args: &[&str], status: i32) -> String {
    let run = queens(args).assert().code(status);
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// Standard error of a run that must be refused: status 2, and nothing on standard output.
#[track_caller]
fn refusal(args: &[&str]) -> String {
    let run = queens(args).assert().code(2).stdout("");
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

/// The run must be refused, with this in its message.
#[track_caller]
fn assert_refused(args: &[&str], cause: &str) {
    let message = refusal(args);
    assert!(message.contains(cause), "{args:?}: {message}");
}

/// Standard output and standard error of a run on this input, which must end with this status.
#[track_caller]
fn run(line: &str, input: impl Into<Vec<u8>>, status: i32) -> (String, String) {
    let run = queens(&words(line))
        .write_stdin(input)
        .assert()
        .code(status);
    let text = |bytes: &[u8]| String::from_utf8(bytes.to_vec()).unwrap();
    (
        text(&run.get_output().stdout),
        text(&run.get_output().stderr),
    )
}
