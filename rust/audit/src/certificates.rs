//! The checks on the certificates' bytes. They share no code with the emitter.

use std::collections::BTreeMap;
use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::files;
use crate::meter::Meter;
use crate::rules::none_of;

pub const SUMS: &str = "SHA256SUMS";

/// The SHA-256 of each file in a folder, by name.
pub type Hashes = BTreeMap<String, String>;

pub fn hashes(folder: &Path) -> Result<Hashes> {
    files::list(folder)?
        .into_iter()
        .map(|name| files::sha256(&folder.join(&name)).map(|hash| (name, hash)))
        .collect()
}

/// One of the project's programs. Cargo puts them all in one folder.
pub fn program(name: &str) -> Result<Command> {
    Ok(Command::new(env::current_exe()?.with_file_name(name)))
}

fn parse_sums(text: &str) -> Result<Hashes> {
    let mut listed = Hashes::new();
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        if line.is_empty() {
            continue;
        }
        let (hash, name) = line
            .split_once([' ', '\t'])
            .with_context(|| format!("{SUMS}, line {number}: not a hash and a name"))?;
        let name = name.trim_start_matches([' ', '*']).trim_start_matches("./");
        let hash = hash.to_lowercase();
        let earlier = listed.insert(name.to_owned(), hash.clone());
        ensure!(
            earlier.is_none_or(|earlier| earlier == hash),
            "{SUMS}, line {number}: a second hash for {name}"
        );
    }
    Ok(listed)
}

/// Names each file in which a folder departs from what `source` gives.
fn compare(found: &Hashes, expected: &Hashes, source: &str) -> Result<()> {
    let mut faults = Vec::new();
    for (name, hash) in expected {
        match found.get(name) {
            None => faults.push(format!("{name} is missing, but {source} gives it")),
            Some(actual) if actual != hash => faults.push(format!(
                "{name} has the hash {actual}, but {source} gives {hash}"
            )),
            Some(_) => {}
        }
    }
    let extra = found.keys().filter(|name| !expected.contains_key(*name));
    faults.extend(extra.map(|name| format!("{name} is there, but {source} does not give it")));
    none_of(faults)
}

/// `SHA256SUMS` lists exactly the other files, each with its hash.
pub fn check_hashes(folder: &Path) -> Result<String> {
    let listed = parse_sums(&files::read(&folder.join(SUMS))?)?;
    let mut found = hashes(folder)?;
    found.remove(SUMS);
    compare(&found, &listed, SUMS)?;
    Ok(format!("{} files have the hashes in {SUMS}", found.len()))
}

/// The emitter writes these files and no others. So every family is present.
pub fn check_emitted(folder: &Path, meter: &mut Meter) -> Result<String> {
    let scratch = TempDir::new()?;
    let emitted = scratch.path().join("certificates");
    meter.run(program("queens")?.args(["certify", "--out"]).arg(&emitted))?;
    compare(&hashes(folder)?, &hashes(&emitted)?, "the emitter")?;
    Ok("emitting into a scratch folder gives the same bytes".to_owned())
}

#[cfg(test)]
mod tests {
    use super::parse_sums;

    #[test]
    fn sums_are_read_as_people_save_them() {
        let saved = parse_sums("AB *./boards/a b.json\r\n\r\ncd  c.json").unwrap();
        let clean = parse_sums("ab  boards/a b.json\ncd  c.json\n").unwrap();
        assert_eq!(saved, clean);
        assert_eq!(clean["boards/a b.json"], "ab");
    }

    #[test]
    fn a_bad_line_is_named() {
        let error = |text| parse_sums(text).unwrap_err().to_string();
        assert!(error("ab  a\ncd").contains("line 2: not a hash and a name"));
        assert!(error("ab  a\ncd  a").contains("line 2: a second hash for a"));
    }
}
