//! Emitting, writing and checking a whole folder of certificates.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::Path;

use golden_queens_files::sums::{self, Hashes};
use golden_queens_files::{Draft, wait_for_turn};
use serde::de::IgnoredAny;

use crate::error::excerpt;
use crate::family::selected;
use crate::{Error, Family, Files, MANIFEST, Options, Report, Source, Summary, json, sha256};

/// Finds the certificates from the greedy rule, and returns their files and `SHA256SUMS`.
pub fn emit(options: &Options) -> Result<Files, Error> {
    let mut files = Files::new();
    for family in selected(options.single_family()) {
        files.extend(family.emit(options)?);
    }
    files.insert(MANIFEST.to_owned(), sums::print(&hashes_of(&files)).into());
    Ok(files)
}

/// Emits the certificates, checks them, and only then writes them into `folder`.
///
/// It replaces nothing but certificates, and the other lines of the folder's `SHA256SUMS` stay.
pub fn certify(folder: &Path, options: &Options) -> Result<Report, Error> {
    let only = options.single_family();
    // Before the search too, so that a wrong folder costs none.
    older_list(folder)?;
    let mut files = emit(options)?;
    let report = check(&files, only)?;
    files.remove(MANIFEST);

    fs::create_dir_all(folder).map_err(|cause| cannot_write("".as_ref(), folder, cause))?;
    let _turn = wait_for_turn(folder);
    let (mut hashes, fresh) = (older_list(folder)?, hashes_of(&files));
    // An unchanged file keeps its date, so that nothing is rebuilt for it.
    files.retain(|name, bytes| !holds(folder, name, bytes));
    for family in selected(only) {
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
fn older_list(folder: &Path) -> Result<Hashes, Error> {
    if !folder.join(MANIFEST).exists() {
        return Ok(Hashes::new());
    }
    let hashes = listed(folder).map_err(|error| foreign(folder, MANIFEST, error.cause()))?;
    if hashes.is_empty() || selected(None).any(|family| is_present(family, &hashes)) {
        return Ok(hashes);
    }
    Err(foreign(folder, MANIFEST, "it lists no certificate"))
}

fn refuse_foreign(folder: &Path, name: &str, family: Family) -> Result<(), Error> {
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

fn is_present(family: Family, listed: &Hashes) -> bool {
    (family.files_in(listed).iter()).any(|name| listed.contains_key(name))
}

/// Checks every family that `SHA256SUMS` lists, or only the one named, which must then be there.
pub fn check(source: &(impl Source + ?Sized), only: Option<Family>) -> Result<Report, Error> {
    let listed = listed(source)?;
    let mut report = Report::default();
    for family in selected(only) {
        if is_present(family, &listed) {
            report.checked.push(check_family(source, family, &listed)?);
        } else {
            report.absent.push(family);
        }
    }
    if report.checked.is_empty() {
        let wanted = only.map_or("any family".into(), |family| format!("the {family} family"));
        let cause = format!("it lists no file of {wanted}");
        return Err(Error::rejected(MANIFEST, cause));
    }
    let known: BTreeSet<_> = selected(None).flat_map(|f| f.files_in(&listed)).collect();
    for name in listed.keys().filter(|name| !known.contains(*name)) {
        let note = format!("{} belongs to no family, and was not read", excerpt(name));
        report.notes.push(note);
    }
    Ok(report)
}

fn check_family(
    source: &(impl Source + ?Sized),
    family: Family,
    listed: &Hashes,
) -> Result<Summary, Error> {
    // Each file is read once, so the bytes checked are the bytes hashed.
    let (mut files, mut hashes) = (Files::new(), Hashes::new());
    for name in family.files_in(listed) {
        let Some(expected) = listed.get(&name) else {
            let cause = format!("it lists the {family} family without {name}");
            return Err(Error::rejected(MANIFEST, cause));
        };
        let bytes = source.read(&name)?.into_owned();
        let actual = sha256(&bytes);
        if actual != *expected {
            // If the file was cut off or mangled, that is the more useful thing to say.
            if name.ends_with(".json") {
                json::parse::<IgnoredAny>(&name, &bytes)?;
            }
            let mended = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
            let hint = match sha256(mended.as_bytes()) == *expected {
                true => " (its line ends were changed to CRLF)",
                false => "",
            };
            let cause =
                format!("stale hash: {MANIFEST} says {expected}, the file has {actual}{hint}");
            return Err(Error::rejected(&name, cause));
        }
        hashes.insert(name.clone(), actual);
        files.insert(name, bytes);
    }
    Ok(Summary {
        files: hashes,
        ..family.check(&files)?
    })
}

fn listed(source: &(impl Source + ?Sized)) -> Result<Hashes, Error> {
    sums::parse(&source.read(MANIFEST)?).map_err(|cause| match cause {
        sums::Error::TwoHashes(..) => Error::rejected(MANIFEST, cause),
        _ => Error::unreadable(MANIFEST, cause),
    })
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
