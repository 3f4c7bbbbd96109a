//! The certificates that the page carries. A packaged crate cannot reach `certificates/`, so it
//! holds a copy of them in one generated file.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

/// The lines of each file, by its name.
pub(crate) type Files = BTreeMap<String, Vec<String>>;

pub(crate) const SUMS: &str = "SHA256SUMS";
pub(crate) const HISTORY: [&str; 2] = ["history-graph.json", "states.json"];
pub(crate) const AUTOMATON: [&str; 2] = ["automaton.json", "automaton-intervals.json"];

pub(crate) fn built_in() -> Files {
    serde_json::from_str(include_str!("../certificates.json")).expect("`pack` writes this type")
}

/// The text of this crate's `certificates.json`, for the certificates in `folder`.
pub fn pack(folder: &Path) -> io::Result<String> {
    let mut files = Files::new();
    for name in [SUMS].into_iter().chain(HISTORY).chain(AUTOMATON) {
        let path = folder.join(name);
        let text = fs::read_to_string(&path)
            .map_err(|error| io::Error::other(format!("{}: {error}", path.display())))?;
        files.insert(name.into(), text.split('\n').map(Into::into).collect());
    }
    Ok(serde_json::to_string_pretty(&files)? + "\n")
}
