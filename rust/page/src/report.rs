//! Admits the report of an audit. The page reads the rest of it, in `web/src/model/claim.js`.

use serde_json::Value;

use crate::Error;
use crate::certificates::{AUTOMATON, Files, HISTORY, SUMS};

/// Reads a report. Unless it tells of a failure, it must be about these certificates.
pub fn read(text: &str, files: &Files) -> Result<Value, Error> {
    let report: Value =
        serde_json::from_str(text).map_err(|error| Error::NotAudit(error.to_string()))?;
    check_header(&report).map_err(Error::NotAudit)?;
    if report["verdict"] == "failed" {
        return Ok(report);
    }
    let others = AUTOMATON.iter().filter(|_| report["scope"] != "history");
    let differs = |name: &&&str| {
        let hash = report["hashes"][**name].as_str().unwrap_or_default();
        !files[SUMS].contains(&format!("{hash}  {name}"))
    };
    match HISTORY.iter().chain(others).find(differs) {
        Some(name) => Err(Error::OtherCertificate(name)),
        None => Ok(report),
    }
}

fn check_header(report: &Value) -> Result<(), String> {
    let (format, version) = (&report["format"], &report["version"]);
    if format != "queens-audit" || !matches!(version.as_u64(), Some(1 | 2)) {
        return Err(format!("its format is {format}, version {version}"));
    }
    let verdict = &report["verdict"];
    if !matches!(verdict.as_str(), Some("passed" | "failed" | "incomplete")) {
        return Err(format!("its verdict is {verdict}"));
    }
    let mut lists = vec!["steps", "theorems", "kernels"];
    lists.extend((version == 2).then_some("definitions"));
    match lists.iter().find(|list| !report[list].is_array()) {
        Some(list) => Err(format!("it has no list of {list}")),
        None => Ok(()),
    }
}
