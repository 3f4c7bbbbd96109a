//! The compiled Lean checker, kept running from one folder to the next.
//! `lean/Queens/Tools/Check/Main.lean` describes its requests and answers.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{LazyLock, Mutex};

use anyhow::{Context, Result, anyhow, bail};
use golden_queens_certificate::Family;

/// The program's path. Lake is asked once, and builds the program if it is out of date.
static PROGRAM: LazyLock<Result<PathBuf>> = LazyLock::new(|| {
    let path = lake(crate::checkout(), &["query", "queens-leancheck"])?;
    Ok(crate::checkout().join(path.trim()))
});

/// Runs `lake` in `package`, and returns its standard output. If it fails, the error holds all that
/// it printed.
pub fn lake(package: &Path, arguments: &[&str]) -> Result<String> {
    // Two runs at once might write the same files, and each may take gigabytes.
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    let output = Command::new("lake")
        .args(arguments)
        .current_dir(package)
        .output()
        .context("cannot run lake; `make mutate` and `make test` put it on the path")?;
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|b| String::from_utf8_lossy(b));
    if !output.status.success() {
        bail!("lake {} failed:\n{stdout}{stderr}", arguments.join(" "));
    }
    Ok(stdout.into())
}

/// What the compiled Lean checker says.
#[derive(Debug, PartialEq, Eq)]
pub enum LeanVerdict {
    /// The hashes hold and the check passes.
    Accepted,
    /// A reader or a hash stopped a file, with this message.
    Refused(String),
    /// The files were read, and a check is false.
    False {
        /// Its name, such as `history`, `labels` or `board`.
        check: String,
        /// The first piece of the check that fails, as a Lean term.
        part: String,
    },
}

/// A running `queens-leancheck`.
pub struct LeanChecker {
    process: Child,
    requests: ChildStdin,
    answers: BufReader<ChildStdout>,
}

impl LeanChecker {
    /// Builds the program if need be, and starts it.
    pub fn start() -> Result<Self> {
        let program = PROGRAM.as_ref().map_err(|error| anyhow!("{error:#}"))?;
        let mut process = Command::new(program)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run {}", program.display()))?;
        Ok(Self {
            requests: process.stdin.take().expect("piped above"),
            answers: BufReader::new(process.stdout.take().expect("piped above")),
            process,
        })
    }

    /// The verdict on one family in `folder`.
    pub fn check(&mut self, family: &'static dyn Family, folder: &Path) -> Result<LeanVerdict> {
        writeln!(self.requests, "{family} {}", folder.display())?;
        let mut answer = String::new();
        self.answers.read_line(&mut answer)?;
        let answer = answer.trim_end();
        let (word, rest) = answer.split_once(' ').unwrap_or((answer, ""));
        Ok(match (word, rest.split_once(' ')) {
            ("accepted", _) => LeanVerdict::Accepted,
            ("refused", _) => LeanVerdict::Refused(rest.into()),
            ("false", Some((check, part))) => LeanVerdict::False {
                check: check.into(),
                part: part.into(),
            },
            _ => bail!("the Lean checker gave no verdict, but {answer:?}"),
        })
    }
}

impl Drop for LeanChecker {
    fn drop(&mut self) {
        // Both fail only if the process is gone already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
