//! The files of `--lean` and `--certificate`.

use std::path::Path;

use anyhow::{Context as _, ensure};
use golden_queens_decide::{Theorem, is_certificate, is_unchanged_lean_file};

use crate::frame::{self, OwnFile};

pub struct ProofFiles {
    certificate: OwnFile,
    /// With the name that both files have.
    lean: Option<(OwnFile, String)>,
}

impl ProofFiles {
    /// Refuses, before any work, to replace what the command did not write.
    pub fn claim(lean: Option<&Path>, certificate: Option<&Path>) -> anyhow::Result<Option<Self>> {
        ensure!(
            certificate != Some(Path::new("-")),
            "a certificate is binary, so --certificate needs a file"
        );
        let beside = lean.map(|path| path.with_extension("qcert"));
        let Some(certificate) = certificate.or(beside.as_deref()) else {
            return Ok(None);
        };
        let source = |path| {
            let name = stem(path)?.to_owned();
            anyhow::Ok((OwnFile::claim(path, is_unchanged_lean_file)?, name))
        };
        Ok(Some(Self {
            lean: lean.map(source).transpose()?,
            certificate: OwnFile::claim(certificate, is_certificate)?,
        }))
    }

    pub fn save(&self, theorem: &Theorem) -> anyhow::Result<()> {
        let certificate = (&self.certificate, &theorem.certificate[..]);
        let Some((lean, name)) = &self.lean else {
            return frame::save(&[certificate]);
        };
        let source = theorem.statement.lean_file(name, &format!("{name}.qcert"));
        frame::save(&[certificate, (lean, source.as_bytes())])
    }
}

fn stem(path: &Path) -> anyhow::Result<&str> {
    let name = path
        .file_name()
        .and_then(|name| name.to_str()?.strip_suffix(".lean"));
    name.filter(|name| !name.is_empty() && !name.contains(char::is_control))
        .with_context(|| format!("--lean needs a file NAME.lean, not {}", path.display()))
}
