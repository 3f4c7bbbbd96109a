//! What `make certify` and `make audit` cost on a fresh clone, Rust's build included, beside the cost
//! of replaying Lean's own prelude.

use std::io::Write;
use std::process::Command;

use anyhow::Result;
use tempfile::TempDir;

use crate::machine::meter::{Cost, Meter};
use crate::machine::project::Project;
use crate::machine::toolchain::Toolchain;
use crate::scope::Scope;

/// Measures and prints.
pub fn run(project: &Project, scope: Scope, out: &mut impl Write) -> Result<()> {
    let lean = Toolchain::on_path(project)?;
    let (replayed, yardstick) =
        Meter::measure("", |meter| lean.replay_fresh(&project.root, "Init", meter));
    replayed?;
    writeln!(
        out,
        "| job | CPU (s) | wall (s) | memory (MiB) | yardsticks | at most |"
    )?;
    writeln!(out, "|---|--:|--:|--:|--:|--:|")?;
    let mut row = |job: &str, cost: Cost, limit: &str| {
        let (cpu, wall, peak) = (cost.cpu_seconds, cost.wall_seconds, cost.peak_mib());
        let ratio = cpu / yardstick.cpu_seconds;
        writeln!(
            out,
            "| {job} | {cpu:.0} | {wall:.0} | {peak} | {ratio:.2} | {limit} |"
        )
    };
    row("`leanchecker --fresh Init`", yardstick, "")?;

    // `make certify` begins with all that `ONLY=history` does, so one clone gives both figures.
    let clone = fresh_clone(project)?;
    let first = make(&clone, &["certify", "ONLY=history"])?;
    row(
        "`make certify`, until `golden_ratio` is certified",
        first,
        "0.7, and 700 MiB",
    )?;
    if scope == Scope::All {
        row(
            "`make certify`, to its end",
            first.then(make(&clone, &["certify"])?),
            "2.9",
        )?;
    }
    row(
        "`make audit ONLY=history`",
        make(&fresh_clone(project)?, &["audit", "ONLY=history"])?,
        "2.0",
    )?;
    if scope == Scope::All {
        row(
            "`make audit`",
            make(&fresh_clone(project)?, &["audit"])?,
            "4.8",
        )?;
    }
    Ok(())
}

/// The last commit, in a scratch folder.
fn fresh_clone(project: &Project) -> Result<TempDir> {
    let clone = TempDir::with_prefix("queens-")?;
    let mut git = Command::new("git");
    Meter::default().run(
        git.args(["clone", "--quiet"])
            .arg(&project.root)
            .arg(clone.path()),
    )?;
    Ok(clone)
}

fn make(clone: &TempDir, arguments: &[&str]) -> Result<Cost> {
    let mut make = Command::new("make");
    make.current_dir(clone.path()).args(arguments);
    make.env_remove("MAKEFLAGS").env_remove("CARGO_TARGET_DIR");
    let (made, cost) = Meter::measure(arguments[0], |meter| meter.run(&mut make));
    made.map(|_| cost)
}
