//! The report that a referee can attach, as Markdown and as JSON.

use std::collections::BTreeMap;
use std::env::consts::{ARCH, OS};
use std::fmt::{self, Write};
use std::process::Command;

use anyhow::Result;
use serde::Serialize;

use crate::certificates::{self, Hashes};
use crate::lean::Package;
use crate::meter::{Cost, Meter};
use crate::rules::{TABLE, TABLE_FILE, table_of};
use crate::survey::Survey;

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
    name: String,
    module: String,
    statement: String,
    axioms: Vec<String>,
}

#[derive(Serialize)]
struct Table {
    name: &'static str,
    file: &'static str,
    sha256: Option<String>,
}

#[derive(Default, Serialize)]
pub struct Report {
    /// `None` outside a git checkout, as is `clean`.
    commit: Option<String>,
    pub clean: Option<bool>,
    platform: String,
    pub tools: BTreeMap<String, String>,
    pub steps: Vec<Step>,
    hashes: Hashes,
    theorems: Vec<Theorem>,
    /// The definitions outside core that the statements reach, by module.
    definitions: BTreeMap<String, Vec<String>>,
    table: Option<Table>,
}

impl Report {
    /// A report that says what is audited, and with what. Whatever cannot be learnt is left out.
    pub fn begin(package: &Package) -> Report {
        let ask = |mut program: Command, arguments: &[&str]| {
            let program = program.args(arguments).current_dir(&package.root);
            Meter::default().run(program).ok()
        };
        // An unpacked archive may lie inside some other repository.
        let is_checkout = package.root.join(".git").exists();
        let git = |arguments| is_checkout.then(|| ask(Command::new("git"), arguments))?;
        let ours = ["queens", "queens-recheck", "queens-audit"]
            .into_iter()
            .filter_map(|name| Some((name, certificates::program(name).ok()?)));
        let rust = ["rustc", "cargo"].map(|name| (name, Command::new(name)));
        Report {
            commit: git(&["rev-parse", "HEAD"]),
            clean: git(&["status", "--porcelain", "--untracked-files=normal"])
                .map(|changes| changes.is_empty()),
            platform: format!("{ARCH} {OS}"),
            tools: ours
                .chain(rust)
                .filter_map(|(name, tool)| Some((name.to_owned(), ask(tool, &["--version"])?)))
                .collect(),
            hashes: certificates::hashes(&package.certificates()).unwrap_or_default(),
            ..Report::default()
        }
    }

    /// Adds the theorems, and what their statements reach.
    pub fn describe(&mut self, survey: &Survey) {
        let theorems = survey.theorems().map(|(theorem, statement)| Theorem {
            name: theorem.name.clone(),
            module: theorem.module.clone(),
            statement: statement.to_owned(),
            axioms: theorem.axiom_names(),
        });
        self.theorems = theorems.collect();
        for definition in &survey.definitions {
            let names = self.definitions.entry(definition.module.clone());
            names.or_default().push(definition.name.clone());
        }
        self.table = table_of(survey).map(|_| Table {
            name: TABLE,
            file: TABLE_FILE,
            sha256: self.hashes.get(TABLE_FILE).cloned(),
        });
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
        writeln!(page, "- platform: {}", self.platform)?;
        for (tool, version) in &self.tools {
            writeln!(page, "- `{tool}`: {}", version.replace('\n', " "))?;
        }
        self.write_steps(&mut page)?;

        page += "\n## Certificates\n\n";
        let hashes = self.hashes.iter();
        page += &block(hashes.map(|(name, hash)| format!("{hash}  {name}")));

        page += "\n## Definitions that the statements reach\n\nAll others are Lean's own.\n\n";
        for (module, names) in &self.definitions {
            writeln!(page, "- `{module}`: {}", code_list(names))?;
        }
        page += "\n## Theorems\n";
        for theorem in &self.theorems {
            writeln!(page, "\n### `{}`\n", theorem.name)?;
            page += &block(theorem.statement.lines());
            let axioms = code_list(&theorem.axioms);
            writeln!(page, "\nIn `{}`. Axioms: {axioms}.", theorem.module)?;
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
