//! Text files as people save them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, bail, ensure};

/// Reads a text file of at most `limit` bytes; `-` is standard input.
///
/// It may be UTF-8 or UTF-16, with or without a byte-order mark. Every line end becomes `\n`.
/// A byte that is not UTF-8 becomes U+FFFD, so that a comment in Latin-1 does no harm.
pub fn read_text(path: &Path, limit: u64) -> anyhow::Result<String> {
    read_bytes(path, limit)
        .and_then(|bytes| decode(&bytes))
        .with_context(|| format!("cannot read {}", path.display()))
}

fn read_bytes(path: &Path, limit: u64) -> anyhow::Result<Vec<u8>> {
    let too_large = || format!("it is larger than the limit of {limit} bytes");
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        let file = File::open(path)?;
        let metadata = file.metadata()?;
        ensure!(!metadata.is_file() || metadata.len() <= limit, too_large());
        Box::new(file)
    };
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, too_large());
    Ok(bytes)
}

fn decode(bytes: &[u8]) -> anyhow::Result<String> {
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=127, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=127, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    ensure!(!text.contains('\0'), "it is not a text file");
    // DOS programs end a file with Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> anyhow::Result<String> {
    let (pairs, []) = bytes.as_chunks() else {
        bail!("it starts as UTF-16 but has an odd number of bytes");
    };
    let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
    Ok(String::from_utf16_lossy(&units))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn encodings_and_line_ends_read_alike() {
        for saved in ["1 φ\n2\n", "\u{feff}1 φ\r\n2\r\n", "1 φ\r2\r\x1a"] {
            let little = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [saved.as_bytes().to_vec(), little, big] {
                assert_eq!(decode(&bytes).unwrap(), "1 φ\n2\n");
            }
        }
    }

    #[test]
    fn binary_and_oversized_files_are_refused() {
        assert!(decode(b"PK\x03\x04\0\0").is_err());
        assert!(decode(b"\xff\xfe1").is_err());
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, "12345").unwrap();
        assert_eq!(read_text(file.path(), 5).unwrap(), "12345");
        let error = read_text(file.path(), 4).unwrap_err();
        assert!(format!("{error:#}").contains("limit of 4 bytes"));
    }
}
