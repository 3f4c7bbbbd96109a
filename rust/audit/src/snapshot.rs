//! The committed record of what the claim says, and comparator's settings for it.
//!
//! An entry is a paragraph that opens with a kind, a name, a module and the hash of the kernel's
//! term. The hash sees what printing hides, such as instances and the types of numerals.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use serde_json::{Value, json};

use crate::claim::{CHALLENGE, Claim};
use crate::files;
use crate::files::text;
use crate::lean::{LIBRARY, Project, Toolchain};
use crate::meter::Meter;
use crate::rules::{AXIOMS, TABLE, none_of};

const FILE: &str = "lean/statements.snapshot";
const COMPARATOR: &str = "comparator.json";

const HEADING: &str = "\
# Each theorem's statement, and each definition outside Lean's core that a statement reaches,
# with the SHA-256 of its term. `make audit` compares them; `make snapshot` renews them.";

fn render(claim: &Claim) -> String {
    let opening = |kind: &str, name: &str| {
        let digest = claim
            .export
            .terms
            .get(name)
            .into_iter()
            .flat_map(|c| c.digest);
        let digest: String = digest.map(|byte| format!("{byte:02x}")).collect();
        format!("{kind} {name} in {}\n{digest}", claim.export.modules[name])
    };
    let mut paragraphs = vec![HEADING.to_owned()];
    let theorems = claim.theorems.iter();
    paragraphs.extend(theorems.map(|t| opening("theorem", &t.name) + "\n" + &t.statement));
    paragraphs.extend(
        claim
            .definitions()
            .keys()
            .map(|name| opening("definition", name)),
    );
    paragraphs.join("\n\n") + "\n"
}

/// The settings with which Lean's comparator judges the same claim.
fn comparator(claim: &Claim) -> Value {
    json!({
        "challenge_module": CHALLENGE,
        "solution_module": LIBRARY,
        "theorem_names": claim.names(),
        "definition_names": Vec::from_iter(claim.export.terms.get(TABLE).map(|_| TABLE)),
        "permitted_axioms": AXIOMS,
        "enable_nanoda": false,
    })
}

/// The lines of each entry, by its kind and name.
fn entries(text: &str) -> BTreeMap<&str, Vec<&str>> {
    let lines: Vec<_> = text.lines().map(str::trim_end).collect();
    lines
        .split(|line| line.is_empty() || line.starts_with('#'))
        .filter_map(|entry| Some((entry.first()?.split(" in ").next()?, entry.to_vec())))
        .collect()
}

fn differences(old: &str, new: &str) -> Vec<String> {
    let (old, new) = (entries(old), entries(new));
    let changed = old.iter().filter_map(|(name, entry)| match new.get(name) {
        None => Some(format!("{name} is gone")),
        Some(now) => (now != entry).then(|| format!("{name} has changed")),
    });
    let added = new.keys().filter(|name| !old.contains_key(*name));
    changed
        .chain(added.map(|name| format!("{name} is new")))
        .collect()
}

/// The snapshot and comparator's settings are those of the claim.
pub fn check(project: &Project, claim: &Claim) -> Result<String> {
    let mut faults = differences(&text(project.file(FILE)?), &render(claim));
    let settings = serde_json::from_str(&text(project.file(COMPARATOR)?));
    if settings.ok() != Some(comparator(claim)) {
        faults.push(format!("{COMPARATOR} does not match Challenge.lean"));
    }
    if !faults.is_empty() {
        faults.push("if that is meant, `make snapshot` renews the record".to_owned());
    }
    none_of(faults)?;
    Ok(format!("{FILE} and {COMPARATOR} match the claim"))
}

/// Writes both anew, and says what changed.
pub fn renew(project: &Project, out: &mut impl Write) -> Result<()> {
    let claim = Claim::compile(
        project,
        &Toolchain::on_path(project)?,
        &mut Meter::default(),
    )?;
    let (old, new) = (text(project.file(FILE).unwrap_or_default()), render(&claim));
    files::write(&project.root.join(FILE), &new)?;
    files::write(
        &project.root.join(COMPARATOR),
        format!("{:#}\n", comparator(&claim)),
    )?;
    for difference in differences(&old, &new) {
        writeln!(out, "{difference}")?;
    }
    Ok(writeln!(out, "{FILE} and {COMPARATOR} are up to date")?)
}

#[cfg(test)]
mod tests {
    use super::differences;

    const OLD: &str = "# heading\n\ntheorem a in M\n01\na : True\n\ndefinition b in S\n02\n";

    #[test]
    fn line_ends_and_comments_do_not_matter() {
        let saved = OLD.replace('\n', " \r\n").replace("heading", "another");
        assert!(differences(&saved, OLD).is_empty());
    }

    #[test]
    fn each_difference_is_named() {
        let new = OLD.replace("True", "False").replace(" b ", " c ");
        assert_eq!(
            differences(OLD, &new),
            [
                "definition b is gone",
                "theorem a has changed",
                "definition c is new"
            ]
        );
    }
}
