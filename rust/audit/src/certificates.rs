//! The checks on the certificates' bytes.

use std::env;
use std::process::Command;

use anyhow::{Context, Result};
use golden_queens_certificate::sums::{self, Hashes, NAME};
use tempfile::TempDir;

use crate::files::{self, Files};
use crate::lean::Project;
use crate::meter::Meter;
use crate::rules::none_of;

/// The SHA-256 of each file in `certificates/`.
pub fn hashes(files: &Files) -> Hashes {
    let hash = |(name, bytes): (&String, &Vec<u8>)| {
        Some((
            name.strip_prefix("certificates/")?.to_owned(),
            sums::sha256(bytes),
        ))
    };
    files.iter().filter_map(hash).collect()
}

/// One of the project's programs. Cargo puts them all in one folder.
pub fn program(name: &str) -> Result<Command> {
    Ok(Command::new(env::current_exe()?.with_file_name(name)))
}

/// Names each file in which a folder departs from what `source` gives.
fn compare(found: &Hashes, expected: &Hashes, source: &str) -> Result<()> {
    let wrong = expected
        .iter()
        .filter_map(|(name, hash)| match found.get(name) {
            None => Some(format!("{name} is missing, but {source} gives it")),
            Some(actual) if actual == hash => None,
            Some(actual) => Some(format!(
                "{name} has the hash {actual}, but {source} gives {hash}"
            )),
        });
    let extra = found.keys().filter(|name| !expected.contains_key(*name));
    none_of(
        wrong.chain(extra.map(|name| format!("{name} is there, but {source} does not give it"))),
    )
}

/// `SHA256SUMS` lists exactly the other files, each with its hash.
pub fn check_hashes(project: &Project) -> Result<String> {
    let listed = sums::parse(project.file(&format!("certificates/{NAME}"))?).context(NAME)?;
    let mut found = hashes(&project.files);
    found.remove(NAME);
    compare(&found, &listed, NAME)?;
    Ok(format!("{} files have the hashes in {NAME}", found.len()))
}

/// The emitter writes these files and no others. So every family is present.
pub fn check_emitted(project: &Project, meter: &mut Meter) -> Result<String> {
    let scratch = TempDir::new()?;
    let folder = scratch.path().join("certificates");
    meter.run(program("queens")?.args(["certify", "--out"]).arg(folder))?;
    let emitted = files::read(scratch.path(), &["certificates"])?;
    compare(&hashes(&project.files), &hashes(&emitted), "the emitter")?;
    Ok("emitting into a scratch folder gives the same bytes".to_owned())
}
