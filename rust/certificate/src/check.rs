//! Checking a folder of certificates.

use std::collections::BTreeSet;

use serde::de::IgnoredAny;

use crate::family::selected;
use crate::sums::{self, Hashes, NAME as MANIFEST, sha256};
use crate::{Error, Family, Files, Report, Source, Summary, excerpt, json};

/// Checks each `known` family that `SHA256SUMS` lists, or only the one named, which must then be there.
pub fn check(
    source: &(impl Source + ?Sized),
    known: &[&dyn Family],
    only: Option<&dyn Family>,
) -> Result<Report, Error> {
    let listed = listed(source)?;
    let mut report = Report::default();
    for family in selected(known, only) {
        if family.is_listed(&listed) {
            report.checked.push(check_family(source, family, &listed)?);
        } else {
            report.absent.push(family.name());
        }
    }
    if report.checked.is_empty() {
        let wanted = match report.absent[..] {
            [family] => format!("the {family} family"),
            _ => "any family".into(),
        };
        let cause = format!("it lists no file of {wanted}");
        return Err(Error::rejected(MANIFEST, cause));
    }
    let known: BTreeSet<_> = known.iter().flat_map(|f| f.files_in(&listed)).collect();
    for name in listed.keys().filter(|name| !known.contains(*name)) {
        let note = format!("{} belongs to no family, and was not read", excerpt(name));
        report.notes.push(note);
    }
    Ok(report)
}

fn check_family(
    source: &(impl Source + ?Sized),
    family: &dyn Family,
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

pub(crate) fn listed(source: &(impl Source + ?Sized)) -> Result<Hashes, Error> {
    sums::parse(&source.read(MANIFEST)?).map_err(|cause| match cause {
        sums::Error::TwoHashes(..) => Error::rejected(MANIFEST, cause),
        _ => Error::unreadable(MANIFEST, cause),
    })
}
