//! The project's sources.

use std::path::{Path, PathBuf};

use crate::machine::files::text;
use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::files::{self, Files};

/// The module that imports the whole library.
pub const LIBRARY: &str = "Queens";

/// The module that states every theorem without its proof.
pub const CHALLENGE: &str = "Queens.Challenge";

/// Programs that lie under the library's root, and are no part of it.
const TOOLS: &str = "Queens.Tools";

/// All that a build or a check reads.
pub const SOURCES: [&str; 7] = [
    "lean",
    "certificates",
    "lakefile.toml",
    "lake-manifest.json",
    "lean-toolchain",
    "comparator.json",
    "rust/page/claim.json",
];

/// Where Lake leaves compiled modules.
pub const COMPILED: &str = ".lake/build/lib/lean";

/// Whether `module` is `parent` or lies below it.
pub fn is_within(module: &str, parent: &str) -> bool {
    module
        .strip_prefix(parent)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

/// The source file of a module, from the project's folder.
pub fn source(module: &str) -> String {
    format!("lean/{}.lean", module.replace('.', "/"))
}

/// The project, as it was before any of its code ran.
pub struct Project {
    pub root: PathBuf,
    pub files: Files,
}

impl Project {
    pub fn read(root: &Path) -> Result<Project> {
        let name = root.display();
        let root = root.canonicalize().with_context(|| name.to_string())?;
        ensure!(
            root.join("lean-toolchain").is_file(),
            "{name} is not the project's folder: it has no lean-toolchain"
        );
        let files = files::read(&root, &SOURCES)?;
        Ok(Project { root, files })
    }

    pub fn file(&self, name: &str) -> Result<&[u8]> {
        let bytes = self.files.get(name);
        Ok(bytes.with_context(|| format!("{name} is missing"))?)
    }

    /// The modules at and below `parent`, whether or not another imports them.
    pub fn modules(&self, parent: &str) -> Vec<String> {
        let stems = self.files.keys();
        let stems = stems.filter_map(|name| name.strip_prefix("lean/")?.strip_suffix(".lean"));
        let modules = stems.map(|stem| stem.replace('/', "."));
        modules.filter(|module| is_within(module, parent)).collect()
    }

    /// The modules of the library.
    pub fn library(&self) -> Vec<String> {
        let mut modules = self.modules(LIBRARY);
        modules.retain(|module| module != CHALLENGE && !is_within(module, TOOLS));
        modules
    }

    /// The sources in a scratch folder, where nothing is built yet.
    pub fn scratch_copy(&self) -> Result<TempDir> {
        let scratch = TempDir::with_prefix("queens-")?;
        for (name, bytes) in &self.files {
            files::write(&scratch.path().join(name), bytes)?;
        }
        Ok(scratch)
    }

    /// The release that `lean-toolchain` names. Given another origin, elan would fetch from there.
    pub fn pinned_version(&self) -> Result<String> {
        let pin = text(self.file("lean-toolchain")?);
        let version = pin.trim().strip_prefix("leanprover/lean4:v");
        let version = version.context("lean-toolchain names no release of leanprover/lean4")?;
        Ok(version.to_owned())
    }
}
