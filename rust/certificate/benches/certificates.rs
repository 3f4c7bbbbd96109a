//! The time to find each family, and to check a certificate beside one ten times its size.

use std::time::Instant;

use golden_queens_certificate::{Family, Files, MANIFEST, Options, check, emit, sha256};

/// The least of a few timings, in milliseconds.
fn milliseconds(runs: usize, mut work: impl FnMut()) -> f64 {
    let time = |_| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..runs).map(time).fold(f64::INFINITY, f64::min)
}

/// The certificate with each entry of one file listed ten times, all of which are checked.
fn tenfold(files: &Files, name: &str) -> Files {
    let text = String::from_utf8_lossy(&files[name]);
    let (head, rest) = text.split_once("[\n").expect("the list starts a line");
    let (entries, tail) = rest.rsplit_once("\n]").expect("the list ends a line");
    let larger = format!("{head}[{}]{tail}", [entries; 10].join(",\n")).into_bytes();
    let sums =
        String::from_utf8_lossy(&files[MANIFEST]).replace(&sha256(&files[name]), &sha256(&larger));
    let mut files = files.clone();
    files.extend([
        (name.to_owned(), larger),
        (MANIFEST.to_owned(), sums.into_bytes()),
    ]);
    files
}

fn main() {
    println!(
        "{:<10} {:>10} {:>10} {:>25} {:>6}",
        "family", "find, ms", "check, ms", "check, ten times the list", "ratio"
    );
    for (family, list) in [
        (Family::History, "states.json"),
        (Family::Automaton, "automaton-windows.json"),
    ] {
        let options = Options {
            only: Some(family),
            ..Options::default()
        };
        let mut files = Files::new();
        let find = milliseconds(3, || files = emit(&options).expect("the search succeeds"));
        let [usual, larger] = [&files, &tenfold(&files, list)].map(|files| {
            milliseconds(5, || {
                drop(check(files, None).expect("the certificate is valid"))
            })
        });
        println!(
            "{family:<10} {find:>10.0} {usual:>10.0} {larger:>25.0} {:>6.1}",
            larger / usual
        );
    }
}
