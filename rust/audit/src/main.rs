//! The program behind `make audit`, `make export`, `make snapshot` and the proof's part of
//! `make bench`. `docs/audit.md` says what each check shows.
//!
//! Read `audit.rs` first: it lists the checks in order. `judge/` has the rules on the two exports,
//! `claim/` and `export/` make those, and `kernels.rs` has them checked. The three Lean programs are
//! in `../lean/`.

mod audit;
mod bench;
mod certificates;
mod claim;
mod export;
mod fault;
mod judge;
mod kernels;
mod library;
mod machine;
mod report;
mod scope;
mod tasks;

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::machine::project::Project;
use crate::report::Verdict;
use crate::scope::Scope;

/// Audits the Golden Queens proof.
#[derive(Parser)]
#[command(name = "queens-audit", version)]
struct Arguments {
    /// The project's folder
    #[arg(long, global = true, default_value = ".", value_name = "DIR")]
    root: PathBuf,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Run the checks and write the reports. The status is 1 if one fails, and 3 if one is skipped
    Audit(audit::Options),
    /// Renew the records of the claim: the snapshot, comparator.json and the page's statements
    Snapshot,
    /// Write the proof as NDJSON for other kernels, and check that it is whole
    Export {
        /// The file to write, from the project's folder
        #[arg(long, default_value = "build/proof.ndjson", value_name = "FILE")]
        out: PathBuf,
        /// How much to export
        #[arg(long, default_value = "all")]
        only: Scope,
    },
    /// Measure `make certify` and `make audit` on fresh copies, beside `leanchecker --fresh Init`
    Bench {
        /// How much to measure
        #[arg(long, default_value = "all")]
        only: Scope,
    },
    #[command(name = export::reader::TASK, hide = true)]
    Read,
}

/// The exit status. An error means that the question could not be answered.
fn run(Arguments { root, task }: Arguments) -> Result<u8> {
    let (project, out) = (|| Project::read(&root), &mut io::stdout());
    match task {
        Task::Audit(options) => {
            return Ok(match tasks::audit(&project()?, &options, out)? {
                Verdict::Passed => 0,
                Verdict::Failed => 1,
                Verdict::Incomplete => 3,
            });
        }
        Task::Snapshot => claim::snapshot::renew(&project()?, out)?,
        Task::Export { out: file, only } => tasks::export(&project()?, only, &file, out)?,
        Task::Bench { only } => bench::run(&project()?, only, out)?,
        Task::Read => export::reader::run()?,
    }
    Ok(0)
}

fn main() -> ExitCode {
    ExitCode::from(run(Arguments::parse()).unwrap_or_else(|error| {
        // A closed pipe needs no message, but an audit that was cut short has not passed.
        if error.downcast_ref().map(io::Error::kind) != Some(ErrorKind::BrokenPipe) {
            eprint!("error: ");
            for fault in fault::Fault::all_in(error) {
                eprintln!("{}", fault.text);
            }
        }
        2
    }))
}
