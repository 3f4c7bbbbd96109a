//! What the page shows of `build/audit.json`. `page/src/model/data.js` has the same types.

use std::collections::BTreeMap;

use golden_queens_certificate::sums::Hashes;
use serde::{Deserialize, Serialize};

use crate::{Error, Page};

/// The report of an audit.
#[derive(Deserialize, Serialize)]
pub struct Audit {
    verdict: Verdict,
    date: Option<String>,
    commit: Option<String>,
    clean: Option<bool>,
    warning: Option<String>,
    tools: BTreeMap<String, String>,
    steps: Vec<Step>,
    theorems: Vec<Theorem>,
    #[serde(default)]
    graph: Graph,
    #[serde(skip_serializing)]
    hashes: Hashes,
    #[serde(default, skip_serializing)]
    claim: Vec<Source>,
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Deserialize, Serialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Verdict {
    Passed,
    Failed,
    Incomplete,
}

#[derive(Deserialize, Serialize)]
struct Step {
    name: String,
    status: String,
    detail: String,
}

#[derive(Deserialize, Serialize)]
struct Theorem {
    name: String,
    axioms: Option<Vec<String>>,
}

#[derive(Default, Deserialize, Serialize)]
struct Graph {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
}

#[derive(Deserialize, Serialize)]
struct Node {
    id: String,
    kind: String,
    module: Option<String>,
}

#[derive(Deserialize, Serialize)]
struct Edge {
    from: String,
    to: String,
}

#[derive(Deserialize)]
struct Source {
    path: String,
    text: String,
}

impl Page<'_> {
    /// Reads a report. Unless it tells of a failure, it must be about this page's files.
    pub fn audit(self, json: &str) -> Result<Audit, Error> {
        let not_audit = |error: serde_json::Error| Error::NotAudit(error.to_string());
        let Header { format, version } = serde_json::from_str(json).map_err(not_audit)?;
        if (&*format, version) != ("queens-audit", 1) {
            return Err(Error::NotAudit(format!(
                "its format is {format:?}, version {version}"
            )));
        }
        let audit: Audit = serde_json::from_str(json).map_err(not_audit)?;
        match self.first_difference(&audit) {
            Some(path) if audit.verdict != Verdict::Failed => Err(Error::OtherFiles(path)),
            _ => Ok(audit),
        }
    }

    fn first_difference(self, audit: &Audit) -> Option<String> {
        let same = |source: &&Source| {
            (self.text(&source.path)).is_some_and(|ours| ours.lines().eq(source.text.lines()))
        };
        let statements = audit.claim.iter().filter(|source| !same(source));
        let certificates = (self.hashes().into_iter())
            .filter(|(name, hash)| audit.hashes.get(name) != Some(hash))
            .map(|(name, _)| format!("certificates/{name}"));
        (statements.map(|source| source.path.escape_debug().to_string()))
            .chain(certificates)
            .next()
    }
}
