//! The report that a referee can attach, as Markdown and as JSON.

use std::collections::BTreeMap;
use std::env::consts::{ARCH, OS};
use std::fmt::{self, Write};
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;

use anyhow::Result;
use golden_queens_certificate::sums::{self, Hashes};
use serde::Serialize;
use serde_json::{Value, json};

use crate::certificates;
use crate::claim::{self, Claim};
use crate::export::Export;
use crate::lean::Project;
use crate::meter::{Cost, Meter};
use crate::rules::{self, TABLE, TABLE_FILE};

const KERNEL_FAULTS: &str = "The kernel of Lean 4.33.0 has known faults. Lean 4.33.1 mends some, \
    and 4.34.1 more. A second kernel, or `make audit LEAN=DIR`, guards against them.";

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Passed,
    Failed,
    Skipped,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Passed,
    Failed,
    Incomplete,
}

#[derive(Serialize)]
pub struct Step {
    pub name: String,
    pub status: Status,
    /// What was found, or each fault on a line of its own.
    pub detail: String,
    #[serde(flatten)]
    pub cost: Cost,
}

#[derive(Serialize)]
struct Theorem {
    #[serde(flatten)]
    claimed: claim::Theorem,
    /// Both are `None` if no proof was exported.
    module: Option<String>,
    axioms: Option<Vec<String>>,
}

#[derive(Serialize)]
struct ExportFile {
    file: String,
    sha256: String,
    bytes: usize,
    declarations: usize,
}

#[derive(Default, Serialize)]
pub struct Report {
    date: String,
    /// `None` outside a git checkout, as is `clean`.
    commit: Option<String>,
    pub clean: Option<bool>,
    platform: String,
    pub tools: BTreeMap<String, String>,
    pub steps: Vec<Step>,
    hashes: Hashes,
    claim: Vec<claim::File>,
    theorems: Vec<Theorem>,
    /// The definitions outside core that the statements reach, by module.
    definitions: BTreeMap<String, Vec<String>>,
    table: Option<Value>,
    export: Option<ExportFile>,
    pub graph: Value,
}

impl Report {
    /// A report that says what is audited, and with what. Whatever cannot be learnt is left out.
    pub fn begin(project: &Project) -> Report {
        let ask = |mut program: Command, arguments: &[&str]| {
            let program = program.args(arguments).current_dir(&project.root);
            Meter::default().run(program).ok()
        };
        // An unpacked archive may lie inside some other repository.
        let is_checkout = project.root.join(".git").exists();
        let git = |arguments| is_checkout.then(|| ask(Command::new("git"), arguments))?;
        let ours = ["queens", "queens-recheck", "queens-audit"]
            .into_iter()
            .filter_map(|name| Some((name, certificates::program(name).ok()?)));
        let rust = ["rustc", "cargo"].map(|name| (name, Command::new(name)));
        Report {
            date: humantime::format_rfc3339_seconds(SystemTime::now()).to_string(),
            commit: git(&["rev-parse", "HEAD"]),
            clean: git(&[
                "-c",
                "core.fsmonitor=false",
                "status",
                "--porcelain",
                "--untracked-files=normal",
            ])
            .map(|changes| changes.is_empty()),
            platform: format!("{ARCH} {OS}"),
            tools: ours
                .chain(rust)
                .filter_map(|(name, tool)| Some((name.to_owned(), ask(tool, &["--version"])?)))
                .collect(),
            hashes: certificates::hashes(&project.files),
            graph: json!({ "nodes": [], "edges": [] }),
            ..Report::default()
        }
    }

    /// Adds the claim, and what the proof exported to `file` rests on.
    pub fn describe(&mut self, claim: &Claim, proof: Option<&Export>, file: &Path) {
        for claimed in claim.theorems.iter().cloned() {
            let proof = proof.filter(|proof| proof.terms.get(&claimed.name).is_some());
            let module = proof.and_then(|proof| proof.modules.get(&claimed.name).cloned());
            let axioms = proof.map(|proof| rules::axioms_of(&proof.terms, &claimed.name));
            let axioms = axioms.map(|found| found.into_keys().map(str::to_owned).collect());
            self.theorems.push(Theorem {
                claimed,
                module,
                axioms,
            });
        }
        for (name, module) in claim.definitions() {
            self.definitions
                .entry(module.clone())
                .or_default()
                .push(name.clone());
        }
        self.claim = claim.files.clone();
        let table =
            json!({ "name": TABLE, "file": TABLE_FILE, "sha256": self.hashes.get(TABLE_FILE) });
        self.table = claim.export.terms.get(TABLE).map(|_| table);
        self.export = proof.map(|proof| ExportFile {
            file: file.display().to_string(),
            sha256: sums::sha256(&proof.terms.bytes),
            bytes: proof.terms.bytes.len(),
            declarations: proof.terms.constants.len(),
        });
    }

    /// Each kernel's name, what became of it, and why.
    pub fn kernels(&self) -> [(&str, &str, &str); 2] {
        [("lean", "replay"), ("nanoda", "nanoda")].map(|(kernel, check)| {
            match self.steps.iter().find(|step| step.name == check) {
                None => (
                    kernel,
                    "not run",
                    "none was found; `make audit KERNEL=PATH` names one",
                ),
                Some(Step { status, detail, .. }) => match status {
                    Status::Passed => (kernel, "accepted", detail.as_str()),
                    Status::Failed => (kernel, "failed", "see the faults of its check"),
                    Status::Skipped => (kernel, "not run", detail.as_str()),
                },
            }
        })
    }

    pub fn verdict(&self) -> Verdict {
        let any = |status| self.steps.iter().any(|step| step.status == status);
        if any(Status::Failed) {
            Verdict::Failed
        } else if any(Status::Skipped) {
            Verdict::Incomplete
        } else {
            Verdict::Passed
        }
    }

    pub fn json(&self) -> Result<String> {
        let mut json = serde_json::to_value(self)?;
        json["format"] = "queens-audit".into();
        json["version"] = 1.into();
        json["verdict"] = serde_json::to_value(self.verdict())?;
        json["warning"] = KERNEL_FAULTS.into();
        let kernel =
            |(name, status, detail)| json!({ "name": name, "status": status, "detail": detail });
        json["kernels"] = self.kernels().map(kernel).into();
        Ok(format!("{json:#}\n"))
    }

    pub fn markdown(&self) -> Result<String> {
        let mut page = format!("# Audit of Golden Queens\n\n**{}**\n\n", self.verdict());
        let commit = self.commit.as_deref().unwrap_or("none: not a git checkout");
        let tree = match self.clean {
            Some(true) => "clean",
            Some(false) => "**has changes that are not committed**",
            None => "unknown",
        };
        writeln!(page, "- commit: {commit}\n- working tree: {tree}")?;
        writeln!(page, "- date: {}\n- platform: {}", self.date, self.platform)?;
        for (tool, version) in &self.tools {
            writeln!(page, "- `{tool}`: {}", version.replace('\n', " "))?;
        }
        if let Some(ExportFile {
            file,
            sha256,
            bytes,
            ..
        }) = &self.export
        {
            writeln!(page, "- export: `{file}`, {bytes} bytes, SHA-256 {sha256}")?;
        }
        page += "\n## Kernels\n\n";
        for (name, status, detail) in self.kernels() {
            writeln!(page, "- {name}: **{status}**: {detail}")?;
        }
        writeln!(page, "\n{KERNEL_FAULTS}")?;
        self.write_steps(&mut page)?;

        page += "\n## Certificates\n\n";
        let hashes = self.hashes.iter();
        page += &block(hashes.map(|(name, hash)| format!("{hash}  {name}")));

        page += "\n## Theorems, as Lean prints them\n";
        for Theorem {
            claimed, axioms, ..
        } in &self.theorems
        {
            writeln!(page, "\n### `{}`\n", claimed.name)?;
            page += &block(claimed.statement.lines());
            let axioms = axioms.as_deref().map_or("unknown".to_owned(), code_list);
            let definitions = code_list(&claimed.definitions);
            writeln!(
                page,
                "\nDefinitions beyond Lean's own: {definitions}.\n\nAxioms: {axioms}."
            )?;
        }
        page += "\n## The claim and its definitions, as they were compiled\n";
        for claim::File { path, text } in &self.claim {
            write!(page, "\n### `{path}`\n\n{}", block(text.lines()))?;
        }
        Ok(page)
    }

    fn write_steps(&self, page: &mut String) -> fmt::Result {
        *page +=
            "\n## Checks\n\n| check | result | time (s) | CPU (s) | memory (MiB) | finding |\n";
        *page += "|---|---|--:|--:|--:|---|\n";
        for step in &self.steps {
            let Cost {
                wall_seconds: wall,
                cpu_seconds: cpu,
                ..
            } = step.cost;
            let (name, status, memory) = (&step.name, step.status, step.cost.peak_mib());
            let finding = match status {
                Status::Failed => "see below",
                _ => &step.detail,
            };
            writeln!(
                page,
                "| {name} | {status} | {wall:.1} | {cpu:.1} | {memory} | {finding} |"
            )?;
        }
        for step in self.steps.iter().filter(|s| s.status == Status::Failed) {
            writeln!(page, "\n### Faults found by `{}`\n", step.name)?;
            *page += &block(step.detail.lines());
        }
        Ok(())
    }
}

/// Lines as a block of code. It is indented and not fenced, so that no text can end it.
fn block(lines: impl Iterator<Item = impl fmt::Display>) -> String {
    lines.map(|line| format!("    {line}\n")).collect()
}

fn code_list(names: &[String]) -> String {
    match names {
        [] => "none".to_owned(),
        _ => format!("`{}`", names.join("`, `")),
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Status::Passed => "ok",
            Status::Failed => "FAILED",
            Status::Skipped => "skipped",
        })
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Verdict::Passed => "Every check passed.",
            Verdict::Failed => "The audit FAILED.",
            Verdict::Incomplete => {
                "No check failed, but some were skipped: the audit is incomplete."
            }
        })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let detail = self.detail.replace('\n', &format!("\n{:20}", ""));
        write!(f, "{:8} {:10} {detail}", self.status, self.name)?;
        if self.status == Status::Passed {
            write!(f, " [{}]", self.cost)?;
        }
        Ok(())
    }
}
