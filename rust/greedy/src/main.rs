//! `queens-history`: emits or checks the certificate of the main theorem alone.

use std::process::ExitCode;

use golden_queens_certificate::program;
use golden_queens_greedy::family::History;

fn main() -> ExitCode {
    program::run("queens-history", &[&History::DEFAULT])
}
