//! What is claimed: `Challenge.lean` and the statement files. They are held to a fragment of Lean,
//! and then compiled with plain `lean`, before any code of the proof's author has run.

pub mod snapshot;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::export::Export;
use crate::fault::none_of;
use crate::judge::TABLE;
use crate::machine::files;
use crate::machine::meter::Meter;
use crate::machine::project::{CHALLENGE, Project, is_within, source};
use crate::machine::toolchain::Toolchain;
use crate::scope::{MAIN_THEOREMS, Scope};

const STATEMENTS: &str = "Queens.Statement";
const FRAGMENT: &str = include_str!("../../lean/Fragment.lean");
const SURVEY: &str = include_str!("../../lean/Survey.lean");

/// A stretch of a printed declaration.
#[derive(Clone, Deserialize, Serialize)]
#[serde(untagged)]
pub enum Piece {
    Plain(String),
    /// What is shown, and the definition that it names.
    Link(String, String),
}

/// A theorem or a definition that is written in the claim.
#[derive(Clone, Deserialize, Serialize)]
pub struct Entry {
    pub name: String,
    #[serde(skip_serializing)]
    pub is_theorem: bool,
    #[serde(skip_serializing)]
    hides_core: bool,
    #[serde(skip_serializing)]
    pub module: String,
    #[serde(default)]
    pub file: String,
    line: u32,
    /// The heading of `Challenge.lean` under which it stands.
    #[serde(skip_serializing_if = "String::is_empty")]
    section: String,
    doc: String,
    /// As Lean prints it from its term.
    text: Vec<Piece>,
    /// The other entries that its meaning reaches.
    #[serde(default)]
    pub definitions: Vec<String>,
}

impl Entry {
    pub fn printed(&self) -> String {
        let shown = |piece: &Piece| match piece {
            Piece::Plain(shown) | Piece::Link(shown, _) => shown.clone(),
        };
        self.text.iter().map(shown).collect()
    }
}

pub struct Claim {
    /// By file, each after those that it imports, and by line.
    pub entries: Vec<Entry>,
    pub export: Export,
}

/// What `Fragment.lean` says of a file.
#[derive(Deserialize)]
struct Parsed {
    imports: Vec<String>,
    faults: Vec<String>,
}

/// Appends `module` to `found`, after the statement files that it imports.
fn gather(
    parsed: &BTreeMap<String, Parsed>,
    module: &str,
    found: &mut Vec<String>,
    depth: usize,
) -> Result<()> {
    let path = source(module);
    if !found.contains(&path) {
        ensure!(
            depth <= parsed.len(),
            "the imports of {path} go round in a circle"
        );
        for import in &parsed
            .get(&path)
            .context(format!("{path} is missing"))?
            .imports
        {
            ensure!(
                is_within(import, STATEMENTS),
                "{path} imports {import}, which is no statement file"
            );
            gather(parsed, import, found, depth + 1)?;
        }
        found.push(path);
    }
    Ok(())
}

/// Copies the claim to `folder` and holds it to the fragment. Gives its files in order.
fn admit(
    project: &Project,
    lean: &Toolchain,
    folder: &Path,
    meter: &mut Meter,
) -> Result<Vec<String>> {
    let mut paths = Vec::from_iter(
        project
            .modules(STATEMENTS)
            .iter()
            .map(|module| source(module)),
    );
    paths.push(source(CHALLENGE));
    for path in &paths {
        files::write(&folder.join(path), project.file(path)?)?;
    }
    let said = meter.run(lean.tool(FRAGMENT, &[], folder)?.args(&paths))?;
    let parsed: BTreeMap<String, Parsed> = serde_json::from_str(&said).context(said)?;
    none_of(parsed.values().flat_map(|file| file.faults.clone()))?;
    let mut ordered = Vec::new();
    gather(&parsed, CHALLENGE, &mut ordered, 0)?;
    // Such a file could be read in place of the one that counts.
    let strays = paths.iter().filter(|path| !ordered.contains(path));
    none_of(strays.map(|path| format!("Challenge.lean does not import {path}")))?;
    Ok(ordered)
}

impl Claim {
    pub fn compile(project: &Project, lean: &Toolchain, meter: &mut Meter) -> Result<Claim> {
        let scratch = TempDir::with_prefix("queens-")?;
        let (folder, compiled) = (scratch.path(), scratch.path().join("lean"));
        for path in admit(project, lean, folder, meter)? {
            let mut compile = lean.command("lean", folder);
            compile.env("LEAN_PATH", &compiled);
            compile.args([
                &path,
                "--root=lean",
                "-DautoImplicit=false",
                "-Dwarn.sorry=false",
                "-o",
            ]);
            meter.run(compile.arg(folder.join(path).with_extension("olean")))?;
        }

        let said = meter.run(lean.tool(SURVEY, &[], folder)?.env("LEAN_PATH", &compiled))?;
        let mut entries: Vec<Entry> = serde_json::from_str(&said).context(said)?;
        let names = Vec::from_iter(entries.iter().map(|entry| entry.name.clone()));
        let names = Vec::from_iter(names.iter().map(String::as_str));
        let export = Export::of(lean, &compiled, &[CHALLENGE.to_owned()], &names, meter)?;
        for entry in &mut entries {
            let reached = export
                .terms
                .reach([&*entry.name], |constant| &constant.means);
            let reached = BTreeSet::from_iter(reached.into_iter().map(|(name, _)| name));
            let others = names
                .iter()
                .filter(|name| reached.contains(*name) && **name != entry.name);
            entry.definitions = others.map(|&name| name.to_owned()).collect();
            entry.file = source(&entry.module);
        }
        let claim = Claim { entries, export };
        none_of(claim.faults())?;
        Ok(claim)
    }

    /// What could mislead a reader, though it is in the fragment.
    fn faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for Entry {
            name,
            module,
            is_theorem,
            hides_core,
            ..
        } in &self.entries
        {
            if *hides_core {
                faults.push(format!("{name} could be taken for a name of Lean's own"));
            }
            if module == CHALLENGE && !is_theorem && name != TABLE {
                faults.push(format!("{name} in Challenge.lean is no theorem"));
            }
        }
        let theorems = self.theorems(Scope::History);
        let lacking = MAIN_THEOREMS.iter().filter(|name| !theorems.contains(name));
        faults.extend(lacking.map(|name| format!("Challenge.lean lacks {name}")));
        // Whoever comes for the main theorem reads one statement file.
        let elsewhere = self
            .audited(Scope::History)
            .filter(|e| !e.is_theorem && e.module != STATEMENTS);
        faults.extend(elsewhere.map(|Entry { name, .. }| {
            format!("the main theorem or a guard reaches {name}, which is not in Statement.lean")
        }));
        faults
    }

    /// The theorems of a scope, and its definitions: all there are, or those that its theorems reach.
    pub fn audited(&self, scope: Scope) -> impl Iterator<Item = &Entry> {
        let theorems = move || {
            self.entries
                .iter()
                .filter(move |entry| scope.has_theorem(&entry.name))
        };
        let entries = self.entries.iter();
        entries.filter(move |Entry { name, .. }| {
            theorems().any(|theorem| theorem.name == *name || theorem.definitions.contains(name))
        })
    }

    pub fn names(&self, scope: Scope) -> Vec<&str> {
        self.audited(scope).map(|entry| &*entry.name).collect()
    }

    pub fn theorems(&self, scope: Scope) -> Vec<&str> {
        let theorems = self.audited(scope).filter(|entry| entry.is_theorem);
        theorems.map(|entry| &*entry.name).collect()
    }
}
