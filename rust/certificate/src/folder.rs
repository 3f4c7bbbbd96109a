//! Emitting, writing and checking a whole folder of certificates.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use crate::error::excerpt;
use crate::family::selected;
use crate::manifest::{self, Hashes};
use crate::{Error, Family, Files, MANIFEST, Options, Report, Source, Summary, json, sha256};

/// Finds the certificates from the greedy rule, and returns their files and `SHA256SUMS`.
pub fn emit(options: &Options) -> Result<Files, Error> {
    let mut files = Files::new();
    for family in selected(options.single_family()) {
        files.extend(family.emit(options)?);
    }
    files.insert(MANIFEST.to_owned(), manifest::write(&hashes_of(&files)));
    Ok(files)
}

/// Emits the certificates, checks them, and only then writes them into `folder`.
///
/// When one family is written, the other lines of the folder's `SHA256SUMS` stay.
pub fn certify(folder: &Path, options: &Options) -> Result<Report, Error> {
    let only = options.single_family();
    let mut files = emit(options)?;
    let report = check(&files, only)?;

    files.remove(MANIFEST);
    let mut hashes = Hashes::new();
    if only.is_some() && folder.join(MANIFEST).exists() {
        hashes = manifest::read(&folder.read(MANIFEST)?)?;
    }
    hashes.extend(hashes_of(&files));
    let list = manifest::write(&hashes);

    let contents = files.iter().map(|(name, bytes)| (name.as_str(), bytes));
    replace_files(folder, contents.chain([(MANIFEST, &list)]))?;
    Ok(report)
}

/// Checks every family that `SHA256SUMS` lists, or only the one named, which must then be there.
pub fn check(source: &(impl Source + ?Sized), only: Option<Family>) -> Result<Report, Error> {
    let listed = manifest::read(&source.read(MANIFEST)?)?;
    let mut report = Report::default();
    for family in selected(only) {
        if family
            .file_names()
            .iter()
            .any(|name| listed.contains_key(name))
        {
            report.checked.push(check_family(source, family, &listed)?);
        } else {
            report.absent.push(family);
        }
    }
    if report.checked.is_empty() {
        let wanted = only.map_or("any family".to_owned(), |family| {
            format!("the {family} family")
        });
        return Err(Error::rejected(
            MANIFEST,
            format!("it lists no file of {wanted}"),
        ));
    }
    let known: Vec<String> = selected(None).flat_map(Family::file_names).collect();
    for name in listed.keys().filter(|name| !known.contains(name)) {
        report.notes.push(format!(
            "{} belongs to no family, and was not read",
            excerpt(name)
        ));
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
    for name in family.file_names() {
        let Some(expected) = listed.get(&name) else {
            return Err(Error::rejected(
                MANIFEST,
                format!("it lists the {family} family without {name}"),
            ));
        };
        let bytes = source.read(&name)?.into_owned();
        let actual = sha256(&bytes);
        if actual != *expected {
            // If the file was cut off or mangled, that is the more useful thing to say.
            json::parse(&name, &bytes, |_| Ok(()))?;
            let only_line_ends = sha256(
                String::from_utf8_lossy(&bytes)
                    .replace("\r\n", "\n")
                    .as_bytes(),
            ) == *expected;
            let hint = if only_line_ends {
                " (its line ends were changed to CRLF)"
            } else {
                ""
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

fn hashes_of(files: &Files) -> Hashes {
    files
        .iter()
        .map(|(name, bytes)| (name.clone(), sha256(bytes)))
        .collect()
}

/// Writes every file under a temporary name before it renames the first, so that a full disk
/// changes nothing, and an interruption leaves no file cut short.
fn replace_files<'a>(
    folder: &Path,
    files: impl Iterator<Item = (&'a str, &'a Vec<u8>)>,
) -> Result<(), Error> {
    let failed = |name: &str, cause: io::Error| {
        Error::unreadable(
            name,
            format!("cannot write {}: {cause}", folder.join(name).display()),
        )
    };
    let mut staged = Vec::new();
    for (name, bytes) in files {
        // An unchanged file keeps its date, so that nothing is rebuilt for it.
        if !folder.read(name).is_ok_and(|old| *old == **bytes) {
            staged.push((
                name,
                stage(&folder.join(name), bytes).map_err(|cause| failed(name, cause))?,
            ));
        }
    }
    for (name, temporary) in staged {
        temporary
            .persist(folder.join(name))
            .map_err(|cause| failed(name, cause.error))?;
    }
    Ok(())
}

/// A temporary file beside `path` that holds `bytes`.
fn stage(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    if path.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let parent = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(parent)?;
    // Opened by hand, since a temporary file would otherwise be private to its owner.
    let mut temporary = tempfile::Builder::new()
        .prefix(".queens-")
        .suffix(".part")
        .make_in(parent, |path| fs::File::create_new(path))?;
    temporary.write_all(bytes)?;
    temporary.as_file().sync_all()?;
    Ok(temporary)
}
