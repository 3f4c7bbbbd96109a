//! The one definition that the claim leaves open is the content of its certificate.

use anyhow::{Context, Result, bail, ensure};
use olean_export::record::Decl;
use serde_json::{Value, json};

use super::terms::{Id, Term, Terms};
use crate::fault::{Fault, none_of};

pub const TABLE: &str = "Queens.rowTable";
pub const TABLE_FILE: &str = "automaton.json";

/// The table is a literal, and equals the states in `file`, the text of its certificate.
pub fn table(claim: &Terms, proof: &Terms, file: &str) -> Result<String> {
    let compared = compare(claim, proof, file);
    none_of(
        compared
            .as_ref()
            .err()
            .map(|fault| Fault::of(TABLE, format!("{fault:#}"))),
    )?;
    let count = compared?;
    Ok(format!(
        "{TABLE} is a literal, equal to the {count} states of {TABLE_FILE}"
    ))
}

fn compare(claim: &Terms, proof: &Terms, file: &str) -> Result<usize> {
    let value = |export: &Terms| match export.declarations[export.get(TABLE)?.declaration] {
        Decl::Def { value, .. } => Some(value),
        _ => None,
    };
    // Its value is not compared, so the claim must not seem to give one.
    let is_open = |id: Id| matches!(claim.spine(id).0, Term::Constant(name, _) if claim.name(*name) == "sorryAx");
    ensure!(
        value(claim).is_some_and(is_open),
        "the claim defines {TABLE}, which it must leave open"
    );
    let Some(Value::Array(rows)) = value(proof).and_then(|id| literal(proof, id, 0)) else {
        bail!("{TABLE} is not a literal list of numerals and constructors");
    };
    let file: Value = serde_json::from_str(file).context(TABLE_FILE)?;
    let mut states = Vec::from_iter(file["states"].as_array().into_iter().flatten());
    states.sort_by_key(|state| state["id"].as_u64());
    let (count, listed) = (rows.len(), states.len());
    ensure!(
        count == listed,
        "{TABLE} has {count} states, and {TABLE_FILE} has {listed}"
    );
    for (id, (row, state)) in rows.iter().zip(states).enumerate() {
        ensure!(
            state["id"] == id && *row == json!([state["next"], state["upper"], state["offset"]]),
            "state {id} is {row} in {TABLE}, and {state} in {TABLE_FILE}"
        );
    }
    Ok(count)
}

/// A term as JSON, if it is made of numerals, lists, integers and states alone. A state becomes the
/// array of its fields.
fn literal(proof: &Terms, mut id: Id, depth: usize) -> Option<Value> {
    let inner = |&id: &Id| (depth < 8).then(|| literal(proof, id, depth + 1))?;
    let mut list = Vec::new();
    loop {
        let (name, arguments) = match proof.spine(id) {
            (Term::Numeral(digits), _) if list.is_empty() => {
                return Some(json!(digits.parse::<i64>().ok()?));
            }
            (Term::Constant(name, _), arguments) => (proof.name(*name), arguments),
            _ => return None,
        };
        return match (name, &arguments[..]) {
            ("List.cons", [_, first, rest]) => {
                list.push(inner(first)?);
                id = *rest;
                continue;
            }
            ("List.nil", [_]) => Some(list.into()),
            ("Int.ofNat", [n]) => inner(n),
            ("Int.negSucc", [n]) => Some(json!(!inner(n)?.as_i64()?)),
            ("Queens.RowState.mk", fields) => fields.iter().map(inner).collect(),
            _ => None,
        };
    }
}
