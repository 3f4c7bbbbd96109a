//! Holding the project's files in memory, and noticing that files have changed.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

/// The bytes of some files, by their paths from one folder.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The files at or below `path`. Hidden ones, which editors and file managers leave about, are
/// passed over.
fn walk(path: &Path) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    let hidden = |name: &Path| {
        name.file_name()
            .is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    let entries = WalkDir::new(path).follow_links(true).into_iter();
    entries
        .filter_entry(move |entry| entry.depth() == 0 || !hidden(entry.path()))
        .filter(move |entry| match entry {
            Ok(entry) => entry.file_type().is_file(),
            Err(error) => !error.path().is_some_and(hidden),
        })
}

/// Reads the files at or below each of `names` that `folder` has.
pub fn read(folder: &Path, names: &[&str]) -> Result<Files> {
    let mut files = Files::new();
    let paths = names.iter().map(|name| folder.join(name));
    for path in paths.filter(|path| path.exists()) {
        for entry in walk(&path) {
            let path = entry?.into_path();
            let bytes = fs::read(&path).with_context(|| path.display().to_string())?;
            files.insert(path.strip_prefix(folder)?.display().to_string(), bytes);
        }
    }
    Ok(files)
}

/// Replaces a file at one stroke.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    golden_queens_certificate::write(path, bytes).with_context(|| path.display().to_string())
}

/// The time at which each file at or below `paths` last changed. Unlike the time of modification,
/// a program cannot set it back.
pub fn stamps(paths: &[PathBuf]) -> BTreeMap<PathBuf, (i64, i64)> {
    let entries = paths.iter().flat_map(|path| walk(path)).flatten();
    let stamp = |entry: DirEntry| {
        let facts = entry.metadata().ok()?;
        Some((entry.into_path(), (facts.ctime(), facts.ctime_nsec())))
    };
    entries.filter_map(stamp).collect()
}

/// The bytes as text, less a byte-order mark. A malformed byte becomes U+FFFD.
pub fn text(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
