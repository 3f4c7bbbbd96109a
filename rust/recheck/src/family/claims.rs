//! The claims family: binary files that Lean alone checks. Here only their hashes are compared.

use serde_json::json;

use super::Family;
use crate::folder::Folder;
use crate::{Fault, Findings};

pub const FAMILY: Family = Family {
    name: "claims",
    files: |folder| listed(folder).collect(),
    check,
};

/// The listed files `claims/NAME.qcert` whose names cannot lead out of the folder.
fn listed(folder: &Folder) -> impl Iterator<Item = String> {
    folder.listed().filter_map(|file| {
        let name = file.strip_prefix("claims/")?.strip_suffix(".qcert")?;
        let plain = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
        name.chars().all(plain).then(|| file.into())
    })
}

fn check(folder: &Folder) -> Result<Findings, Fault> {
    listed(folder).try_for_each(|name| folder.check_hash(&name))?;
    let files = listed(folder).count();
    Ok(Findings {
        summary: format!("only the hashes of {files} files were compared: Lean alone checks these"),
        facts: json!({ "files": files, "hashes_only": true }),
        notes: Vec::new(),
    })
}
