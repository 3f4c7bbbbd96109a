//! Where certificates are read from: a folder, or memory.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use crate::Error;

/// No file may be longer than this: 64 MiB.
pub const MAX_FILE_BYTES: u64 = 64 << 20;

/// Files in memory, by their names in a certificate folder.
pub type Files = BTreeMap<String, Vec<u8>>;

/// A certificate folder, on disk ([`Path`]) or in memory ([`Files`]).
pub trait Source {
    /// The bytes of one file, unless it is missing or longer than [`MAX_FILE_BYTES`].
    fn read(&self, name: &str) -> Result<Cow<'_, [u8]>, Error>;
}

impl Source for Files {
    fn read(&self, name: &str) -> Result<Cow<'_, [u8]>, Error> {
        let bytes = self
            .get(name)
            .ok_or_else(|| Error::unreadable(name, "there is no such file"))?;
        check_size(bytes.len() as u64).map_err(|cause| Error::unreadable(name, cause))?;
        Ok(Cow::Borrowed(bytes))
    }
}

impl Source for Path {
    fn read(&self, name: &str) -> Result<Cow<'_, [u8]>, Error> {
        let path = self.join(name);
        let unreadable =
            |cause| Error::unreadable(name, format!("cannot read {}: {cause}", path.display()));
        read_file(&path).map(Cow::Owned).map_err(unreadable)
    }
}

/// Reads a plain file within the limit. A pipe or a device might never end.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    check_size(metadata.len())?;
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?
        .take(MAX_FILE_BYTES + 1)
        .read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

/// The text of a file that must be UTF-8, less its byte-order mark.
pub(crate) fn utf8(bytes: &[u8]) -> Option<&str> {
    let text = str::from_utf8(bytes).ok()?;
    Some(text.strip_prefix('\u{feff}').unwrap_or(text))
}

fn check_size(bytes: u64) -> io::Result<()> {
    if bytes > MAX_FILE_BYTES {
        let limit = MAX_FILE_BYTES >> 20;
        return Err(io::Error::other(format!(
            "it has {bytes} bytes, the limit is {limit} MiB"
        )));
    }
    Ok(())
}
