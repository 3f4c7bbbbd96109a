//! `queens-families`: emits or checks every family of certificates.

use std::process::ExitCode;

use golden_queens_certificate::program;

fn main() -> ExitCode {
    program::run("queens-families", golden_queens_families::ALL)
}
