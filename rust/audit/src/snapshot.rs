//! The committed record of what the theorems say.
//!
//! An entry is a paragraph that opens with a kind, a name, a module and the hash of the kernel's
//! term. The hash sees what printing hides, such as instances and the types of numerals.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use sha2::{Digest, Sha256};

use crate::files;
use crate::lean::Package;
use crate::rules::none_of;
use crate::survey::Survey;

const FILE: &str = "lean/statements.snapshot";

const HEADING: &str = "\
# Each theorem's statement, and each definition outside Lean's core that a statement reaches,
# with the SHA-256 of its term. `make audit` compares them; `make snapshot` renews them.";

fn render(survey: &Survey) -> String {
    let opening = |kind, name: &str, module: &str, term: &str| {
        format!("{kind} {name} in {module}\n{:x}", Sha256::digest(term))
    };
    let theorems = survey.theorems().map(|(theorem, statement)| {
        opening("theorem", &theorem.name, &theorem.module, &theorem.term) + "\n" + statement
    });
    let definitions = survey.definitions.iter();
    let definitions = definitions.map(|d| opening("definition", &d.name, &d.module, &d.term));
    let mut paragraphs = vec![HEADING.to_owned()];
    paragraphs.extend(theorems.chain(definitions));
    paragraphs.join("\n\n") + "\n"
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

/// The statements, and the definitions that they reach, are those of the snapshot.
pub fn check(package: &Package, survey: &Survey) -> Result<String> {
    let mut faults = differences(&files::read(&package.root.join(FILE))?, &render(survey));
    if !faults.is_empty() {
        faults.push(format!("if that is meant, `make snapshot` renews {FILE}"));
    }
    none_of(faults)?;
    Ok(format!("the statements and definitions equal {FILE}"))
}

/// Writes the snapshot anew, and says what changed.
pub fn renew(package: &Package, out: &mut impl Write) -> Result<()> {
    let path = package.root.join(FILE);
    let old = files::read(&path).unwrap_or_default();
    let new = render(&Survey::after_build(package)?);
    files::write(&path, &new)?;
    for difference in differences(&old, &new) {
        writeln!(out, "{difference}")?;
    }
    Ok(writeln!(out, "{FILE} is up to date")?)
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
