//! Emitting certificates, and writing them into a folder.

use std::path::Path;
use std::{fs, io};

use crate::check::listed;
use crate::family::selected;
use crate::sums::{self, Hashes, NAME as MANIFEST, sha256};
use crate::{Draft, Error, Family, Files, Report, Source, check, wait_for_turn};

/// Finds the certificates of these families, and returns their files and `SHA256SUMS`.
pub fn emit(families: &[&dyn Family]) -> Result<Files, Error> {
    let mut files = Files::new();
    for family in families {
        files.extend(family.emit()?);
    }
    files.insert(MANIFEST.to_owned(), sums::print(&hashes_of(&files)).into());
    Ok(files)
}

/// Emits the `known` families or `only` one, checks them, and only then writes them into `folder`.
///
/// It replaces nothing but certificates, and the other lines of the folder's `SHA256SUMS` stay.
pub fn certify(
    folder: &Path,
    known: &[&dyn Family],
    only: Option<&dyn Family>,
) -> Result<Report, Error> {
    let families = selected(known, only);
    // Before the search too, so that a wrong folder costs none.
    older_list(folder, known)?;
    let mut files = emit(&families)?;
    let report = check(&files, &families, None)?;
    files.remove(MANIFEST);

    fs::create_dir_all(folder).map_err(|cause| cannot_write("".as_ref(), folder, cause))?;
    let _turn = wait_for_turn(folder);
    let (mut hashes, fresh) = (older_list(folder, known)?, hashes_of(&files));
    // An unchanged file keeps its date, so that nothing is rebuilt for it.
    files.retain(|name, bytes| !holds(folder, name, bytes));
    for family in families {
        for name in family.files_in(&fresh) {
            // A list that has the very hash shows that the file was ours, however it is damaged.
            if files.contains_key(&name) && hashes.get(&name) != fresh.get(&name) {
                refuse_foreign(folder, &name, family)?;
            }
        }
        for name in family.files_in(&hashes) {
            if !folder.join(&name).exists() {
                hashes.remove(&name);
            }
        }
    }
    hashes.extend(fresh);
    let list = (MANIFEST.to_owned(), sums::print(&hashes).into_bytes());
    let list = Some(list).filter(|(name, bytes)| !holds(folder, name, bytes));
    replace_files(folder, files.into_iter().chain(list))?;
    Ok(report)
}

fn holds(folder: &Path, name: &str, bytes: &[u8]) -> bool {
    folder.read(name).is_ok_and(|old| *old == *bytes)
}

/// What the folder's `SHA256SUMS` lists, unless that is a list of other things.
fn older_list(folder: &Path, known: &[&dyn Family]) -> Result<Hashes, Error> {
    if !folder.join(MANIFEST).exists() {
        return Ok(Hashes::new());
    }
    let hashes = listed(folder).map_err(|error| foreign(folder, MANIFEST, error.cause()))?;
    if hashes.is_empty() || known.iter().any(|family| family.is_listed(&hashes)) {
        return Ok(hashes);
    }
    Err(foreign(folder, MANIFEST, "it lists no certificate"))
}

fn refuse_foreign(folder: &Path, name: &str, family: &dyn Family) -> Result<(), Error> {
    if !folder.join(name).is_file() {
        return Ok(());
    }
    let older = folder.read(name)?;
    match older.is_empty() || family.recognises(&older) {
        true => Ok(()),
        false => Err(foreign(folder, name, "it is not a certificate")),
    }
}

fn foreign(folder: &Path, name: &str, cause: &str) -> Error {
    let path = folder.join(name);
    let advice = "choose another folder, or move the file away";
    let cause = format!("{cause}, so {} is not replaced: {advice}", path.display());
    Error::unreadable(name, cause)
}

fn hashes_of(files: &Files) -> Hashes {
    let hash = |(name, bytes): (&String, &Vec<u8>)| (name.clone(), sha256(bytes));
    files.iter().map(hash).collect()
}

/// Writes every file under a temporary name before it renames the first, so that a full disk
/// changes nothing, and an interruption leaves no file cut short.
fn replace_files(
    folder: &Path,
    files: impl Iterator<Item = (String, Vec<u8>)>,
) -> Result<(), Error> {
    let mut drafts = Vec::new();
    for (name, bytes) in files {
        let path = folder.join(name);
        let draft = Draft::holding(&path, &bytes);
        drafts.push(draft.map_err(|cause| cannot_write(folder, &path, cause))?);
    }
    Draft::finish_all(drafts).map_err(|(path, cause)| cannot_write(folder, &path, cause))
}

fn cannot_write(folder: &Path, path: &Path, cause: io::Error) -> Error {
    let name = path.strip_prefix(folder).unwrap_or(path).to_string_lossy();
    Error::unreadable(&name, format!("cannot write {}: {cause}", path.display()))
}
