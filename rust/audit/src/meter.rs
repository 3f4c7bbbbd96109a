//! Running programs, and measuring what they cost.

use std::fmt;
use std::io::{Read, Seek};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, bail};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use serde::Serialize;
use wait4::Wait4;

/// How many of its last lines a failed program is quoted with.
const QUOTED_LINES: usize = 20;

/// The time and memory that some work took.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Cost {
    pub wall_seconds: f64,
    pub cpu_seconds: f64,
    /// The most that any one process held.
    pub peak_bytes: u64,
}

impl Cost {
    /// The cost of this work and then `next`.
    pub fn then(self, next: Cost) -> Cost {
        Cost {
            wall_seconds: self.wall_seconds + next.wall_seconds,
            cpu_seconds: self.cpu_seconds + next.cpu_seconds,
            peak_bytes: self.peak_bytes.max(next.peak_bytes),
        }
    }

    pub fn peak_mib(self) -> u64 {
        self.peak_bytes.div_ceil(1 << 20)
    }

    /// What this process has used so far, its children aside.
    fn own() -> Cost {
        let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
        getrusage(UsageWho::RUSAGE_SELF).map_or_else(
            |_| Cost::default(),
            |usage| Cost {
                wall_seconds: 0.0,
                cpu_seconds: (usage.user_time() + usage.system_time()).num_microseconds() as f64
                    / 1e6,
                peak_bytes: usage.max_rss() as u64 * unit,
            },
        )
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} s, {} MiB", self.wall_seconds, self.peak_mib())
    }
}

/// Runs programs, and adds up what they use.
#[derive(Default)]
pub struct Meter(Cost);

impl Meter {
    /// The result of `work`, and what it cost here and in the programs that it ran.
    pub fn measure<T>(work: impl FnOnce(&mut Meter) -> T) -> (T, Cost) {
        let (start, before) = (Instant::now(), Cost::own());
        let mut meter = Meter::default();
        let result = work(&mut meter);
        let mut own = Cost::own();
        own.wall_seconds = start.elapsed().as_secs_f64();
        own.cpu_seconds -= before.cpu_seconds;
        (result, own.then(meter.0))
    }

    /// All that a program prints. If it fails, the error quotes the end of that.
    pub fn run(&mut self, command: &mut Command) -> Result<String> {
        let program = Path::new(command.get_program());
        let name = program
            .file_name()
            .unwrap_or_default()
            .display()
            .to_string();
        let cannot_run = format!("cannot run {}", program.display());
        // A file, unlike a pipe, cannot fill up while the program is waited for.
        let mut log = tempfile::tempfile().context("cannot make a temporary file")?;
        let ended = command
            .stdin(Stdio::null())
            .stdout(log.try_clone()?)
            .stderr(log.try_clone()?)
            .spawn()
            .and_then(|mut child| child.wait4())
            .context(cannot_run)?;
        self.0 = self.0.then(Cost {
            wall_seconds: 0.0,
            cpu_seconds: (ended.rusage.utime + ended.rusage.stime).as_secs_f64(),
            peak_bytes: ended.rusage.maxrss,
        });
        let mut bytes = Vec::new();
        log.rewind()?;
        log.read_to_end(&mut bytes)?;
        let output = String::from_utf8_lossy(&bytes).trim().to_owned();
        if !ended.status.success() {
            // Lake's traces are long command lines, which would bury the cause.
            let lines: Vec<_> = output
                .lines()
                .filter(|l| !l.starts_with("trace:"))
                .collect();
            let end = &lines[lines.len().saturating_sub(QUOTED_LINES)..];
            bail!("{name} failed ({}):\n{}", ended.status, end.join("\n"));
        }
        Ok(output)
    }
}
