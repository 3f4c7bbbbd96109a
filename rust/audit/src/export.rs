//! The proof as NDJSON, in the format of lean4export, and the check that such a file is whole.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use serde_json::{Map, Value};

use crate::files;
use crate::lean::{Package, ROOT_MODULE};
use crate::meter::Meter;
use crate::rules::STANDARD_AXIOMS;
use crate::survey::Survey;

#[derive(Args)]
pub struct Options {
    /// The program olean-export
    #[arg(long, default_value = "olean-export", value_name = "PROGRAM")]
    exporter: PathBuf,
    /// The file to write, from the project's folder
    #[arg(long, default_value = "build/proof.ndjson", value_name = "FILE")]
    out: PathBuf,
}

/// What an export has defined so far. Names, levels and terms are numbered as they appear, and a
/// record may refer only to earlier ones.
struct Contents {
    names: Vec<String>,
    levels: usize,
    terms: usize,
    /// The names of the constants declared, and of those that terms mention.
    declared: BTreeSet<usize>,
    mentioned: BTreeSet<usize>,
    theorems: BTreeSet<usize>,
}

impl Contents {
    /// Checks each reference in `value`, which stands under `key`.
    fn check_references(&self, key: &str, value: &Value) -> Result<()> {
        let (table, size) = match (value, key) {
            (Value::Object(fields), _) => {
                return fields
                    .iter()
                    .try_for_each(|(k, v)| self.check_references(k, v));
            }
            (Value::Array(members), _) => {
                return members
                    .iter()
                    .try_for_each(|v| self.check_references(key, v));
            }
            (_, "pre" | "name" | "param" | "typeName" | "levelParams")
            | (_, "all" | "induct" | "ctor" | "ctors") => ("name", self.names.len()),
            (_, "sort" | "us" | "succ" | "max" | "imax") => ("level", self.levels),
            (_, "fn" | "arg" | "type" | "body" | "value" | "struct" | "expr" | "rhs") => {
                ("term", self.terms)
            }
            _ => return Ok(()),
        };
        ensure!(index(value)? < size, "{table} {value} is not defined");
        Ok(())
    }

    fn add(&mut self, record: &Value) -> Result<()> {
        self.check_references("", record)?;
        let is_next = |key: &str, next: usize| {
            ensure!(record[key] == next, "{key} {next} is missing");
            Ok(())
        };
        let fields: &Map<_, _> = record.as_object().context("not an object")?;
        if fields.contains_key("in") {
            is_next("in", self.names.len())?;
            let (parent, part) = match &record["str"]["str"] {
                Value::String(part) => (&record["str"]["pre"], part.clone()),
                _ => (&record["num"]["pre"], record["num"]["i"].to_string()),
            };
            self.names.push(match index(parent)? {
                0 => part,
                parent => format!("{}.{part}", self.names[parent]),
            });
        } else if fields.contains_key("il") {
            is_next("il", self.levels)?;
            self.levels += 1;
        } else if fields.contains_key("ie") {
            is_next("ie", self.terms)?;
            self.terms += 1;
            if let Some(constant) = fields.get("const") {
                self.mentioned.insert(index(&constant["name"])?);
            }
        } else {
            for (kind, declaration) in fields {
                self.declare(kind, declaration)?;
            }
        }
        Ok(())
    }

    fn declare(&mut self, kind: &str, declaration: &Value) -> Result<()> {
        if kind == "inductive" {
            for group in ["types", "ctors", "recs"] {
                for member in declaration[group].as_array().into_iter().flatten() {
                    self.declared.insert(index(&member["name"])?);
                }
            }
            return Ok(());
        }
        let id = index(&declaration["name"])?;
        let name = self.names[id].as_str();
        match kind {
            // An exporter that cannot find a proof may write its theorem as an axiom.
            "axiom" => ensure!(STANDARD_AXIOMS.contains(&name), "{name} is an axiom"),
            "def" | "thm" | "opaque" => {
                ensure!(declaration["value"].is_u64(), "{name} has no value");
            }
            "quot" => {}
            _ => bail!("{kind} is no kind of declaration"),
        }
        self.declared.insert(id);
        self.theorems.extend((kind == "thm").then_some(id));
        Ok(())
    }
}

fn index(value: &Value) -> Result<usize> {
    let index = value.as_u64().and_then(|n| n.try_into().ok());
    index.with_context(|| format!("{value} is not an index"))
}

/// Checks that an export holds `theorems` and everything below them. Counts its constants.
fn check_whole(export: impl BufRead, theorems: &[&str]) -> Result<usize> {
    let mut contents = Contents {
        // The anonymous name and the level zero are never written.
        names: vec![String::new()],
        levels: 1,
        terms: 0,
        declared: BTreeSet::new(),
        mentioned: BTreeSet::new(),
        theorems: BTreeSet::new(),
    };
    for (line, number) in export.lines().zip(1..) {
        let read = || {
            let record: Value = serde_json::from_str(&line?)?;
            if number > 1 {
                return contents.add(&record);
            }
            ensure!(record["meta"].is_object(), "the header is missing");
            Ok(())
        };
        read().with_context(|| format!("line {number}"))?;
    }
    if let Some(&id) = contents.mentioned.difference(&contents.declared).next() {
        bail!("{} is used but not declared", contents.names[id]);
    }
    for theorem in theorems {
        let mut proved = contents.theorems.iter().map(|&id| &contents.names[id]);
        ensure!(proved.any(|name| name == theorem), "{theorem} is missing");
    }
    Ok(contents.declared.len())
}

/// Exports every theorem. The file gets its name only if it is whole.
pub fn run(package: &Package, options: &Options, out: &mut impl Write) -> Result<()> {
    let survey = Survey::after_build(package)?;
    let theorems: Vec<_> = survey.theorems().map(|(t, _)| t.name.as_str()).collect();
    let path = package.root.join(&options.out);
    let draft = files::draft(&path)?;

    let mut lake = package.lake();
    lake.arg("env").arg(&options.exporter);
    lake.args([ROOT_MODULE, "--quiet", "--output"])
        .arg(draft.path());
    lake.args(theorems.iter().flat_map(|theorem| ["--const", theorem]));
    Meter::default().run(&mut lake)?;

    let constants = check_whole(BufReader::new(File::open(draft.path())?), &theorems)
        .context("the export is not whole")?;
    let megabytes = draft.persist(&path)?.metadata()?.len() as f64 / 1e6;
    let (name, count) = (options.out.display(), theorems.len());
    writeln!(
        out,
        "{name} is whole: {count} theorems, {constants} constants, {megabytes:.1} MB"
    )?;
    Ok(writeln!(out, "SHA-256 {}", files::sha256(&path)?)?)
}

#[cfg(test)]
mod tests {
    use super::check_whole;

    const EXPORT: &str = r#"{"meta":{"exporter":{"name":"olean-export"}}}
{"in":1,"str":{"pre":0,"str":"True"}}
{"in":2,"str":{"pre":1,"str":"intro"}}
{"ie":0,"sort":0}
{"const":{"name":1,"us":[]},"ie":1}
{"inductive":{"ctors":[{"name":2,"type":1}],"recs":[],"types":[{"ctors":[2],"name":1,"type":0}]}}
{"in":3,"str":{"pre":1,"str":"holds"}}
{"const":{"name":2,"us":[]},"ie":2}
{"thm":{"name":3,"type":1,"value":2}}
"#;

    fn check(export: &str) -> Result<usize, String> {
        check_whole(export.as_bytes(), &["True.holds"]).map_err(|error| format!("{error:#}"))
    }

    #[test]
    fn a_whole_export_passes() {
        assert_eq!(check(EXPORT), Ok(3));
    }

    #[test]
    fn no_line_can_be_spared() {
        for line in EXPORT.split_inclusive('\n') {
            assert!(check(&EXPORT.replace(line, "")).is_err(), "{line}");
        }
    }

    #[test]
    fn an_export_that_is_cut_off_fails() {
        for end in 0..EXPORT.trim_end().len() {
            assert!(check(&EXPORT[..end]).is_err(), "{end}");
        }
    }

    #[test]
    fn a_theorem_needs_its_proof() {
        let fault = |from, to| check(&EXPORT.replace(from, to)).unwrap_err();
        assert_eq!(fault("thm", "axiom"), "line 9: True.holds is an axiom");
        assert_eq!(
            fault(r#","value":2"#, ""),
            "line 9: True.holds has no value"
        );
    }
}
