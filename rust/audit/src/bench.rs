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

/// Each with its goal of `make`, and its limit. `make certify` begins with all that `ONLY=history` does.
const JOBS: [(&str, &str, Scope, &str); 4] = [
    (
        "`make certify`, until `golden_ratio` is certified",
        "certify",
        Scope::History,
        "0.7, and 700 MiB",
    ),
    ("`make certify`, to its end", "certify", Scope::All, "2.9"),
    ("`make audit ONLY=history`", "audit", Scope::History, "2.0"),
    ("`make audit`", "audit", Scope::All, "4.8"),
];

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

    for (job, goal, only, limit) in JOBS {
        if scope == Scope::All || only == Scope::History {
            row(job, make_afresh(project, goal, only)?, limit)?;
        }
    }
    Ok(())
}

/// Runs `make` on a clone of the last commit.
fn make_afresh(project: &Project, goal: &str, only: Scope) -> Result<Cost> {
    let clone = TempDir::with_prefix("queens-")?;
    let mut git = Command::new("git");
    git.args(["clone", "--quiet"]).arg(&project.root);
    Meter::default().run(git.arg(clone.path()))?;
    let mut make = Command::new("make");
    make.current_dir(clone.path()).arg(goal);
    make.args((only == Scope::History).then_some("ONLY=history"));
    make.env_remove("MAKEFLAGS").env_remove("CARGO_TARGET_DIR");
    let (made, cost) = Meter::measure(goal, |meter| meter.run(&mut make));
    made.map(|_| cost)
}
