//! Changes the certificates, and holds all three checkers to the same verdict: `queens check`,
//! `queens-recheck`, and the Lean checker.
//!
//! Every change comes with fresh hashes, so that it is the mathematics that must notice it.

mod campaign;
mod lean;
mod mutation;
mod specimen;
mod verdict;
pub mod wide;

use std::path::Path;

pub use campaign::{Campaign, Tally};
pub use lean::{LeanChecker, LeanVerdict, lake};
pub use specimen::Specimen;
pub use verdict::RustVerdict;

/// The top of the checkout that this crate was built from.
pub fn checkout() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}
