//! `SHA256SUMS`: the list of a folder's files and their hashes.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};

/// The name of the file that lists all the others.
pub const NAME: &str = "SHA256SUMS";

/// Hashes in lower-case hex, by file name.
pub type Hashes = BTreeMap<String, String>;

/// Why a list was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The bytes are not UTF-8.
    #[error("not UTF-8 text")]
    NotText,
    /// The line with this number is no entry.
    #[error("line {0}: expected a SHA-256 hash and a name")]
    BadLine(usize),
    /// The line with this number is several, each ended by a carriage return.
    #[error("line {0}: a line ends with CR alone; save the file with LF or CRLF")]
    CarriageReturn(usize),
    /// The line with this number contradicts an earlier one about this file.
    #[error("line {0}: {name} is listed with two hashes", name = .1.escape_debug())]
    TwoHashes(usize, String),
}

/// The SHA-256 hash of these bytes, in lower-case hex.
pub fn sha256(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

/// The list as `sha256sum` writes it.
pub fn print(hashes: &Hashes) -> String {
    let line = |(name, hash)| format!("{hash}  {name}\n");
    hashes.iter().map(line).collect()
}

/// Reads the list as `sha256sum` writes it on any system.
pub fn parse(bytes: &[u8]) -> Result<Hashes, Error> {
    let text = crate::source::utf8(bytes).ok_or(Error::NotText)?;
    let lines = text.lines().map(str::trim).zip(1..);
    let mut hashes = Hashes::new();
    for (line, number) in lines.filter(|(line, _)| !line.is_empty()) {
        if line.contains('\r') {
            return Err(Error::CarriageReturn(number));
        }
        let (name, hash) = entry(line).ok_or(Error::BadLine(number))?;
        if *hashes.entry(name.to_owned()).or_insert(hash.clone()) != hash {
            return Err(Error::TwoHashes(number, name.to_owned()));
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
