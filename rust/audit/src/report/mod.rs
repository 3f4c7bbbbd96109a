//! The facts of an audit. The terminal and all three reports take their words from here.

mod graph;
pub mod markdown;
mod step;

use std::collections::{BTreeMap, BTreeSet};
use std::env::consts::{ARCH, OS};
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;

use anyhow::Result;
use golden_queens_certificate::sums::{self, Hashes};
use serde::Serialize;
use serde_json::{Value, json};

use crate::certificates;
use crate::claim::{Claim, Entry};
use crate::export::Export;
use crate::fault::visible;
use crate::judge::{self, TABLE, TABLE_FILE};
use crate::machine::meter::Meter;
use crate::machine::project::Project;
use crate::scope::Scope;
use graph::Graph;
use step::Status;
pub use step::Step;

const KERNEL_FAULTS: &str = "Lean's kernel has known faults before 4.34.1, and nanoda before \
    September 2026. The check `fragment` and a bound on memory are meant to shut them out. That is \
    an argument and no proof; docs/audit.md gives it, and says how to use mended kernels.";

/// Earlier versions compute wrongly in rare cases.
const SOUND_GMP: [u8; 3] = [6, 3, 0];

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Passed,
    Failed,
    Incomplete,
}

#[derive(Serialize)]
struct Theorem {
    #[serde(flatten)]
    claimed: Entry,
    /// `passed` only if the whole audit did, `failed` if it reaches a fault, or else `unchecked`.
    status: &'static str,
    faults: Vec<String>,
    module: Option<String>,
    /// `None` unless the library has a proof of this very statement.
    axioms: Option<Vec<String>>,
    certificates: Vec<String>,
}

#[derive(Serialize)]
struct ExportFile {
    file: String,
    sha256: String,
    bytes: usize,
    declarations: usize,
}

#[derive(Serialize)]
struct Kernel {
    name: &'static str,
    status: &'static str,
    detail: String,
}

#[derive(Default, Serialize)]
pub struct Report {
    scope: Scope,
    date: String,
    /// `None` outside a git checkout, as is `clean`.
    commit: Option<String>,
    pub clean: Option<bool>,
    platform: String,
    tools: BTreeMap<&'static str, String>,
    #[serde(skip)]
    doubts_gmp: bool,
    pub steps: Vec<Step>,
    hashes: Hashes,
    theorems: Vec<Theorem>,
    definitions: Vec<Entry>,
    table: Option<Value>,
    export: Option<ExportFile>,
    graph: Graph,
}

impl Report {
    /// A report that says what is audited, and with what. Whatever cannot be learnt is left out.
    pub fn begin(project: &Project, scope: Scope) -> Report {
        let ask = |program: &str, arguments: &[&str]| {
            let mut program = Command::new(program);
            let said = Meter::default().run(program.args(arguments).current_dir(&project.root));
            said.ok().map(|said| visible(&said))
        };
        // An unpacked archive may lie inside some other repository.
        let is_checkout = project.root.join(".git").exists();
        let git = |arguments| is_checkout.then(|| ask("git", arguments))?;
        let status = [
            "-c",
            "core.fsmonitor=false",
            "status",
            "--porcelain",
            "--untracked-files=normal",
        ];
        let rust = ask("rustc", &["--version"]).map(|version| ("rustc", version));
        let audit = ("queens-audit", env!("CARGO_PKG_VERSION").to_owned());
        let hashes = certificates::hashes(&project.files, scope).into_iter();
        Report {
            scope,
            date: humantime::format_rfc3339_seconds(SystemTime::now()).to_string(),
            commit: git(&["rev-parse", "HEAD"]),
            clean: git(&status).map(|changes| changes.is_empty()),
            platform: format!("{ARCH} {OS}"),
            tools: rust.into_iter().chain([audit]).collect(),
            hashes: hashes.map(|(name, hash)| (visible(&name), hash)).collect(),
            ..Report::default()
        }
    }

    /// Adds the versions of Lean, and of the GMP with which its kernel computes.
    pub fn note_lean(&mut self, lean: &str, gmp: Option<[u8; 3]>) {
        let version = |[major, minor, patch]: [u8; 3]| format!("{major}.{minor}.{patch}");
        self.tools.insert("lean", visible(lean));
        self.tools
            .insert("gmp", gmp.map_or("unknown".to_owned(), version));
        self.doubts_gmp = gmp.is_none_or(|gmp| gmp < SOUND_GMP);
    }

    /// Adds the claim, and what became of each theorem in the proof that is exported to `file`.
    pub fn describe(&mut self, claim: &Claim, proof: Option<&Export>, file: &Path) {
        for entry in claim.audited(self.scope) {
            match entry.is_theorem {
                true => self.theorems.push(self.theorem(entry, claim, proof)),
                false => self.definitions.push(entry.clone()),
            }
        }
        let table =
            json!({ "name": TABLE, "file": TABLE_FILE, "sha256": self.hashes.get(TABLE_FILE) });
        self.table = claim.names(self.scope).contains(&TABLE).then_some(table);
        let Some(proof) = proof else { return };
        self.graph = graph::draw(proof, &claim.theorems(self.scope));
        self.export = Some(ExportFile {
            file: visible(&file.to_string_lossy()),
            sha256: sums::sha256(&proof.terms.bytes),
            bytes: proof.terms.bytes.len(),
            declarations: proof.terms.constants.len(),
        });
    }

    fn theorem(&self, claimed: &Entry, claim: &Claim, proof: Option<&Export>) -> Theorem {
        let name = &*claimed.name;
        let meant = claim.export.terms.reach([name], |constant| &constant.means);
        let used = proof.map(|proof| proof.terms.reach([name], |constant| &constant.uses));
        let used = BTreeSet::from_iter(used.into_iter().flatten().map(|(name, _)| name));
        let reaches = |constant: &str| {
            used.contains(constant) || meant.iter().any(|(name, _)| *name == constant)
        };
        let faults = |step: &Step| {
            let own = step
                .faults
                .iter()
                .filter(|fault| fault.constant.as_deref().is_some_and(reaches));
            Vec::from_iter(own.map(|fault| fault.text.clone()))
        };
        let is_stated = self
            .step("statements")
            .is_some_and(|step| step.status != Status::Skipped && faults(step).is_empty());
        let faults = Vec::from_iter(self.steps.iter().flat_map(faults));
        let axioms = |proof: &Export| {
            let axioms = judge::axioms_of(&proof.terms, name).into_iter();
            axioms.map(|(axiom, _)| axiom.to_owned()).collect()
        };
        let module =
            proof.and_then(|proof| proof.declared().find(|(declared, _)| *declared == name));
        let sources = proof.into_iter().flat_map(Export::sources);
        let sources = sources.filter(|(literal, _)| used.contains(literal));
        Theorem {
            claimed: claimed.clone(),
            status: match self.verdict() {
                Verdict::Passed => "passed",
                _ if faults.is_empty() => "unchecked",
                _ => "failed",
            },
            faults,
            module: module.map(|(_, module)| visible(module)),
            axioms: proof.filter(|_| is_stated).map(axioms),
            certificates: Vec::from_iter(BTreeSet::from_iter(
                sources.map(|(_, file)| visible(file)),
            )),
        }
    }

    fn step(&self, name: &str) -> Option<&Step> {
        self.steps.iter().find(|step| step.name == name)
    }

    fn kernels(&self) -> [Kernel; 2] {
        [("lean", "replay"), ("nanoda", "nanoda")].map(|(name, check)| {
            let (status, detail) = match self.step(check) {
                None => (
                    "not run",
                    "none was found; `make audit KERNEL=PATH` names one",
                ),
                Some(step) => match step.status {
                    Status::Passed => ("accepted", &*step.detail),
                    Status::Failed => ("failed", "see the faults of its check"),
                    Status::Skipped => ("not run", &*step.detail),
                },
            };
            let detail = detail.to_owned();
            Kernel {
                name,
                status,
                detail,
            }
        })
    }

    /// Which kernels ran.
    pub fn kernel_line(&self) -> String {
        let kernels = self
            .kernels()
            .map(|kernel| format!("{} {}", kernel.name, kernel.status));
        format!("Kernels: {}.", kernels.join(", "))
    }

    /// What the kernels' word is worth.
    pub fn warning(&self) -> String {
        let gmp = " This Lean's GMP is not known to be 6.3.0 or later, so only a second kernel's arithmetic counts.";
        KERNEL_FAULTS.to_owned() + if self.doubts_gmp { gmp } else { "" }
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

    /// The verdict, and what it is about.
    pub fn headline(&self) -> String {
        let verdict = match self.verdict() {
            Verdict::Passed => "Every check passed.",
            Verdict::Failed => "The audit FAILED.",
            Verdict::Incomplete => "The audit is INCOMPLETE: some checks were skipped.",
        };
        match self.scope {
            Scope::All => verdict.to_owned(),
            Scope::History => {
                format!("{verdict} Only the golden-ratio theorem and its guards were audited.")
            }
        }
    }

    pub fn json(&self) -> Result<String> {
        let mut json = serde_json::to_value(self)?;
        json["format"] = "queens-audit".into();
        json["version"] = 2.into();
        json["verdict"] = serde_json::to_value(self.verdict())?;
        json["warning"] = self.warning().into();
        json["kernels"] = serde_json::to_value(self.kernels())?;
        Ok(format!("{json:#}\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::Report;

    #[test]
    fn an_old_or_unknown_gmp_is_not_believed() {
        for (gmp, is_doubted) in [
            (Some([6, 1, 2]), true),
            (None, true),
            (Some([6, 3, 0]), false),
        ] {
            let mut report = Report::default();
            report.note_lean("", gmp);
            assert_eq!(
                report.warning().contains("only a second kernel"),
                is_doubted
            );
        }
    }
}
