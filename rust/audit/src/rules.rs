//! The judge. It looks at two exports: the claim's, and the proof's.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use golden_queens_certificate::sums;
use serde_json::{Value, json};

use crate::claim::Claim;
use crate::export::Export;
use crate::files::text;
use crate::lean::Project;
use crate::terms::{Kind, Terms};

/// The axioms allowed. A list of forbidden ones would not do: `native_decide` makes up new names.
pub const AXIOMS: [&str; 3] = ["propext", "Classical.choice", "Quot.sound"];

/// The constants that a kernel knows by name. It takes `Nat.gcd` to be the greatest common divisor
/// however that is defined, so these must be Lean's own even if no statement mentions them.
pub const BUILT_IN: &str = "Eq Nat Bool Quot Quot.mk Quot.lift Quot.ind optParam autoParam outParam \
    semiOutParam eagerReduce Nat.add Nat.sub Nat.mul Nat.pow Nat.div Nat.mod Nat.gcd Nat.beq \
    Nat.ble Nat.land Nat.lor Nat.xor Nat.shiftLeft Nat.shiftRight Nat.log2 List Char.ofNat \
    String.ofList";

/// Given one of these, Lean's kernel would believe compiled code.
const NATIVE: [&str; 2] = ["Lean.reduceBool", "Lean.reduceNat"];

pub const THEOREM_FILES: &str = "Queens.Theorems";

/// The one definition that the claim leaves open, and the certificate that fills it.
pub const TABLE: &str = "Queens.rowTable";
pub const TABLE_FILE: &str = "automaton.json";

/// An error that gives each fault a line, if there is any.
pub fn none_of(faults: impl IntoIterator<Item = String>) -> Result<()> {
    let faults = Vec::from_iter(faults);
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

/// The claim lacks no public theorem.
pub fn coverage(project: &Project, claim: &Claim, proof: &Export) -> Result<String> {
    let (claimed, files) = (claim.names(), project.modules(THEOREM_FILES));
    let lacking = proof.public.iter().filter(|name| !claimed.contains(name));
    let lacking = lacking.map(|name| format!("{name} is public, but Challenge.lean lacks it"));
    let unseen = files.iter().filter(|file| !proof.loaded.contains(file));
    none_of(lacking.chain(unseen.map(|file| format!("`import Queens` does not reach {file}"))))?;
    Ok(format!(
        "Challenge.lean states all {} public theorems",
        proof.public.len()
    ))
}

/// Each theorem's type, and every constant that it reaches, is the same term in both exports.
pub fn statements(claim: &Claim, proof: &Terms) -> Result<String> {
    let (claimed, theorems) = (&claim.export.terms, claim.names());
    let roots = theorems.iter().map(String::as_str);
    let roots = roots.chain(AXIOMS).chain(BUILT_IN.split(' '));
    let reached = claimed.reach(roots, |constant| &constant.means);
    none_of(reached.iter().filter_map(|(&name, &user)| {
        let fault = match (claimed.get(name), proof.get(name)) {
            (Some(ours), Some(theirs)) if ours.digest == theirs.digest => return None,
            (Some(_), Some(_)) => "is another term in the proof than in the claim",
            // What lies below an absent constant would only bury its line.
            (Some(_), None) if user != name && proof.get(user).is_none() => return None,
            (Some(_), None) => "is in the claim, but not in the proof",
            (None, _) => "has no safe definition in the claim",
        };
        let user = if user == name {
            String::new()
        } else {
            format!(" (in {user})")
        };
        Some(format!("{name}{user} {fault}"))
    }))?;
    let (count, rest) = (theorems.len(), reached.len() - theorems.len());
    Ok(format!(
        "{count} statements and {rest} constants below them are the same terms in both"
    ))
}

/// The table is a literal, and is the content of its certificate.
pub fn table(project: &Project, claim: &Claim, proof: &Terms) -> Result<String> {
    let Some(hole) = claim.export.terms.get(TABLE) else {
        return Ok("no statement reaches a table".to_owned());
    };
    // Its value is not compared, so the claim must not seem to give one.
    let is_open = hole.uses.contains(&"sorryAx".into());
    ensure!(
        is_open,
        "the claim defines {TABLE}, which it must leave open"
    );
    let Some(Value::Array(rows)) = proof.literal(TABLE, "Queens.RowState.mk") else {
        bail!("{TABLE} is not a literal list of numerals and constructors");
    };
    let bytes = project.file(&format!("certificates/{TABLE_FILE}"))?;
    let file: Value = serde_json::from_str(&text(bytes)).context(TABLE_FILE)?;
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
    let hash = sums::sha256(bytes);
    Ok(format!(
        "{TABLE} is a literal, equal to the {count} states of {TABLE_FILE} (SHA-256 {hash})"
    ))
}

/// Each constant is declared once, and uses only earlier ones.
pub fn order(proof: &Terms) -> Result<String> {
    let mut faults = Vec::new();
    for constant in &proof.constants {
        let name = &constant.name;
        if proof
            .get(name)
            .is_some_and(|first| !std::ptr::eq(first, constant))
        {
            faults.push(format!("{name} is declared twice"));
        }
        for used in &constant.uses {
            let own = usize::from(constant.kind == Kind::Inductive);
            match proof.get(used) {
                Some(earlier) if earlier.place < constant.place + own => {}
                Some(_) => faults.push(format!("{name} uses {used}, which rests on it: a circle")),
                None => faults.push(format!("{name} uses {used}, which is unsafe or undeclared")),
            }
        }
    }
    none_of(faults)?;
    Ok(format!(
        "each of {} declarations uses only earlier ones",
        proof.constants.len()
    ))
}

/// The axioms on which a theorem rests, each with a constant that names it.
pub fn axioms_of<'a>(proof: &'a Terms, theorem: &'a str) -> BTreeMap<&'a str, &'a str> {
    let mut reached = proof.reach([theorem], |constant| &constant.uses);
    reached.retain(|name, _| {
        proof
            .get(name)
            .is_some_and(|found| found.kind == Kind::Axiom)
    });
    reached
}

/// The export has no axiom but the three.
pub fn axioms(proof: &Terms, theorems: &[String]) -> Result<String> {
    let mut faults = Vec::new();
    for constant in &proof.constants {
        let axiom = &*constant.name;
        if NATIVE.contains(&axiom) {
            faults.push(format!(
                "the export has {axiom}, which trusts compiled code"
            ));
        } else if constant.kind == Kind::Axiom && !AXIOMS.contains(&axiom) {
            let gloss = if axiom == "sorryAx" { " (a sorry)" } else { "" };
            faults.push(format!("the export has the axiom {axiom}{gloss}"));
            for theorem in theorems {
                if let Some(user) = axioms_of(proof, theorem).get(axiom) {
                    faults.push(format!("  {theorem} rests on {axiom}, through {user}"));
                }
            }
        }
    }
    none_of(faults)?;
    ensure!(!theorems.is_empty(), "there is no theorem");
    let (count, allowed) = (theorems.len(), AXIOMS.join(", "));
    Ok(format!("{count} theorems use no axiom but {allowed}"))
}
