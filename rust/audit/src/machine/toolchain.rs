//! The Lean toolchain that compiles the project and checks it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Result, ensure};

use super::files;
use super::meter::Meter;
use super::project::{COMPILED, Project};

/// The folder of a Lean toolchain.
#[derive(Clone)]
pub struct Toolchain(pub PathBuf);

impl Toolchain {
    /// The one in a folder that the user has named.
    pub fn at(folder: &str) -> Result<Toolchain> {
        let is_one = Path::new(folder).join("bin/lake").is_file();
        ensure!(
            is_one,
            "{folder} is not a Lean toolchain: it has no bin/lake"
        );
        Ok(Toolchain(fs::canonicalize(folder)?))
    }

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

    /// The shared libraries that `lean` loads. Where there is no `ldd`, none is known.
    fn libraries(&self) -> Vec<PathBuf> {
        let said = Meter::default().run(Command::new("ldd").arg(self.0.join("bin/lean")));
        let path = |line: &str| {
            let (path, _address) = line[line.find('/')?..].rsplit_once(" (")?;
            fs::canonicalize(path).ok()
        };
        said.unwrap_or_default().lines().filter_map(path).collect()
    }

    /// All that its kernel is made of.
    pub fn files(&self) -> Vec<PathBuf> {
        let programs = ["bin/lean", "bin/leanchecker"].map(|name| self.0.join(name));
        [&programs[..], &[self.core()], &self.libraries()].concat()
    }

    /// The version of GMP, with which the kernel computes, if that is a library of its own.
    pub fn gmp(&self) -> Option<[u8; 3]> {
        let is_gmp = |path: &PathBuf| path.to_string_lossy().contains("/libgmp.");
        let library = fs::read(self.libraries().into_iter().find(is_gmp)?).ok()?;
        // It is the one string of this shape in the file that is not the end of a longer text.
        library.windows(7).find_map(|bytes| match *bytes {
            [
                ..b' ' | 0x80..,
                a @ b'0'..=b'9',
                b'.',
                b @ b'0'..=b'9',
                b'.',
                c @ b'0'..=b'9',
                0,
            ] => Some([a, b, c].map(|digit| digit - b'0')),
            _ => None,
        })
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
    pub fn tool(&self, program: &str, options: &[String], folder: &Path) -> Result<Command> {
        files::write(&folder.join("Tool.lean"), program)?;
        let mut lean = self.command("lean", folder);
        lean.args(options)
            .args(["-DwarningAsError=true", "--run", "Tool.lean"]);
        Ok(lean)
    }

    /// Builds `modules` in `folder`.
    pub fn build(&self, folder: &Path, modules: &[String], meter: &mut Meter) -> Result<()> {
        let targets = modules.iter().map(|module| format!("+{module}"));
        let mut lake = self.command("lake", folder);
        meter
            .run(lake.args(["build", "--no-ansi"]).args(targets))
            .map(drop)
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

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn the_libraries_that_lean_loads_are_among_its_files() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("bin")).unwrap();
        fs::copy("/bin/sh", folder.path().join("bin/lean")).unwrap();
        let lean = Toolchain(folder.path().to_owned());
        assert!(
            lean.files()
                .iter()
                .any(|path| path.to_string_lossy().contains("/libc.so"))
        );
        assert_eq!(lean.gmp(), None);
    }
}
