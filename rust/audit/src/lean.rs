//! The project's sources, and the toolchain that compiles them.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use crate::files::text;
use crate::files::{self, Files};
use crate::meter::Meter;

/// The module that imports the whole library.
pub const LIBRARY: &str = "Queens";

/// All that a build or a check reads.
pub const SOURCES: [&str; 7] = [
    "lean",
    "certificates",
    "lakefile.lean",
    "lakefile.toml",
    "lake-manifest.json",
    "lean-toolchain",
    "comparator.json",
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

/// The folder of a Lean toolchain.
pub struct Toolchain(pub PathBuf);

impl Toolchain {
    /// The one that `lean` on the path stands for in the project's folder.
    pub fn on_path(project: &Project) -> Result<Toolchain> {
        let mut lean = Command::new("lean");
        let said = Meter::default().run(lean.arg("--print-prefix").current_dir(&project.root))?;
        Ok(Toolchain(said.lines().last().unwrap_or_default().into()))
    }

    /// Where the compiled modules of Lean's core are.
    pub fn core(&self) -> PathBuf {
        self.0.join("lib/lean")
    }

    /// One of its programs, with no variable that could lead to another Lean, to other modules or
    /// to a cache of earlier builds.
    pub fn command(&self, program: &str, folder: &Path) -> Command {
        let mut command = Command::new(self.0.join("bin").join(program));
        for (name, _) in env::vars_os() {
            let word = name.as_encoded_bytes().split(|&byte| byte == b'_').next();
            if matches!(word, Some(b"LEAN" | b"LAKE")) && name != "LEAN_CC" {
                command.env_remove(name);
            }
        }
        let mut path = self.0.join("bin:").into_os_string();
        path.push(env::var_os("PATH").unwrap_or_default());
        let threads = env::var_os("LEAN_NUM_THREADS").unwrap_or("2".into());
        command.env("PATH", path).env("LEAN_NUM_THREADS", threads);
        command.current_dir(folder);
        command
    }

    /// `lean --run` on a program that is part of this one, so that no build can edit it.
    pub fn tool(&self, program: &str, folder: &Path) -> Result<Command> {
        files::write(&folder.join("Tool.lean"), program)?;
        let mut lean = self.command("lean", folder);
        lean.args(["--run", "Tool.lean"]);
        Ok(lean)
    }

    /// Builds `modules` in `folder`, or the default target if there are none. Gives Lake's output.
    pub fn build(&self, folder: &Path, modules: &[String], meter: &mut Meter) -> Result<String> {
        let targets = modules.iter().map(|module| format!("+{module}"));
        let mut lake = self.command("lake", folder);
        meter.run(lake.args(["build", "--no-ansi"]).args(targets))
    }

    /// Sends `module` and all that it imports through `leanchecker`, from an empty environment.
    pub fn replay_fresh(&self, folder: &Path, module: &str, meter: &mut Meter) -> Result<()> {
        let mut checker = self.command("leanchecker", folder);
        checker.env("LEAN_PATH", COMPILED);
        let output = meter.run(checker.args(["--verbose", "--fresh", module]))?;
        // leanchecker ignores a flag that it does not know.
        ensure!(
            output.contains(&format!("replaying {module} with --fresh")),
            "leanchecker did not take --fresh"
        );
        Ok(())
    }
}
