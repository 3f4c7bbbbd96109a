//! The committed records of what the claim says: the snapshot, comparator's settings, and the
//! statements that the page shows.
//!
//! An entry of the snapshot is a paragraph that opens with a kind, a name, a module and the hash of
//! the kernel's term. The hash sees what printing hides, such as instances and the types of numerals.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;

use crate::machine::files::text;
use anyhow::Result;
use serde_json::{Value, json};

use super::{Claim, Entry};
use crate::fault::none_of;
use crate::judge::{AXIOMS, Digests, Kind, TABLE};
use crate::machine::files;
use crate::machine::meter::Meter;
use crate::machine::project::{CHALLENGE, LIBRARY, Project};
use crate::machine::toolchain::Toolchain;
use crate::scope::Scope;

const FILE: &str = "lean/statements.snapshot";

const HEADING: &str = "\
# Each theorem and definition of the claim, as Lean prints it from its term, with the SHA-256 of that
# term; then the constants that Lean generates for them. `make audit` compares; `make snapshot` renews.";

fn render(claim: &Claim) -> String {
    let terms = &claim.export.terms;
    let mut digests = Digests::new(terms);
    let mut opening = |kind: &str, name: &str, module: &str| {
        let digest = digests.constant(name).into_iter().flatten();
        let digest: String = digest.map(|byte| format!("{byte:02x}")).collect();
        format!("{kind} {name} in {module}\n{digest}")
    };
    let mut paragraphs = vec![HEADING.to_owned()];
    let (theorems, definitions) = split(claim);
    for (kind, entries) in [("theorem", theorems), ("definition", definitions)] {
        let paragraph = |e: &Entry| opening(kind, &e.name, &e.module) + "\n" + &e.printed();
        paragraphs.extend(entries.into_iter().map(paragraph));
    }
    let written = claim.names(Scope::All);
    let reached = terms.reach(written.iter().copied(), |constant| &constant.means);
    let reached = BTreeSet::from_iter(reached.into_iter().map(|(name, _)| name));
    for (name, module) in BTreeSet::from_iter(claim.export.declared()) {
        let is_proof = terms
            .get(name)
            .is_none_or(|constant| constant.kind == Kind::Theorem);
        if reached.contains(name) && !written.contains(&name) && !is_proof {
            paragraphs.push(opening("generated", name, module));
        }
    }
    paragraphs.join("\n\n") + "\n"
}

/// The theorems, and the definitions.
fn split(claim: &Claim) -> (Vec<&Entry>, Vec<&Entry>) {
    claim.entries.iter().partition(|entry| entry.is_theorem)
}

/// The settings with which Lean's comparator judges the same claim, and what the page shows.
fn json_files(claim: &Claim) -> [(&'static str, Value); 2] {
    let comparator = json!({
        "challenge_module": CHALLENGE,
        "solution_module": LIBRARY,
        "theorem_names": claim.theorems(Scope::All),
        "definition_names": Vec::from_iter(claim.export.terms.get(TABLE).map(|_| TABLE)),
        "permitted_axioms": AXIOMS,
        "enable_nanoda": false,
    });
    let (theorems, definitions) = split(claim);
    let page = json!({ "theorems": theorems, "definitions": definitions });
    [
        ("comparator.json", comparator),
        ("rust/page/claim.json", page),
    ]
}

/// JSON with a line for each element of a list, so that a change shows as one in a diff.
fn by_lines(file: &Value) -> String {
    let field = |(key, value): (&String, &Value)| match value.as_array() {
        Some(list) if !list.is_empty() => {
            let lines = Vec::from_iter(list.iter().map(|element| format!("    {element}")));
            format!("  \"{key}\": [\n{}\n  ]", lines.join(",\n"))
        }
        _ => format!("  \"{key}\": {value}"),
    };
    let fields = Vec::from_iter(file.as_object().into_iter().flatten().map(field));
    format!("{{\n{}\n}}\n", fields.join(",\n"))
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

/// The three records are those of the claim.
pub fn check(project: &Project, claim: &Claim) -> Result<String> {
    let mut faults = differences(&text(project.file(FILE)?), &render(claim));
    for (name, expected) in json_files(claim) {
        if serde_json::from_str(&text(project.file(name)?)).ok() != Some(expected) {
            faults.push(format!("{name} does not match the claim"));
        }
    }
    if !faults.is_empty() {
        faults.push("if that is meant, `make snapshot` renews the record".to_owned());
    }
    none_of(faults)?;
    Ok(format!(
        "{FILE}, comparator.json and the page match the claim"
    ))
}

/// Writes them anew, and says what changed.
pub fn renew(project: &Project, out: &mut impl Write) -> Result<()> {
    let lean = Toolchain::on_path(project)?;
    let claim = Claim::compile(project, &lean, &mut Meter::default())?;
    let (old, new) = (text(project.file(FILE).unwrap_or_default()), render(&claim));
    files::write(&project.root.join(FILE), &new)?;
    for (name, file) in json_files(&claim) {
        files::write(&project.root.join(name), by_lines(&file))?;
    }
    for difference in differences(&old, &new) {
        writeln!(out, "{difference}")?;
    }
    Ok(writeln!(
        out,
        "{FILE}, comparator.json and the page are up to date"
    )?)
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
