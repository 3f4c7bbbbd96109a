//! `SHA256SUMS`: the list of a folder's files and their hashes.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};

use crate::Error;
use crate::error::excerpt;
use crate::source::text;

/// The name of the file that lists all the others.
pub const MANIFEST: &str = "SHA256SUMS";

/// Hashes in lower-case hex, by file name.
pub(crate) type Hashes = BTreeMap<String, String>;

/// The SHA-256 hash of these bytes, in lower-case hex.
pub fn sha256(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

/// The list as `sha256sum` writes it.
pub(crate) fn write(hashes: &Hashes) -> Vec<u8> {
    hashes
        .iter()
        .flat_map(|(name, hash)| format!("{hash}  {name}\n").into_bytes())
        .collect()
}

/// Reads the list as `sha256sum` writes it on any system.
pub(crate) fn read(bytes: &[u8]) -> Result<Hashes, Error> {
    let mut hashes = Hashes::new();
    for (line, number) in text(MANIFEST, bytes)?.lines().map(str::trim).zip(1..) {
        if line.is_empty() {
            continue;
        }
        let Some((name, hash)) = entry(line) else {
            let cause = format!(
                "line {number}: expected a SHA-256 hash and a name, found {}",
                excerpt(line)
            );
            return Err(Error::unreadable(MANIFEST, cause));
        };
        if hashes
            .insert(name.to_owned(), hash.clone())
            .is_some_and(|earlier| earlier != hash)
        {
            let cause = format!("line {number}: {} is listed with two hashes", excerpt(name));
            return Err(Error::rejected(MANIFEST, cause));
        }
    }
    Ok(hashes)
}

fn entry(line: &str) -> Option<(&str, String)> {
    let (hash, name) = line.split_once([' ', '\t'])?;
    let name = name.trim_start();
    let name = name.strip_prefix('*').unwrap_or(name);
    let name = name.strip_prefix("./").unwrap_or(name);
    let valid =
        hash.len() == 64 && hash.bytes().all(|digit| digit.is_ascii_hexdigit()) && !name.is_empty();
    valid.then(|| (name, hash.to_ascii_lowercase()))
}
