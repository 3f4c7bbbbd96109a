//! Scratch projects, and running the audit on them.

use std::ffi::OsStr;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use golden_queens_certificate::sums::sha256;
use serde_json::Value;
use tempfile::TempDir;
use walkdir::WalkDir;

/// One of the project's programs. Cargo puts them just above the folder of the tests.
pub fn built(name: &str) -> PathBuf {
    let tests = std::env::current_exe().unwrap();
    tests.parent().unwrap().with_file_name(name)
}

/// Builds the programs that the audit runs, unless a test of the whole workspace has.
pub fn build_the_checkers() {
    let programs = ["queens-history", "queens-families", "queens-recheck"];
    if !programs.iter().all(|name| built(name).exists()) {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(real("")).arg("build");
        cargo.args(programs.map(|name| format!("--bin={name}")));
        exits(
            0,
            cargo.args((!cfg!(debug_assertions)).then_some("--release")),
        );
    }
}

/// The checks that need real certificates, which the small project lacks.
pub const RUST_CHECKS: &str = "emit,check,recheck";

pub const CHALLENGE: &str = "lean/Queens/Challenge.lean";
pub const STATEMENT: &str = "lean/Queens/Statement.lean";

/// A path in the real project.
pub fn real(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(path)
}

/// A program, run with the pinned Lean on the path.
pub fn with_lean(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new("sh");
    command.arg(real("scripts/with-lean")).arg(program);
    command
}

/// What a program printed on both its streams.
pub fn printed(output: &Output) -> String {
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr[..]].concat()).into_owned()
}

/// Runs a program that must end with `status`, and returns what it printed.
#[track_caller]
pub fn exits(status: i32, command: &mut Command) -> String {
    let output = command.output().unwrap();
    let text = printed(&output);
    assert_eq!(output.status.code(), Some(status), "{command:?}\n{text}");
    text
}

#[track_caller]
pub fn assert_contains(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

/// A folder with a space in its name, which is removed afterwards.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn empty() -> Scratch {
        Scratch(TempDir::with_prefix("golden queens ").unwrap())
    }

    /// A sound project in the shape of the real one.
    pub fn small_project() -> Scratch {
        let scratch = Scratch::empty();
        scratch.copy(&real("rust/audit/tests/audit/project"), "");
        scratch.copy(&real("lean-toolchain"), "lean-toolchain");
        scratch
    }

    /// The small project, with the files of a folder in `planted/` and its claims.
    pub fn planted(name: &str) -> Scratch {
        let project = Scratch::small_project();
        project.copy(&real("rust/audit/tests/audit/planted").join(name), "");
        let claims = project.read("claims.lean") + "end Queens";
        project.edit(CHALLENGE, "end Queens", &claims);
        if project.path("lean/Queens/Theorems/Planted.lean").exists() {
            let import = "import Queens.Theorems.Planted\nimport";
            project.edit("lean/Queens.lean", "import", import);
        }
        project
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name).components().collect()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Writes a shell script that can be run.
    pub fn program(&self, name: &str, script: &str) {
        self.write(name, &format!("#!/bin/sh\n{script}"));
        fs::set_permissions(self.path(name), Permissions::from_mode(0o755)).unwrap();
    }

    /// Copies a file or a folder here.
    pub fn copy(&self, from: &Path, name: &str) {
        for entry in WalkDir::new(from).into_iter().map(Result::unwrap) {
            if entry.file_type().is_file() {
                let below = entry.path().strip_prefix(from).unwrap();
                let to: PathBuf = self.path(name).join(below).components().collect();
                fs::create_dir_all(to.parent().unwrap()).unwrap();
                fs::copy(entry.path(), to).unwrap();
            }
        }
    }

    /// Replaces the first `from` in a file.
    pub fn edit(&self, name: &str, from: &str, to: &str) {
        let text = self.read(name);
        assert_contains(&text, from);
        self.write(name, &text.replacen(from, to, 1));
    }

    /// Edits a certificate, and makes its hash right again.
    pub fn forge(&self, certificate: &str, from: &str, to: &str) {
        let name = format!("certificates/{certificate}");
        let hash = || sha256(self.read(&name).as_bytes());
        let old = hash();
        self.edit(&name, from, to);
        self.edit("certificates/SHA256SUMS", &old, &hash());
    }

    /// Runs git in a folder here, whatever the user's own settings are.
    pub fn git(&self, folder: &str, arguments: &[&str]) -> String {
        let mut git = Command::new("git");
        git.current_dir(self.path(folder))
            .env("GIT_CONFIG_GLOBAL", "/dev/null")
            .args(["-c", "user.name=Test", "-c", "user.email=test@example.org"]);
        exits(0, git.args(arguments))
    }

    /// Makes a folder here a repository with one commit.
    pub fn commit(&self, folder: &str) {
        self.git(folder, &["init", "--initial-branch=main"]);
        self.git(folder, &["add", "--all"]);
        self.git(folder, &["commit", "--message=Start"]);
    }

    /// Runs `queens-audit`, which must end with `status`.
    #[track_caller]
    pub fn run(&self, status: i32, arguments: &[&str]) -> String {
        exits(
            status,
            with_lean(built("queens-audit"))
                .current_dir(self.path(""))
                .args(arguments),
        )
    }

    /// The same, for a run that never comes to Lean.
    #[track_caller]
    pub fn run_without_lean(&self, status: i32, arguments: &[&str]) -> String {
        exits(
            status,
            Command::new(built("queens-audit"))
                .current_dir(self.path(""))
                .args(arguments),
        )
    }

    /// Audits a project that must fail. Each check must name its fault, in the output and the reports.
    #[track_caller]
    pub fn assert_named(&self, options: &[&str], faults: &[(&str, &str)]) {
        let output = self.run(1, &[&["audit", "--skip", RUST_CHECKS], options].concat());
        let (report, page) = (self.report(), self.read("build/audit.md"));
        assert_eq!(report.0["verdict"], "failed");
        for (check, fault) in faults {
            for text in [&output, report.detail(check, "failed"), &page] {
                assert_contains(text, fault);
            }
        }
    }

    /// Runs Lake here, which must succeed.
    #[track_caller]
    pub fn lake(&self, arguments: &[&str]) -> String {
        exits(
            0,
            with_lean("lake").current_dir(self.path("")).args(arguments),
        )
    }

    /// The folder of the pinned toolchain.
    pub fn toolchain(&self) -> String {
        let mut lean = with_lean("lean");
        let prefix = exits(0, lean.current_dir(self.path("")).arg("--print-prefix"));
        prefix.lines().last().unwrap().to_owned()
    }

    /// The JSON report of the last audit.
    pub fn report(&self) -> Report {
        Report(serde_json::from_str(&self.read("build/audit.json")).unwrap())
    }
}

pub struct Report(pub Value);

impl Report {
    #[track_caller]
    pub fn theorem(&self, name: &str) -> &Value {
        let mut theorems = self.0["theorems"].as_array().unwrap().iter();
        theorems
            .find(|theorem| theorem["name"] == format!("Queens.{name}"))
            .unwrap()
    }

    /// The detail of a check, which must have the given status.
    #[track_caller]
    pub fn detail(&self, check: &str, status: &str) -> &str {
        let mut steps = self.0["steps"].as_array().unwrap().iter();
        let step = steps.find(|step| step["name"] == check).unwrap();
        assert_eq!(step["status"], status, "{step:#}");
        step["detail"].as_str().unwrap()
    }
}
