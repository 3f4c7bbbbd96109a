//! Bad and unusual certificates, put to `queens check`, `queens-recheck` and Lean.
//!
//! The tests that need Lean are reported as ignored unless the feature `lean` is on, as it is in
//! `make test`. Those that build the proof again run in `make test-full`.

mod false_certificates;
mod folders;
mod kernel;
mod malformed;
mod mutants;
mod rebuild;
mod true_certificates;

use std::fs;
use std::path::Path;

use golden_queens_certificate::Family;
use golden_queens_families::{HISTORY, holding, in_json};
use golden_queens_mutate::{LeanChecker, LeanVerdict, RustVerdict, Specimen};
use tempfile::TempDir;

const GRAPH: &str = "history-graph.json";
const STATES: &str = "states.json";
const ROWS: &str = "automaton.json";
const LABELS: &str = "automaton-labels.json";
const WINDOWS: &str = "automaton-windows.json";
const INTERVALS: &str = "automaton-intervals.json";
const FLOWS: &str = "pawn-flows.json";
const SMALL: &str = "small-boards.json";
const NINE_QUEENS: &str = "boards/nine-queens.json";

/// The committed family that holds `file`.
fn family_of(file: &str) -> Specimen {
    Specimen::committed(holding(file).unwrap()).unwrap()
}

fn edit(path: &Path, change: impl FnOnce(String) -> String) {
    fs::write(path, change(fs::read_to_string(path).unwrap())).unwrap();
}

/// A scratch package root with one family in `certificates/`, where Lean's importer will look.
struct Planted {
    root: TempDir,
    family: &'static dyn Family,
}

impl Planted {
    fn new(specimen: Specimen) -> Self {
        Self::printed(specimen, serde_json::Value::to_string)
    }

    fn printed(specimen: Specimen, print: impl Fn(&serde_json::Value) -> String) -> Self {
        let planted = Self::empty(specimen.family());
        specimen.write_as(&planted.folder(), print).unwrap();
        planted
    }

    fn empty(family: &'static dyn Family) -> Self {
        let root = TempDir::with_prefix("planted certificates ").unwrap();
        Self { root, family }
    }

    fn folder(&self) -> std::path::PathBuf {
        self.root.path().join("certificates")
    }

    fn in_rust(&self) -> [RustVerdict; 2] {
        RustVerdict::both(&self.folder())
    }

    fn in_lean(&self) -> LeanVerdict {
        let mut lean = LeanChecker::start().unwrap();
        lean.check(self.family, &self.folder()).unwrap()
    }
}

/// For each `case => expectation`, two tests: `rust` and `lean` get what the function `case`
/// returns, and the expectation.
macro_rules! in_rust_and_in_lean {
    ($rust:ident, $lean:ident; $($case:ident => $expectation:expr,)+) => {$(
        mod $case {
            use super::*;

            #[test]
            fn in_rust() {
                $rust($case(), $expectation);
            }

            #[test]
            #[cfg_attr(not(feature = "lean"), ignore = "needs Lean: run `make test`")]
            fn in_lean() {
                $lean($case(), $expectation);
            }
        }
    )+};
}
use in_rust_and_in_lean;
