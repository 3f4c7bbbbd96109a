//! The `claims` family: the binary certificates of `queens decide`. Lean alone checks them. Here
//! only their hashes are compared.

use golden_queens_certificate::sums::Hashes;
use golden_queens_certificate::{Error, Family, Files, Summary};

use crate::{Decision, Limits, is_certificate, library_certificate};

/// The claims behind the public theorems of these names.
fn claims() -> [(&'static str, String); 3] {
    let after = |steps, start| format!("({}{start}{})", "q (".repeat(steps), ")".repeat(steps));
    let [far, next] = [after(36, "4660"), after(9, "n")];
    let set = r#""10000100100010001010100100(100)*101000""#;
    let orbit = format!(
        "HasDigits {far} {set} ∧ ∀ n, HasDigits n {set} → n < {next} ∧ HasDigits {next} {set}"
    );
    let cycles = "∀ n, q n = n ∨ q (q n) = n ∨ q (q (q n)) = n ∨ q (q (q (q (q n)))) = n → n = 0";
    let back = "∀ n, (n < q n ∧ q (q n) < q n) ∨ (q n < n ∧ q n < q (q n)) →
                  n ≤ q (q n) + 2 ∧ q (q n) ≠ n ∧ q (q n) ≤ n + 7";
    [
        ("no_short_cycles", cycles.into()),
        ("infinite_orbit", orbit),
        ("there_and_back", back.into()),
    ]
}

/// The proofs of the public theorems that `queens decide` finds.
pub struct Claims;

impl Family for Claims {
    fn name(&self) -> &'static str {
        "claims"
    }

    /// No name is required: the family is whatever the list has under `is_claim`.
    fn file_names(&self) -> Vec<String> {
        Vec::new()
    }

    fn files_in(&self, listed: &Hashes) -> Vec<String> {
        listed
            .keys()
            .filter(|name| is_claim(name))
            .cloned()
            .collect()
    }

    fn recognises(&self, bytes: &[u8]) -> bool {
        is_certificate(bytes)
    }

    fn emit(&self) -> Result<Files, Error> {
        let mut files = Files::from([("claims/library.qcert".into(), library_certificate())]);
        for (name, claim) in claims() {
            let file = format!("claims/{name}.qcert");
            let bytes = prove(&claim).map_err(|cause| Error::rejected(&file, cause))?;
            files.insert(file, bytes);
        }
        Ok(files)
    }

    fn check(&self, files: &Files) -> Result<Summary, Error> {
        let mut summary = Summary::new(self, vec![("files", files.len())]);
        summary.hashes_only = true;
        Ok(summary)
    }
}

/// Whether this is `claims/NAME.qcert`, with a name that cannot lead out of the folder.
fn is_claim(file: &str) -> bool {
    let name = file
        .strip_prefix("claims/")
        .and_then(|rest| rest.strip_suffix(".qcert"));
    name.is_some_and(|name| {
        name.chars()
            .all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
    })
}

fn prove(claim: &str) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    // With a clock, a slow machine could write other bytes.
    let limits = Limits {
        time: None,
        ..Limits::default()
    };
    let mut decision = Decision::new(claim.parse()?, limits)?;
    if !decision.holds() {
        return Err("its claim is false".into());
    }
    Ok(decision.theorem()?.certificate)
}
