//! What became of one check.

use std::fmt;

use serde::Serialize;

use crate::fault::{Fault, visible};
use crate::machine::meter::Cost;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Passed,
    Failed,
    Skipped,
}

#[derive(Serialize)]
pub struct Step {
    pub name: String,
    pub status: Status,
    /// What was found, or each fault on a line of its own.
    pub detail: String,
    #[serde(skip)]
    pub faults: Vec<Fault>,
    #[serde(flatten)]
    pub cost: Cost,
}

impl Step {
    pub fn passed(name: &str, finding: &str, cost: Cost) -> Step {
        Step {
            name: name.to_owned(),
            status: Status::Passed,
            detail: visible(finding),
            faults: Vec::new(),
            cost,
        }
    }

    pub fn failed(name: &str, error: anyhow::Error, cost: Cost) -> Step {
        let faults = Fault::all_in(error);
        Step {
            status: Status::Failed,
            detail: Vec::from_iter(faults.iter().map(|fault| &*fault.text)).join("\n"),
            faults,
            ..Step::passed(name, "", cost)
        }
    }

    pub fn skipped(name: &str, why: &str) -> Step {
        Step {
            status: Status::Skipped,
            ..Step::passed(name, why, Cost::default())
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Step { name, cost, .. } = self;
        let detail = self.detail.replace('\n', &format!("\n{:20}", ""));
        match self.status {
            Status::Passed => write!(f, "ok       {name:10} {detail} [{cost}]"),
            Status::Failed => write!(f, "FAILED   {name:10} {detail}"),
            Status::Skipped => write!(f, "skipped  {name:10} {detail}"),
        }
    }
}
