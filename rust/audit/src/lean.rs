//! The Lake package, and the toolchain that builds and replays it.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::files;
use crate::meter::Meter;

/// The module that imports the whole library.
pub const ROOT_MODULE: &str = "Queens";

/// Whether `module` is `parent` or lies below it.
pub fn is_within(module: &str, parent: &str) -> bool {
    module
        .strip_prefix(parent)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

/// A copy of the project, with the toolchain to use on it.
pub struct Package {
    pub root: PathBuf,
    /// `None` stands for the toolchain on the path.
    toolchain: Option<PathBuf>,
    _scratch: Option<TempDir>,
}

impl Package {
    /// The project in `root`, with the toolchain on the path.
    pub fn at(root: &Path) -> Result<Package> {
        ensure!(
            root.join("lean-toolchain").is_file(),
            "{} is not the project's folder: it has no lean-toolchain",
            root.display()
        );
        Ok(Package {
            root: root.to_owned(),
            toolchain: None,
            _scratch: None,
        })
    }

    /// The sources in a scratch folder, where nothing is built yet.
    pub fn scratch_copy(&self, toolchain: Option<PathBuf>) -> Result<Package> {
        let scratch = TempDir::with_prefix("queens-")?;
        let mut names = ["lakefile.lean", "lake-manifest.json", "lean-toolchain"]
            .map(PathBuf::from)
            .to_vec();
        for folder in ["lean", "certificates"].map(Path::new) {
            let below = files::list(&self.root.join(folder))?;
            names.extend(below.iter().map(|name| folder.join(name)));
        }
        for name in names {
            files::copy(&self.root.join(&name), &scratch.path().join(&name))?;
        }
        Ok(Package {
            root: scratch.path().to_owned(),
            toolchain,
            _scratch: Some(scratch),
        })
    }

    pub fn certificates(&self) -> PathBuf {
        self.root.join("certificates")
    }

    /// The source file of a module.
    pub fn source(&self, module: &str) -> PathBuf {
        self.root
            .join(format!("lean/{}.lean", module.replace('.', "/")))
    }

    /// Every module of the library, whether or not another imports it.
    pub fn modules(&self) -> Result<BTreeSet<String>> {
        Ok(files::list(&self.root.join("lean"))?
            .iter()
            .filter_map(|name| Some(name.strip_suffix(".lean")?.replace('/', ".")))
            .filter(|module| is_within(module, ROOT_MODULE))
            .collect())
    }

    /// `lake`, free of any variable that could lead it to another Lean or to other modules.
    pub fn lake(&self) -> Command {
        let mut lake = Command::new("lake");
        if let Some(bin) = self.toolchain.as_ref().map(|folder| folder.join("bin")) {
            lake = Command::new(bin.join("lake"));
            let mut path = bin.into_os_string();
            path.push(":");
            path.push(env::var_os("PATH").unwrap_or_default());
            lake.env("PATH", path);
        }
        for variable in ["LEAN", "LEAN_PATH", "LEAN_SYSROOT", "LAKE_OVERRIDE_LEAN"] {
            lake.env_remove(variable);
        }
        if env::var_os("LEAN_NUM_THREADS").is_none() {
            lake.env("LEAN_NUM_THREADS", "2");
        }
        lake.current_dir(&self.root);
        lake
    }

    /// The version in `lean-toolchain`.
    pub fn pinned_version(&self) -> Result<String> {
        let pin = files::read(&self.root.join("lean-toolchain"))?;
        let (_, version) = pin
            .trim()
            .rsplit_once(":v")
            .context("lean-toolchain names no version")?;
        Ok(version.to_owned())
    }

    /// What the Lean that Lake uses says of its version.
    pub fn lean_version(&self, meter: &mut Meter) -> Result<String> {
        let output = meter.run(self.lake().args(["env", "lean", "--version"]))?;
        Ok(output.lines().last().unwrap_or_default().to_owned())
    }

    /// Brings some modules up to date.
    pub fn build<'a>(
        &self,
        modules: impl IntoIterator<Item = &'a String>,
        meter: &mut Meter,
    ) -> Result<()> {
        let targets = modules.into_iter().map(|module| format!("+{module}"));
        meter.run(self.lake().args(["build", "--quiet"]).args(targets))?;
        Ok(())
    }

    /// Sends every declaration of `modules` through the kernel again.
    pub fn replay(
        &self,
        toolchain: &Path,
        modules: &BTreeSet<String>,
        meter: &mut Meter,
    ) -> Result<()> {
        // leanchecker takes whatever it finds, so it is not shown the remains of deleted modules.
        let (built, stage) = (self.root.join(".lake/build/lib/lean"), TempDir::new()?);
        for name in files::list(&built)? {
            let (stem, extension) = name.split_once('.').unwrap_or_default();
            let is_read = extension.starts_with("olean") || extension == "ir";
            if is_read && modules.contains(&stem.replace('/', ".")) {
                files::copy(&built.join(&name), &stage.path().join(&name))?;
            }
        }
        let roots: BTreeSet<_> = modules.iter().filter_map(|m| m.split('.').next()).collect();
        let mut leanchecker = Command::new(toolchain.join("bin/leanchecker"));
        leanchecker
            .env("LEAN_SYSROOT", toolchain)
            .env("LEAN_PATH", stage.path())
            .env("LEAN_NUM_THREADS", "1");
        let output = meter.run(leanchecker.arg("--verbose").args(roots))?;
        for module in modules {
            let line = format!("replaying {module}");
            ensure!(
                output.lines().any(|said| said == line),
                "leanchecker did not replay {module}"
            );
        }
        Ok(())
    }

    /// Sends `module` and all that it imports through the kernel, from an empty environment.
    pub fn replay_fresh(&self, module: &str, meter: &mut Meter) -> Result<()> {
        let mut lake = self.lake();
        lake.env("LEAN_NUM_THREADS", "1");
        let output =
            meter.run(lake.args(["env", "leanchecker", "--verbose", "--fresh", module]))?;
        // leanchecker ignores a flag that it does not know.
        ensure!(
            output.contains(&format!("replaying {module} with --fresh")),
            "leanchecker did not take --fresh"
        );
        Ok(())
    }
}
