//! What is claimed: `Challenge.lean` and the statement files, compiled with plain `lean`.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::export::Export;
use crate::files::text;
use crate::lean::{Project, Toolchain, is_within, source};
use crate::meter::Meter;
use crate::rules::{TABLE, none_of};
use crate::terms::Kind;
use crate::{files, plain};

pub const CHALLENGE: &str = "Challenge";
const STATEMENTS: &str = "Queens.Statement";
const SURVEY: &str = include_str!("../../../lean/Tools/Survey.lean");

#[derive(Clone, Deserialize, Serialize)]
pub struct Theorem {
    pub name: String,
    /// As Lean prints it.
    pub statement: String,
    /// The definitions outside Lean's core that the statement reaches.
    #[serde(default)]
    pub definitions: Vec<String>,
}

#[derive(Clone, Serialize)]
pub struct File {
    pub path: String,
    pub text: String,
}

pub struct Claim {
    /// The statement files, each after those that it imports, and then `Challenge.lean`.
    pub files: Vec<File>,
    pub theorems: Vec<Theorem>,
    pub export: Export,
}

/// Appends `module` to `found`, after the statement files that it imports.
fn gather(project: &Project, module: &str, found: &mut Vec<File>, depth: usize) -> Result<()> {
    let path = source(module);
    if found.iter().any(|file| file.path == path) {
        return Ok(());
    }
    ensure!(depth < 100, "the imports of {path} go round in a circle");
    let text = text(project.file(&path)?).into_owned();
    for import in plain::imports(&text).context(path.clone())? {
        if is_within(&import, STATEMENTS) {
            gather(project, &import, found, depth + 1)?;
        } else {
            let is_core = is_within(&import, "Init") || is_within(&import, "Std");
            ensure!(
                is_core,
                "{path} imports {import}, which is no statement file"
            );
        }
    }
    found.push(File { path, text });
    Ok(())
}

impl Claim {
    pub fn compile(project: &Project, lean: &Toolchain, meter: &mut Meter) -> Result<Claim> {
        let mut files = Vec::new();
        gather(project, CHALLENGE, &mut files, 0)?;
        // Such a file could be read in place of the one that counts.
        for path in project
            .modules(STATEMENTS)
            .iter()
            .map(|module| source(module))
        {
            let imported = files.iter().any(|file| file.path == path);
            ensure!(imported, "Challenge.lean does not import {path}");
        }

        let scratch = TempDir::with_prefix("queens-")?;
        let (folder, compiled) = (scratch.path(), scratch.path().join("lean"));
        for File { path, text } in &files {
            files::write(&folder.join(path), text)?;
            let mut compile = lean.command("lean", folder);
            compile.env("LEAN_PATH", &compiled);
            compile.args([path, "--root=lean", "-DautoImplicit=false", "-o"]);
            compile.arg(folder.join(path).with_extension("olean"));
            let is_statement = *path != source(CHALLENGE);
            let said = meter.run(compile.arg(format!("-Dwarn.sorry={is_statement}")))?;
            ensure!(!said.contains("`sorry`"), "{said}");
            fs::remove_file(folder.join(path))?;
        }

        let said = meter.run(lean.tool(SURVEY, folder)?.env("LEAN_PATH", &compiled))?;
        let mut theorems: Vec<Theorem> = serde_json::from_str(&said).context(said)?;
        theorems.retain(|theorem| theorem.name != TABLE);
        let names = theorems.iter().map(|theorem| theorem.name.clone());
        let export = Export::of(lean, &compiled, CHALLENGE, |_| names.collect())?;
        for Theorem {
            name, definitions, ..
        } in &mut theorems
        {
            let kind = export.terms.get(name).map(|constant| constant.kind);
            ensure!(
                kind == Some(Kind::Theorem),
                "{name} in Challenge.lean is no public theorem"
            );
            let reached = export
                .terms
                .reach([name.as_str()], |constant| &constant.means);
            let defined = reached.into_keys().filter(|name| {
                let kind = export.terms.get(name).map(|constant| constant.kind);
                export.modules.contains_key(*name) && kind != Some(Kind::Theorem)
            });
            *definitions = defined.map(str::to_owned).collect();
        }

        // Whoever comes for the main theorem reads one statement file.
        let main = theorems
            .first()
            .context("Challenge.lean states no theorem")?;
        let elsewhere = |name: &&String| export.modules[*name] != STATEMENTS;
        none_of(main.definitions.iter().filter(elsewhere).map(|name| {
            format!(
                "the first theorem, {}, reaches {name}, which is not in Statement.lean",
                main.name
            )
        }))?;
        Ok(Claim {
            files,
            theorems,
            export,
        })
    }

    pub fn names(&self) -> Vec<String> {
        self.theorems.iter().map(|t| t.name.clone()).collect()
    }

    /// The definitions that some statement reaches, each with its module.
    pub fn definitions(&self) -> BTreeMap<&String, &String> {
        let names = self.theorems.iter().flat_map(|t| &t.definitions);
        names
            .map(|name| (name, &self.export.modules[name]))
            .collect()
    }
}
