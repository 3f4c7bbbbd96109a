//! Every command, run as users run it, on a small input, a large one and one ten times that:
//! `make bench PART=commands`. It prints one Markdown table. A further argument keeps only the
//! lines that contain it.
//!
//! A time is the least CPU time of up to five runs, with the command's start. Output goes to
//! `/dev/null`.

use std::error::Error;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use wait4::Wait4;

/// A command line, a script that first writes its input, and what `$N` stands for in both.
///
/// The third size is ten times the work of the second: ten times the squares of a table, say, or the
/// digits that are read or written. A command with fewer sizes has no input that grows so far.
type Job = (&'static str, &'static str, &'static [&'static str]);

const NUMBERS: &str = "seq $N > input";
/// A square board with pawns on a random tenth of its squares, but none on the first row or column.
const TENTH_PAWNS: &str = r#"awk -v n=$N 'BEGIN { s = 1; for (i = 0; i < n * n; i++) {
    s = s * 16807 % 2147483647
    printf "%s%s", (s % 10 || i < n || i % n == 0) ? "." : "P", i % n == n - 1 ? "\n" : ""
} }' > input"#;
const DIGITS: &[&str] = &["10", "19999", "199990"];
const ONCE: &[&str] = &[""];

#[rustfmt::skip]
const JOBS: &[Job] = &[
    ("certify --out all", "", ONCE),
    ("check all", "queens certify --out all", ONCE),
    ("certify --history-length $N --only history", "", &["12", "18"]),
    ("check --only history", "queens certify --history-length $N --only history", &["12", "18"]),
    ("trace 0 $N", "", &["10", "1e5", "1e6"]),
    ("trace $N-999 $N", "", &["1000", "1e5", "1e6"]),
    ("row 10^$N", "", DIGITS),
    ("column 10^$N", "", DIGITS),
    ("row - < input", NUMBERS, &["10", "1000000", "10000000"]),
    ("column - < input", NUMBERS, &["10", "1000000", "10000000"]),
    ("rows --count $N", "", &["10", "1e8", "1e9"]),
    ("checksum --count 10^$N", "", DIGITS),
    ("oeis A275895 --terms $N", "", &["10", "1e6", "1e7"]),
    ("oeis A275896 --terms $N", "", &["10", "1e6", "1e7"]),
    ("oeis A275896 --from 1e100 --terms $N", "", &["10", "1e5", "1e6"]),
    ("oeis A275887 --from $N --terms 1", "", &["10", "1e6", "1e7"]),
    ("oeis A276325 --terms $N", "", &["10", "1e6", "1e7"]),
    ("oeis A274528 --terms $N", "", &["10", "1e6", "1e7"]),
    ("oeis A275895 --check input", "queens rows --count $N --format bfile -o input", &["10", "1e6", "1e7"]),
    ("ask A275887 $(cat input)", "queens oeis A275887 --terms $N | cut -d' ' -f2 > input", &["1", "25", "250"]),
    ("distances A275888 4", "", ONCE),
    ("decide 'forall n, q(q(n)) = n -> n = 0' --lean cycles.lean", "", ONCE),
    ("decide 'HasDigits n \"10*\"' --first $N", "", &["10", "2000", "6325"]),
    ("decide \"exists n, q n < n and q(n+d) < q(n) and d < $N\"", "", &["10", "100", "1000"]),
    ("move 10^$N 1", "", DIGITS),
    ("play 24 24 --second < /dev/null", "", ONCE),
    ("grundy 5000 5000", "", ONCE),
    ("grundy $N 0", "", &["10", "1581", "5000"]),
    ("grundy $N $((3 * N)) --leap 1,2 --leap 2,1", "", &["10", "949", "3000"]),
    ("grundy 100 $N", "", &["10", "2e4", "2e5"]),
    ("grundy --period $N", "", &["9", "72", "127"]),
    ("explore", "", ONCE),
    ("plot board --columns $N", "", &["10", "100", "1000"]),
    ("plot lines --columns $N", "", &["10", "1e7", "1e8"]),
    ("plot error --columns $N", "", &["10", "1e7", "1e8"]),
    ("plot game --columns $N", "", &["10", "1000", "1e4"]),
    ("export dot automaton", "", ONCE),
    ("export walnut relation", "", ONCE),
    ("export ho-history", "", ONCE),
    ("export table", "", ONCE),
    ("board count $N", "", &["8", "16", "17"]),
    ("board solve $N", "", &["8", "1e6", "1e7"]),
    ("board check input", "queens board solve $N -o input", &["8", "1e6", "1e7"]),
    ("board fewest-pawns $N $N", "", &["8", "316", "1000"]),
    ("board diameter input --piece queen", TENTH_PAWNS, &["8", "81", "256"]),
    ("board diameter input --piece rook", "echo $((N - 1))R > input", &["8", "6554", "65536"]),
    ("board diameter-pawns $N 6 --piece rook", "", &["8", "81", "256"]),
    ("board estimate 100 --steps $N", "", &["1e6", "1e7", "1e8"]),
    ("board simkin --grid $N", "", &["8", "128", "405"]),
    ("completions zsh", "", ONCE),
    ("man --out pages", "", ONCE),
];

/// Runs a line of shell in `folder`, and gives its CPU time and its peak memory in bytes.
fn run(line: &str, size: &str, folder: &Path) -> Result<(Duration, u64), Box<dyn Error>> {
    let script = format!("PATH=\"${{0%/*}}:$PATH\"; {line}");
    let ended = Command::new("sh")
        .args(["-c", &script, env!("CARGO_BIN_EXE_queens")])
        .env("N", size)
        .current_dir(folder)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?
        .wait4()?;
    match ended.status.success() {
        true => Ok((ended.rusage.utime + ended.rusage.stime, ended.rusage.maxrss)),
        false => Err(format!("`{line}` with N={size}: {}", ended.status).into()),
    }
}

fn measure(&(line, input, _): &Job, size: &str) -> Result<(Duration, u64), Box<dyn Error>> {
    const ENOUGH: Duration = Duration::from_millis(200);
    let folder = tempfile::tempdir()?;
    run(input, size, folder.path())?;
    let mut runs: Vec<(Duration, u64)> = Vec::new();
    while runs.len() < 5 && runs.iter().map(|run| run.0).sum::<Duration>() < ENOUGH {
        runs.push(run(&format!("exec queens {line}"), size, folder.path())?);
    }
    Ok(runs.into_iter().min().expect("there is a run"))
}

fn main() -> Result<(), Box<dyn Error>> {
    // `cargo test --all-targets` starts benchmarks too, without `--bench`.
    let (flags, filters): (Vec<_>, Vec<_>) =
        (std::env::args().skip(1)).partition(|argument| argument.starts_with("--"));
    if !flags.iter().any(|flag| flag == "--bench") {
        return Ok(());
    }
    println!("| `queens` | `N` | small | large | ten times that | growth in time |");
    println!("|---|---|--:|--:|--:|--:|");
    let is_wanted = |job: &&Job| filters.is_empty() || filters.iter().any(|f| job.0.contains(f));
    for job @ (line, _, sizes) in JOBS.iter().filter(is_wanted) {
        let costs = sizes.iter().map(|size| measure(job, size));
        let costs = costs.collect::<Result<Vec<_>, _>>()?;
        let cell = |&(time, bytes): &(Duration, u64)| {
            format!(
                "{:.3} s, {} MiB",
                time.as_secs_f64(),
                bytes.div_ceil(1 << 20)
            )
        };
        let mut cells: Vec<String> = costs.iter().map(cell).collect();
        if let [_, (large, _), (larger, _)] = costs[..] {
            cells.push(format!("{:.1}", larger.div_duration_f64(large)));
        }
        cells.resize(4, String::new());
        let (line, sizes) = (line.replace("$N", "N"), sizes.join(", "));
        println!("| `{line}` | {sizes} | {} |", cells.join(" | "));
    }
    Ok(())
}
