//! Listing, hashing and writing files.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;
use walkdir::WalkDir;

/// The files below `folder`, sorted, as paths from it. Hidden files, which editors and file
/// managers leave about, are passed over.
pub fn list(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    let walk = WalkDir::new(folder).follow_links(true).into_iter();
    for entry in walk.filter_entry(|entry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    }) {
        let entry = entry?;
        if entry.file_type().is_file() {
            names.push(entry.path().strip_prefix(folder)?.display().to_string());
        }
    }
    names.sort();
    Ok(names)
}

/// The text of a file, without a byte-order mark.
pub fn read(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

/// The SHA-256 of a file, in hexadecimal.
pub fn sha256(path: &Path) -> Result<String> {
    let mut hasher = Sha256::new();
    File::open(path)
        .and_then(|mut file| io::copy(&mut file, &mut hasher))
        .with_context(|| path.display().to_string())?;
    Ok(format!("{:x}", hasher.finalize()))
}

/// A new file beside `path`, to be given that name when it is whole.
pub fn draft(path: &Path) -> Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)
        .and_then(|()| tempfile::Builder::new().make_in(folder, |name| File::create_new(name)))
        .with_context(|| folder.display().to_string())
}

/// Replaces a file at one stroke.
pub fn write(path: &Path, text: &str) -> Result<()> {
    let mut file = draft(path)?;
    file.write_all(text.as_bytes())
        .and_then(|()| Ok(file.persist(path).map(drop)?))
        .with_context(|| path.display().to_string())
}

/// Copies a file, making the folders above its new place.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to.parent().unwrap_or(to))
        .and_then(|()| fs::copy(from, to).map(drop))
        .with_context(|| format!("copying {}", from.display()))
}
