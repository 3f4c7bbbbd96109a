//! The checks on the certificates' bytes. No theorem rests on these.

use std::env;
use std::process::Command;

use anyhow::{Context, Result};
use golden_queens_certificate::sums::{self, Hashes, NAME};
use tempfile::TempDir;

use crate::fault::none_of;
use crate::machine::files::{self, Files};
use crate::machine::meter::Meter;
use crate::machine::project::Project;
use crate::scope::Scope;

pub type Check = fn(&Project, Scope, &mut Meter) -> Result<String>;

/// The SHA-256 of each file of the scope in `certificates/`.
pub fn hashes(files: &Files, scope: Scope) -> Hashes {
    let hash = |(name, bytes): (&String, &Vec<u8>)| {
        let name = name
            .strip_prefix("certificates/")
            .filter(|name| scope.has_certificate(name))?;
        Some((name.to_owned(), sums::sha256(bytes)))
    };
    files.iter().filter_map(hash).collect()
}

/// One of the project's programs. Cargo puts them all in one folder.
fn program(name: &str) -> Result<Command> {
    Ok(Command::new(env::current_exe()?.with_file_name(name)))
}

/// The program that emits and checks the families of a scope.
fn emitter(scope: Scope) -> Result<Command> {
    program(match scope {
        Scope::All => "queens-families",
        Scope::History => "queens-history",
    })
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
pub fn have_their_hashes(project: &Project, scope: Scope, _: &mut Meter) -> Result<String> {
    let mut listed = sums::parse(project.file(&format!("certificates/{NAME}"))?).context(NAME)?;
    listed.retain(|name, _| scope.has_certificate(name));
    let mut found = hashes(&project.files, scope);
    found.remove(NAME);
    compare(&found, &listed, NAME)?;
    Ok(format!("{} files have the hashes in {NAME}", found.len()))
}

/// The emitter writes these files and no others. So every family is present.
pub fn are_emitted(project: &Project, scope: Scope, meter: &mut Meter) -> Result<String> {
    let scratch = TempDir::new()?;
    meter.run(
        emitter(scope)?
            .arg("emit")
            .arg(scratch.path().join("certificates")),
    )?;
    let emitted = files::read(scratch.path(), &["certificates"])?;
    compare(
        &hashes(&project.files, scope),
        &hashes(&emitted, scope),
        "the emitter",
    )?;
    Ok("emitting into a scratch folder gives the same bytes".to_owned())
}

pub fn pass_the_first_checker(
    project: &Project,
    scope: Scope,
    meter: &mut Meter,
) -> Result<String> {
    meter.run(
        emitter(scope)?
            .arg("check")
            .arg(project.root.join("certificates")),
    )?;
    Ok("the checker of `queens check` accepts the certificates".to_owned())
}

pub fn pass_the_second_checker(
    project: &Project,
    scope: Scope,
    meter: &mut Meter,
) -> Result<String> {
    let mut checker = program("queens-recheck")?;
    if scope == Scope::History {
        checker.args(["--only", "history"]);
    }
    meter.run(checker.arg(project.root.join("certificates")))?;
    Ok("`queens-recheck` accepts the certificates".to_owned())
}
