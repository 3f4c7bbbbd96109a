//! `queens-recheck`: parses its arguments, calls the checker and prints the verdicts.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use golden_queens_recheck::{Family, Fault, Report, Verdict, recheck};
use serde_json::json;

const AFTER_HELP: &str = "\
Examples:
  queens-recheck
  queens-recheck path/to/certificates --only history --json

Exit status:
  0  every family present is true
  1  a certificate is false, out of range or stale
  2  bad usage, or a file that cannot be read";

/// Checks the Golden Queens certificates a second time, sharing no code with `queens check`
#[derive(Parser)]
#[command(name = "queens-recheck", version, after_help = AFTER_HELP)]
struct Arguments {
    /// The folder that holds SHA256SUMS and the certificates
    #[arg(default_value = "certificates")]
    dir: PathBuf,
    /// Check this family alone; it must be present
    #[arg(long, value_name = "FAMILY")]
    only: Option<Family>,
    /// Print the verdicts as one JSON object
    #[arg(long)]
    json: bool,
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let outcome = recheck(&arguments.dir, arguments.only);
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
    match printed {
        // A reader that has gone away does not change the verdict.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            remark("error", format!("standard output: {error}"));
            ExitCode::from(2)
        }
        _ => ExitCode::from(status),
    }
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
