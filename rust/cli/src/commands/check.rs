//! `queens check`, and the way in which it and `queens certify` report.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Context as _, ensure};
use golden_queens_certificate::{self as certificate, Error, ErrorKind, Family, Report, Summary};
use golden_queens_families::{ALL, HISTORY};
use golden_queens_greedy::family::ho;
use serde_json::json;

use crate::frame::{Answer, Context, note, one_of};

/// Check a folder of certificates, or Ho's history.json
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  queens check\n  queens check certificates --only history\n  queens check history.json"
)]
pub struct Args {
    /// The folder that holds SHA256SUMS, or a history graph in Ho's format
    #[arg(value_name = "DIR", default_value = "certificates")]
    path: PathBuf,
    /// Check this family alone
    #[arg(long, value_name = "FAMILY", value_parser = one_of(ALL, |family| family.name()))]
    only: Option<&'static dyn Family>,
}

impl Args {
    pub fn run(self, context: &mut Context) -> anyhow::Result<Answer> {
        ensure!(
            self.path.exists(),
            "there is no folder or file {}",
            self.path.display()
        );
        if self.path.is_dir() {
            let result = certificate::check(self.path.as_path(), ALL, self.only);
            return report(context, result, "accepted");
        }
        ensure!(
            !self.path.ends_with(certificate::sums::NAME),
            "{}: to check the files that it lists, name its folder",
            self.path.display()
        );
        ensure!(
            self.only.is_none_or(|only| only.name() == HISTORY.name()),
            "{} is not a folder, and Ho's history.json holds the history family alone",
            self.path.display()
        );
        let name = self.path.display().to_string();
        let bytes = certificate::read_file(&self.path).context(name.clone())?;
        let success = "accepted: the graph carries the proof";
        report(context, ho::check(&name, &bytes), success)
    }
}

/// Prints the families and then `success`, or else the fault.
pub fn report(
    context: &mut Context,
    result: Result<Report, Error>,
    success: &str,
) -> anyhow::Result<Answer> {
    let report = match result {
        Ok(report) => report,
        Err(error) if error.kind() == ErrorKind::Rejected => {
            let json = json!({"accepted": false, "file": error.file(), "cause": error.cause()});
            context.print(format_args!("rejected: {error}"), json)?;
            return Ok(Answer::No);
        }
        Err(error) => return Err(error.into()),
    };

    let mut text = String::new();
    for summary in &report.checked {
        describe(summary, &mut text)?;
        for remark in &summary.notes {
            note(format_args!("note: {}: {remark}", summary.family));
        }
    }
    for family in &report.absent {
        writeln!(text, "{family}: absent")?;
    }
    for remark in &report.notes {
        note(format_args!("note: {remark}"));
    }
    let json = json!({"accepted": true, "families": report.checked, "absent": report.absent, "notes": report.notes});
    context.print(text + success, json)?;
    Ok(Answer::Yes)
}

fn describe(summary: &Summary, text: &mut String) -> std::fmt::Result {
    writeln!(text, "{summary}")?;
    if summary.hashes_only {
        *text += "  only the hashes were compared: Lean alone checks these\n";
    }
    for constant in &summary.constants {
        writeln!(
            text,
            "  {:<14} {:>9.6} = {}",
            constant.name.replace('_', " "),
            constant.approximate,
            constant.exact
        )?;
    }
    summary
        .files
        .iter()
        .try_for_each(|(name, hash)| writeln!(text, "  {hash}  {name}"))
}
