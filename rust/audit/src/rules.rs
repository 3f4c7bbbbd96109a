//! What the theorems may rest on, and what their statements may mention.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

use crate::files;
use crate::lean::is_within;
use crate::survey::{Definition, Survey};

/// The axioms allowed. A list of forbidden ones would not do: `native_decide` makes up new names.
pub const STANDARD_AXIOMS: [&str; 3] = ["propext", "Classical.choice", "Quot.sound"];

const STATEMENT_FILES: &str = "Queens.Statement";
const THEOREM_FILES: &str = "Queens.Theorems";

/// The one definition that a statement may take from a certificate, and that certificate.
pub const TABLE: &str = "Queens.rowTable";
pub const TABLE_FILE: &str = "automaton.json";

/// An error that gives each fault a line, if there is any.
pub fn none_of(faults: Vec<String>) -> Result<()> {
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

/// Each theorem rests on the standard axioms alone.
pub fn axioms(survey: &Survey) -> Result<String> {
    let mut faults = Vec::new();
    for declaration in &survey.declarations {
        for axiom in &declaration.axioms {
            if axiom.core && STANDARD_AXIOMS.contains(&axiom.name.as_str()) {
                continue;
            }
            let mut fault = format!("{} rests on the axiom {}", declaration.name, axiom.name);
            if axiom.name == "sorryAx" {
                fault += " (a sorry)";
            }
            if axiom.through != declaration.name {
                fault += &format!(", through {}", axiom.through);
            }
            faults.push(fault);
        }
    }
    none_of(faults)?;
    let count = survey.theorems().count();
    ensure!(count > 0, "{THEOREM_FILES} holds no theorem");
    Ok(format!(
        "{count} theorems and the {} constants below them use no axiom but {}",
        survey.constants,
        STANDARD_AXIOMS.join(", ")
    ))
}

/// The statement files are all that a reader needs, and no file of theorems escapes the survey.
pub fn statements(survey: &Survey, sources: &BTreeSet<String>) -> Result<String> {
    let is_statement = |module: &str| is_within(module, STATEMENT_FILES);
    let mut faults = Vec::new();
    for definition in &survey.definitions {
        if !is_statement(&definition.module) && definition.name != TABLE {
            faults.push(format!(
                "{} is defined in {}, which is no statement file, and is reached by the statement of {}",
                definition.name,
                definition.module,
                definition.theorems.join(", ")
            ));
        }
    }
    for module in survey.modules.iter().filter(|m| is_statement(&m.name)) {
        for import in module.imports.iter().filter(|name| !is_statement(name)) {
            faults.push(format!(
                "the statement file {} imports {import}",
                module.name
            ));
        }
    }
    for source in sources {
        let must_be_loaded = is_statement(source) || is_within(source, THEOREM_FILES);
        if must_be_loaded && !survey.modules.iter().any(|module| module.name == *source) {
            faults.push(format!("`import Queens` does not reach {source}"));
        }
    }
    none_of(faults)?;
    let modules = survey.definitions.iter().map(|d| &d.module);
    let modules: Vec<_> = modules.filter(|module| is_statement(module)).collect();
    Ok(format!(
        "beyond core and the table, the statements reach {} definitions, in {} statement files",
        modules.len(),
        BTreeSet::from_iter(&modules).len()
    ))
}

/// The table, if a statement reaches it.
pub fn table_of(survey: &Survey) -> Option<&Definition> {
    survey.definitions.iter().find(|d| d.name == TABLE)
}

/// The table is a literal, and is the content of its certificate.
pub fn table(survey: &Survey, certificates: &Path) -> Result<String> {
    let Some(table) = table_of(survey) else {
        return Ok("no statement reaches a table".to_owned());
    };
    let Some(Value::Array(rows)) = &table.literal else {
        bail!("{TABLE} is not a literal list of numerals and constructors");
    };
    let path = certificates.join(TABLE_FILE);
    let file: Value = serde_json::from_str(&files::read(&path)?).context(TABLE_FILE)?;
    let mut states = Vec::from_iter(file["states"].as_array().into_iter().flatten());
    states.sort_by_key(|state| state["id"].as_u64());
    ensure!(
        rows.len() == states.len(),
        "{TABLE} has {} states, and {TABLE_FILE} has {}",
        rows.len(),
        states.len()
    );
    for (id, (row, state)) in rows.iter().zip(states).enumerate() {
        let fields =
            json!({ "next": state["next"], "upper": state["upper"], "offset": state["offset"] });
        ensure!(
            state["id"] == id && *row == fields,
            "state {id} is {row} in {TABLE}, and {state} in {TABLE_FILE}"
        );
    }
    Ok(format!(
        "{TABLE} is a literal, equal to the {} states of {TABLE_FILE} (SHA-256 {})",
        rows.len(),
        files::sha256(&path)?
    ))
}
