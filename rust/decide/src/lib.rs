//! Decides first-order claims about the greedy queens, and writes certificates that Lean checks.
//!
//! A [`Claim`] is parsed from text, a [`Decision`] answers it with automata on Zeckendorf digits,
//! and a [`Theorem`] holds the proof of that answer. Nothing here is trusted by Lean.
//!
//! ```
//! use golden_queens_decide::{Decision, Limits};
//!
//! let claim = "forall n, q(q(q(n))) = n -> n = 0".parse()?;
//! let mut decision = Decision::new(claim, Limits::default())?;
//! assert!(decision.holds());
//! assert!(decision.theorem()?.certificate.starts_with(b"queens-claim 1\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod automata;
mod certificate;
mod claim;
mod counterexample;
mod decision;
pub mod family;
mod library;
mod logic;
mod plan;
mod proof;
mod symbols;
mod theorem;
mod undecided;

pub use automata::density::Density;
pub use certificate::is_certificate;
pub use claim::limits::MAX_BYTES as MAX_CLAIM_BYTES;
pub use claim::{Claim, Question, SyntaxError, is_unchanged_lean_file};
pub use counterexample::Counterexample;
pub use decision::Decision;
pub use num_bigint::BigInt;
pub use theorem::Theorem;
pub use undecided::{Limits, Undecided};

/// `library.qcert`, from which Lean proves once that its three tables are `q` and the floors.
pub fn library_certificate() -> Vec<u8> {
    certificate::library::write().expect("the library is small")
}

/// The automaton of `y = q(n)`, which reads `n` and `y`, as a file of Walnut's.
pub fn walnut_relation() -> String {
    library::TABLES[0].walnut()
}
