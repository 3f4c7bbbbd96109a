//! `queens-recheck`: parses its arguments, calls the checker and prints the verdicts.

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use golden_queens_recheck::{Family, Fault, Report, Verdict, recheck};
use lexopt::Arg::{Long, Short, Value};
use serde_json::json;

const HELP: &str = "\
Checks the Golden Queens certificates a second time, sharing no code with `queens check`

Usage: queens-recheck [OPTIONS] [DIR]

  [DIR]            The folder that holds SHA256SUMS and the certificates [default: certificates]
  --only <FAMILY>  Check this family alone; it must be present
  --json           Print the verdicts as one JSON object
  -h, --help       Print help
  -V, --version    Print version

Examples:
  queens-recheck
  queens-recheck path/to/certificates --only history --json

Exit status:
  0  every family present is true
  1  a certificate is false, out of range or stale
  2  bad usage, or a file that cannot be read";

#[derive(Default)]
struct Arguments {
    dir: Option<PathBuf>,
    only: Option<Family>,
    json: bool,
    /// The help or the version, to print in place of a check.
    text: Option<String>,
}

/// Without clap, since `make certify` compiles this program before the main theorem.
fn arguments() -> Result<Arguments, lexopt::Error> {
    let (mut parser, mut found) = (lexopt::Parser::from_env(), Arguments::default());
    while let Some(argument) = parser.next()? {
        match argument {
            Value(dir) if found.dir.is_none() => found.dir = Some(dir.into()),
            Long("only") if found.only.is_none() => found.only = Some(family(&parser.value()?)?),
            Long("json") => found.json = true,
            Short('h') | Long("help") => {
                found.text = Some(format!("{HELP}\n\nFamilies: {}", family_names()));
            }
            Short('V') | Long("version") => {
                found.text = Some(format!("queens-recheck {}", env!("CARGO_PKG_VERSION")));
            }
            _ => return Err(argument.unexpected()),
        }
    }
    Ok(found)
}

fn family(name: &OsStr) -> Result<Family, String> {
    let found = Family::ALL.iter().find(|family| name == family.name);
    let unknown = || format!("there is no family {name:?}; there are {}", family_names());
    found.copied().ok_or_else(unknown)
}

fn family_names() -> String {
    Vec::from_iter(Family::ALL.iter().map(|family| family.name)).join(", ")
}

fn main() -> ExitCode {
    let (printed, status) = match arguments() {
        Ok(Arguments {
            text: Some(text), ..
        }) => (writeln!(io::stdout(), "{text}"), 0),
        Ok(arguments) => check(arguments),
        Err(error) => {
            remark("error", format!("{error}; see --help"));
            return ExitCode::from(2);
        }
    };
    match printed {
        // A reader that has gone away does not change the verdict.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            remark("error", format!("standard output: {error}"));
            ExitCode::from(2)
        }
        _ => ExitCode::from(status),
    }
}

/// Whether the verdicts could be printed, and the exit status.
fn check(arguments: Arguments) -> (io::Result<()>, u8) {
    let dir = arguments.dir.unwrap_or("certificates".into());
    let outcome = recheck(&dir, arguments.only);
    let printed = if arguments.json {
        print_json(&outcome)
    } else {
        outcome.as_ref().map_or(Ok(()), print_verdicts)
    };
    let status = match &outcome {
        Ok(report) => {
            remark_on(report);
            report.exit_status()
        }
        Err(fault) => {
            remark("error", fault);
            fault.exit_status()
        }
    };
    (printed, status)
}

fn print_verdicts(report: &Report) -> io::Result<()> {
    let mut out = io::stdout().lock();
    for (family, verdict) in &report.verdicts {
        writeln!(out, "{family}: {verdict}")?;
    }
    out.flush()
}

fn print_json(outcome: &Result<Report, Fault>) -> io::Result<()> {
    let value = match outcome {
        Ok(report) => report.to_json(),
        Err(fault) => {
            json!({ "accepted": false, "file": fault.file(), "error": fault.to_string() })
        }
    };
    writeln!(io::stdout(), "{value}")
}

fn remark_on(report: &Report) {
    for name in &report.unchecked {
        remark("note", format!("{name:?} is in no family, so not checked"));
    }
    for (family, verdict) in &report.verdicts {
        match verdict {
            Verdict::Accepted(findings) => {
                for note in &findings.notes {
                    remark("note", format!("{family}: {note}"));
                }
            }
            Verdict::Rejected(fault) => remark("error", fault),
            Verdict::Absent => {}
        }
    }
}

/// Writes to standard error. If that fails there is nowhere left to say so.
fn remark(kind: &str, text: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{kind}: {text}");
}
