//! `audit.md`: one screen that a referee can sign, and then all that it rests on.
//!
//! Outside the blocks of code stand only our own words, and numbers.

use std::fmt::{self, Display, Write};

use super::step::Status;
use super::{Report, Theorem};
use crate::judge::AXIOMS;
use crate::scope::MAIN_THEOREMS;

pub fn render(report: &Report) -> Result<String, fmt::Error> {
    let mut page = String::new();
    first_screen(report, &mut page)?;

    page += "\n## Checks\n\n";
    page += &block(&report.steps);
    let cpu: f64 = report.steps.iter().map(|step| step.cost.cpu_seconds).sum();
    writeln!(
        page,
        "\nThey took {cpu:.0} s of CPU time. Memory is the peak of the largest process."
    )?;
    page += "\n## Certificates\n\n";
    page += &block(
        report
            .hashes
            .iter()
            .map(|(name, hash)| format!("{hash}  {name}")),
    );
    page += "\n## Theorems, printed from their terms\n\n";
    page += &block(report.theorems.iter().map(theorem));
    page += "\n## Definitions, printed from their terms\n\n";
    page += &block(
        report
            .definitions
            .iter()
            .map(|entry| entry.printed() + "\n"),
    );
    Ok(page)
}

fn first_screen(report: &Report, page: &mut String) -> fmt::Result {
    writeln!(
        page,
        "# Audit of Golden Queens\n\n**{}**\n",
        report.headline()
    )?;
    for (status, label) in [(Status::Failed, "Failed"), (Status::Skipped, "Skipped")] {
        let steps = report.steps.iter().filter(|step| step.status == status);
        let names = Vec::from_iter(steps.map(|step| &*step.name));
        if !names.is_empty() {
            writeln!(
                page,
                "{label}: {}. See [Checks](#checks).\n",
                names.join(", ")
            )?;
        }
    }
    let passed = report
        .theorems
        .iter()
        .filter(|theorem| theorem.status == "passed");
    let (passed, count, axioms) = (passed.count(), report.theorems.len(), AXIOMS.join(", "));
    writeln!(
        page,
        "{passed} of {count} theorems are certified, from no axiom but {axioms}."
    )?;
    writeln!(page, "{} {}\n", report.kernel_line(), report.warning())?;

    if let Some(Theorem { claimed, .. }) = report
        .theorems
        .iter()
        .find(|theorem| theorem.claimed.name == MAIN_THEOREMS[0])
    {
        let used = report
            .definitions
            .iter()
            .filter(|entry| claimed.definitions.contains(&entry.name));
        *page +=
            "The main theorem claims this. No program can check that it says what is meant.\n\n";
        *page += &block(used.chain([claimed]).map(|entry| entry.printed()));
        *page += "\n";
    }

    let tree = match report.clean {
        Some(true) => ", with no change",
        Some(false) => ", with CHANGES that are not committed",
        None => "",
    };
    let commit = report
        .commit
        .as_deref()
        .unwrap_or("none: not a git checkout");
    let mut facts = vec![format!("commit  {commit}{tree}")];
    facts.extend(
        report
            .export
            .iter()
            .map(|export| format!("export  SHA-256 {}", export.sha256)),
    );
    facts.push(format!("run     {}, on {}", report.date, report.platform));
    let tools = ["lean", "gmp"]
        .into_iter()
        .filter_map(|name| Some((name, report.tools.get(name)?)));
    facts.extend(tools.map(|(name, version)| format!("{name:7} {version}")));
    *page += &block(facts);
    writeln!(
        page,
        "\nI ran this audit and read the statement. Name, date and signature:\n\n---"
    )
}

fn theorem(theorem: &Theorem) -> String {
    let list = |names: &[String]| match names {
        [] => "none".to_owned(),
        _ => names.join(", "),
    };
    let mut lines = vec![theorem.claimed.printed()];
    let facts = theorem.axioms.as_deref().map_or(
        "no proof of this statement was found".to_owned(),
        |axioms| {
            format!(
                "axioms: {}; certificates: {}",
                list(axioms),
                list(&theorem.certificates)
            )
        },
    );
    lines.push(format!("-- {}; {facts}", theorem.status));
    lines.extend(theorem.faults.iter().map(|fault| format!("-- {fault}")));
    lines.join("\n") + "\n"
}

/// A block of code, whose fence is longer than any run of backticks in it.
fn block(parts: impl IntoIterator<Item = impl Display>) -> String {
    let text = String::from_iter(parts.into_iter().map(|part| format!("{part}\n")));
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}\n{}\n{fence}\n", text.trim_end())
}
