//! The body of `queens-history` and `queens-families`. They do the work of `queens certify` and
//! `queens check` for `make certify` and `make audit`, and take a fraction of the time to compile.

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use crate::{ErrorKind, Family, Report, certify, check};

/// Runs `emit DIR` or `check DIR` on these families, and prints a line for each.
///
/// The status is that of `queens check`, except that every one of the families must be present.
pub fn run(name: &str, families: &[&dyn Family]) -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    let outcome = match &arguments[..] {
        [verb, folder] if verb == "emit" => certify(folder.as_ref(), families, None),
        [verb, folder] if verb == "check" => check(std::path::Path::new(folder), families, None),
        _ => return fail(2, format!("usage: {name} emit DIR, or {name} check DIR")),
    };
    match outcome {
        Ok(Report { absent, .. }) if !absent.is_empty() => {
            fail(1, format!("rejected: absent: {}", absent.join(", ")))
        }
        Ok(Report { checked, .. }) => {
            let print = |summary| writeln!(io::stdout(), "{summary}");
            match checked.iter().try_for_each(print) {
                Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
                    fail(2, format!("error: cannot write standard output: {error}"))
                }
                _ => ExitCode::SUCCESS,
            }
        }
        Err(error) if error.kind() == ErrorKind::Rejected => fail(1, format!("rejected: {error}")),
        Err(error) => fail(2, format!("error: {error}")),
    }
}

fn fail(status: u8, message: String) -> ExitCode {
    let _ = writeln!(io::stderr(), "{message}");
    ExitCode::from(status)
}
