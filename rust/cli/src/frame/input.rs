//! Text files as people save them.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, ensure};
use same_file::Handle;

/// The files that this command has read.
fn inputs() -> MutexGuard<'static, Vec<Handle>> {
    static READ: Mutex<Vec<Handle>> = Mutex::new(Vec::new());
    READ.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Fails if the command has read this file, under any name or as its standard input.
pub(super) fn refuse_input(path: &Path) -> io::Result<()> {
    match Handle::from_path(path).is_ok_and(|file| inputs().contains(&file)) {
        true => Err(io::Error::other("it is the input of this command")),
        false => Ok(()),
    }
}

/// Reads a text file of at most `limit` bytes; `-` is standard input.
///
/// Every line end becomes `\n`.
pub fn read_text(path: &Path, limit: u64) -> anyhow::Result<String> {
    read_bytes(path, limit)
        .and_then(|bytes| decode(&bytes))
        .with_context(|| format!("cannot read {}", path.display()))
}

/// The first half of [`read_text`].
pub fn read_bytes(path: &Path, limit: u64) -> anyhow::Result<Vec<u8>> {
    let too_large = || format!("it is larger than the limit of {limit} bytes");
    let source: Box<dyn Read> = if path == Path::new("-") {
        inputs().extend(Handle::stdin());
        Box::new(io::stdin())
    } else {
        let file = File::open(path)?;
        let metadata = file.metadata()?;
        ensure!(!metadata.is_file() || metadata.len() <= limit, too_large());
        inputs().extend(file.try_clone().and_then(Handle::from_file));
        Box::new(file)
    };
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, too_large());
    Ok(bytes)
}

/// The bytes as UTF-8, or as UTF-16 if a byte-order mark says so. The mark is dropped. A malformed
/// byte becomes U+FFFD, so that a comment in Latin-1 does no harm.
pub fn text(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The second half of [`read_text`].
pub fn decode(bytes: &[u8]) -> anyhow::Result<String> {
    let text = text(bytes);
    ensure!(
        !text.contains('\0'),
        "it is not a text file, or is UTF-16 without a byte-order mark: save it as UTF-8"
    );
    // DOS programs end a file with Ctrl-Z.
    let text = text.trim_end_matches('\x1a');
    Ok(match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n"),
        false => text.into(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn encodings_and_line_ends_read_alike() {
        for saved in ["1 φ\n2\n", "1 φ\r\n2\r\n", "1 φ\r2\r\x1a"] {
            let marked = format!("\u{feff}{saved}");
            let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [saved.into(), marked.into_bytes(), little, big] {
                assert_eq!(decode(&bytes).unwrap(), "1 φ\n2\n");
            }
        }
    }

    #[test]
    fn binary_and_oversized_files_are_refused() {
        assert!(decode(b"PK\x03\x04\0\0").is_err());
        assert!(decode(b"1\0\n\0").is_err());
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "12345").unwrap();
        assert_eq!(read_text(file.path(), 5).unwrap(), "12345");
        let error = read_text(file.path(), 4).unwrap_err();
        assert!(format!("{error:#}").contains("limit of 4 bytes"));
    }
}
