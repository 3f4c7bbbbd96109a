//! How much of the project an audit covers.

use clap::ValueEnum;
use serde::Serialize;

use crate::machine::project::{LIBRARY, Project};

/// The golden-ratio theorem, in a field and in integers, and the guards against its being true for
/// a wrong reason.
pub const MAIN_THEOREMS: [&str; 7] = [
    "Queens.golden_ratio",
    "Queens.golden_ratio_int",
    "Queens.greedy_exists",
    "Queens.greedy_unique",
    "Queens.first_thirty",
    "Queens.golden_field_exists",
    "Queens.bound_one_fails",
];

const HISTORY_FILES: [&str; 2] = ["history-graph.json", "states.json"];

#[derive(Clone, Copy, Default, PartialEq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Scope {
    /// Every theorem and every certificate
    #[default]
    All,
    /// The golden-ratio theorem and its guards, with the history certificate
    History,
}

impl Scope {
    /// The module that imports all that is audited.
    pub fn root(self) -> &'static str {
        match self {
            Scope::All => LIBRARY,
            Scope::History => "Queens.Theorems.Golden",
        }
    }

    /// The modules to build, with that one first. Of the whole library, none may be left out.
    pub fn modules(self, project: &Project) -> Vec<String> {
        let mut modules = vec![self.root().to_owned()];
        if self == Scope::All {
            modules.extend(project.library());
        }
        modules
    }

    pub fn has_theorem(self, name: &str) -> bool {
        self == Scope::All || MAIN_THEOREMS.contains(&name)
    }

    pub fn has_certificate(self, file: &str) -> bool {
        self == Scope::All || HISTORY_FILES.contains(&file)
    }
}
