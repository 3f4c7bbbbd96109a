//! Running programs, and measuring what they cost.

use std::fmt;
use std::io::{self, BufRead, BufReader, IsTerminal, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, bail};
use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use serde::Serialize;
use wait4::Wait4;

use crate::fault::visible;

/// How many of its last lines a failed program is quoted with.
const QUOTED_LINES: usize = 20;

const SECONDS_BETWEEN_LINES: u64 = 15;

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

/// Runs programs, shows how far they are, and adds up what they use.
#[derive(Default)]
pub struct Meter {
    cost: Cost,
    /// What to call the work in a line of progress. With none, none is shown.
    label: String,
}

impl Meter {
    /// The result of `work`, and what it cost here and in the programs that it ran.
    pub fn measure<T>(label: &str, work: impl FnOnce(&mut Meter) -> T) -> (T, Cost) {
        let (start, before) = (Instant::now(), Cost::own());
        let mut meter = Meter {
            label: label.to_owned(),
            ..Meter::default()
        };
        meter.show("", false);
        let result = work(&mut meter);
        if io::stderr().is_terminal() {
            eprint!("\x1b[K");
        }
        let mut own = Cost::own();
        own.wall_seconds = start.elapsed().as_secs_f64();
        own.cpu_seconds -= before.cpu_seconds;
        (result, own.then(meter.cost))
    }

    /// What the programs that it ran have cost.
    pub fn cost(&self) -> Cost {
        self.cost
    }

    /// A terminal gets one line, written over and over. A log gets a line when one is `due`.
    fn show(&self, line: &str, due: bool) {
        let end = if io::stderr().is_terminal() {
            "\x1b[K\r"
        } else {
            "\n"
        };
        if !self.label.is_empty() && (due || end != "\n") {
            let line = visible(line);
            let _ = write!(io::stderr(), "...      {:10} {line:.58}{end}", self.label);
        }
    }

    /// All that a program prints. If it fails, the error quotes the end of that.
    pub fn run(&mut self, command: &mut Command) -> Result<String> {
        self.feed(command, &[])
    }

    /// The same, with `input` as its standard input, from a file that has no name.
    pub fn feed(&mut self, command: &mut Command, input: &[u8]) -> Result<String> {
        let program = Path::new(command.get_program()).to_owned();
        let mut stdin = tempfile::tempfile().context("cannot make a temporary file")?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        let (reader, writer) = io::pipe()?;
        let child = command
            .stdin(stdin)
            .stdout(writer.try_clone()?)
            .stderr(writer)
            .spawn();
        // The pipe ends only when these copies are closed too.
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let mut child = child.with_context(|| format!("cannot run {}", program.display()))?;

        let (mut lines, mut shown) = (Vec::new(), Instant::now());
        for line in BufReader::new(reader).split(b'\n') {
            let line = String::from_utf8_lossy(&line?).into_owned();
            // Lake's traces are long command lines, which would bury the cause.
            if !line.starts_with("trace:") {
                let due = shown.elapsed().as_secs() >= SECONDS_BETWEEN_LINES;
                shown = if due { Instant::now() } else { shown };
                self.show(&line, due);
                lines.push(line);
            }
        }
        let ended = child.wait4()?;
        self.cost = self.cost.then(Cost {
            wall_seconds: 0.0,
            cpu_seconds: (ended.rusage.utime + ended.rusage.stime).as_secs_f64(),
            peak_bytes: ended.rusage.maxrss,
        });
        if !ended.status.success() {
            lines.retain(|line| !line.starts_with(['✔', '[']));
            let end = &lines[lines.len().saturating_sub(QUOTED_LINES)..];
            let name = program.file_name().unwrap_or_default().display();
            bail!("{name} failed ({}):\n{}", ended.status, end.join("\n"));
        }
        Ok(lines.join("\n").trim().to_owned())
    }
}
