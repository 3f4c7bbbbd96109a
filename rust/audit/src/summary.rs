//! The last words of `make certify`: theorems, axioms, counts, hashes and time.

use std::io::Write;
use std::path::Path;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result};
use serde_json::{Map, Value};

use crate::lean::Package;
use crate::survey::Survey;
use crate::{certificates, files, rules};

/// How many entries each list of a certificate holds, and how many edges if it is a graph.
fn counts(path: &Path) -> Result<String> {
    let file: Map<String, Value> =
        serde_json::from_str(&files::read(path)?).with_context(|| path.display().to_string())?;
    let mut counts = Vec::new();
    for (name, entries) in file.iter().filter_map(|(k, v)| Some((k, v.as_array()?))) {
        counts.push(format!("{} {name}", entries.len()));
        let edges = entries.iter().filter_map(|entry| entry["edges"].as_array());
        let edges = edges.map(Vec::len).reduce(|sum, count| sum + count);
        counts.extend(edges.map(|count| format!("{count} edges")));
    }
    Ok(counts.join(", "))
}

/// Prints the summary. Says whether the theorems rest on the standard axioms alone.
pub fn run(package: &Package, since: Option<u64>, out: &mut impl Write) -> Result<bool> {
    let survey = Survey::after_build(package)?;
    writeln!(out, "\nTheorems, and the axioms that each rests on")?;
    for (theorem, _) in survey.theorems() {
        let axioms = match theorem.axiom_names().as_slice() {
            [] => "none".to_owned(),
            names => names.join(", "),
        };
        writeln!(out, "  {:34} {axioms}", theorem.name)?;
    }

    writeln!(out, "\nCertificates, their counts and their SHA-256")?;
    let folder = package.certificates();
    for (name, hash) in certificates::hashes(&folder)? {
        if name.ends_with(".json") {
            let counts = counts(&folder.join(&name))?;
            writeln!(out, "  {name:25} {counts:26} {hash}")?;
        }
    }

    match rules::axioms(&survey) {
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
