//! What the proof assumes.

use anyhow::{Result, ensure};

use super::terms::{Kind, Terms};
use crate::fault::{Fault, none_of};

/// The axioms allowed.
pub const AXIOMS: [&str; 3] = ["propext", "Classical.choice", "Quot.sound"];

/// The axioms on which a theorem rests, each with a constant that names it.
pub fn axioms_of<'a>(proof: &'a Terms, theorem: &str) -> Vec<(&'a str, &'a str)> {
    let mut reached = proof.reach([theorem], |constant| &constant.uses);
    reached.retain(|(name, _)| {
        proof
            .get(name)
            .is_some_and(|found| found.kind == Kind::Axiom)
    });
    reached.sort_unstable();
    reached
}

/// The export has no axiom but the three.
pub fn axioms(proof: &Terms, theorems: &[&str]) -> Result<String> {
    let mut faults = Vec::new();
    let declared = proof.constants.iter().filter(|c| c.kind == Kind::Axiom);
    for axiom in declared
        .map(|c| &*c.name)
        .filter(|name| !AXIOMS.contains(name))
    {
        let gloss = if axiom == "sorryAx" { " (a sorry)" } else { "" };
        faults.push(Fault::of(
            axiom,
            format!("the export has the axiom {axiom}{gloss}"),
        ));
        for theorem in theorems {
            if let Some((_, user)) = axioms_of(proof, theorem)
                .iter()
                .find(|(name, _)| *name == axiom)
            {
                faults.push(format!("  {theorem} rests on {axiom}, through {user}").into());
            }
        }
    }
    none_of(faults)?;
    ensure!(!theorems.is_empty(), "there is no theorem");
    let (count, allowed) = (theorems.len(), AXIOMS.join(", "));
    Ok(format!("{count} theorems use no axiom but {allowed}"))
}
