//! The checks on what the compiled library holds beside the proofs of the claim.

use std::collections::BTreeSet;

use anyhow::Result;

use crate::export::Export;
use crate::fault::none_of;
use crate::machine::project::is_within;

const THEOREM_FILES: &str = "Queens.Theorems";

/// Whatever a theorem file declares is one of the `claimed` theorems, or a private step that Lean
/// split off the proof of one.
pub fn coverage(proof: &Export, claimed: &[&str]) -> Result<String> {
    let files = proof.modules.iter();
    let files = Vec::from_iter(files.filter(|module| is_within(&module.name, THEOREM_FILES)));
    let (mut faults, mut stated) = (Vec::new(), BTreeSet::new());
    for file in &files {
        let module = &file.name;
        if !file.is_imported {
            faults.push(format!("`import Queens` does not reach {module}"));
        }
        let private = format!("_private.{module}.0.");
        for name in &file.constants {
            let is_step = |theorem: &&str| {
                let rest = name
                    .strip_prefix(&private)
                    .and_then(|name| name.strip_prefix(theorem));
                // The steps of a theorem that is exported must be exported with it.
                rest.is_some_and(|rest| rest.starts_with('.'))
                    && (proof.terms.get(theorem).is_none() || proof.terms.get(name).is_some())
            };
            let is_claimed = claimed.contains(&&**name) && stated.insert(name);
            if !is_claimed && !claimed.iter().any(is_step) {
                faults.push(format!(
                    "{module} declares {name}, but Challenge.lean lacks it"
                ));
            }
        }
    }
    none_of(faults)?;
    let (theorems, files) = (stated.len(), files.len());
    Ok(format!(
        "{files} theorem files declare {theorems} theorems of the claim, and nothing else"
    ))
}

/// No module holds a `sorry` or an axiom, used or not.
pub fn library(proof: &Export) -> Result<String> {
    none_of(proof.modules.iter().flat_map(|module| {
        module.axioms.iter().map(|axiom| match &**axiom {
            "sorryAx" => format!("{} holds a `sorry`", module.name),
            _ => format!("{} holds the axiom {axiom}", module.name),
        })
    }))?;
    let count = proof.modules.len();
    Ok(format!(
        "none of {count} modules holds a `sorry` or an axiom"
    ))
}
