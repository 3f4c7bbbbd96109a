//! The tasks that take the project's own build at its word: the last lines of `make certify`, and
//! `make export`.

use std::io::Write;
use std::path::Path;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result};
use golden_queens_certificate::sums;
use serde_json::{Map, Value};

use crate::claim::Claim;
use crate::export::Export;
use crate::files::text;
use crate::lean::{COMPILED, LIBRARY, Project, Toolchain};
use crate::meter::Meter;
use crate::{files, rules};

/// How many entries each list of a certificate holds, and how many edges if it is a graph.
fn counts(bytes: &[u8]) -> String {
    let Ok(file) = serde_json::from_str::<Map<String, Value>>(&text(bytes)) else {
        return format!("{} bytes", bytes.len());
    };
    let mut counts = Vec::new();
    for (name, entries) in file.iter().filter_map(|(k, v)| Some((k, v.as_array()?))) {
        counts.push(format!("{} {name}", entries.len()));
        let edges = entries.iter().filter_map(|entry| entry["edges"].as_array());
        let edges = edges.map(Vec::len).reduce(|sum, count| sum + count);
        counts.extend(edges.map(|count| format!("{count} edges")));
    }
    counts.join(", ")
}

/// Prints the summary. Says whether the theorems rest on the standard axioms alone.
pub fn run(project: &Project, since: Option<u64>, out: &mut impl Write) -> Result<bool> {
    let lean = Toolchain::on_path(project)?;
    lean.build(&project.root, &[], &mut Meter::default())?;
    let proof = Export::of(
        &lean,
        &project.root.join(COMPILED),
        LIBRARY,
        <[String]>::to_vec,
    )?;
    writeln!(out, "\nTheorems, and the axioms that each rests on")?;
    for theorem in &proof.public {
        let axioms = Vec::from_iter(rules::axioms_of(&proof.terms, theorem).into_keys()).join(", ");
        writeln!(
            out,
            "  {theorem:34} {}",
            if axioms.is_empty() { "none" } else { &axioms }
        )?;
    }

    writeln!(out, "\nCertificates, their counts and their SHA-256")?;
    for (path, bytes) in &project.files {
        if let Some(name) = path
            .strip_prefix("certificates/")
            .filter(|name| *name != sums::NAME)
        {
            writeln!(
                out,
                "  {name:25} {:26} {}",
                counts(bytes),
                sums::sha256(bytes)
            )?;
        }
    }

    match rules::order(&proof.terms).and_then(|_| rules::axioms(&proof.terms, &proof.public)) {
        Ok(finding) => writeln!(out, "\nCertified: {finding}.")?,
        Err(faults) => {
            writeln!(out, "\nNOT certified:\n{faults}")?;
            return Ok(false);
        }
    }
    if let Some(start) = since {
        let seconds = UNIX_EPOCH.elapsed()?.as_secs().saturating_sub(start);
        writeln!(out, "Time: {} min {} s.", seconds / 60, seconds % 60)?;
    }
    writeln!(
        out,
        "`make audit` checks the statements and replays the proof."
    )?;
    Ok(true)
}

/// Exports every theorem of the claim. The file is written only if it is whole.
pub fn export(project: &Project, file: &Path, out: &mut impl Write) -> Result<()> {
    let (lean, meter) = (Toolchain::on_path(project)?, &mut Meter::default());
    let claim = Claim::compile(project, &lean, meter)?;
    lean.build(&project.root, &[], meter)?;
    let proof = Export::of(&lean, &project.root.join(COMPILED), LIBRARY, |_| {
        claim.names()
    })?;
    rules::statements(&claim, &proof.terms)
        .and_then(|_| rules::order(&proof.terms))
        .and_then(|_| rules::axioms(&proof.terms, &claim.names()))
        .context("the export is not whole")?;
    files::write(&project.root.join(file), &proof.terms.bytes)?;
    let (theorems, constants) = (claim.theorems.len(), proof.terms.constants.len());
    let (name, megabytes) = (file.display(), proof.terms.bytes.len() as f64 / 1e6);
    writeln!(
        out,
        "{name} is whole: {theorems} theorems, {constants} constants, {megabytes:.1} MB"
    )?;
    Ok(writeln!(
        out,
        "SHA-256 {}",
        sums::sha256(&proof.terms.bytes)
    )?)
}
