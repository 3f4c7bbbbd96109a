//! The time to find each family's certificate, beside the time to check it.

use std::time::Instant;

use golden_queens_certificate::{Family, Files, Options, check, emit};

/// The least of a few timings, in milliseconds.
fn milliseconds(runs: usize, mut work: impl FnMut()) -> f64 {
    let time = |_| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..runs).map(time).fold(f64::INFINITY, f64::min)
}

fn main() {
    println!("{:<10} {:>10} {:>10}", "family", "find, ms", "check, ms");
    for &family in Family::ALL {
        let options = Options {
            only: Some(family),
            ..Options::default()
        };
        let mut files = Files::new();
        let find = milliseconds(3, || files = emit(&options).expect("the search succeeds"));
        let checked = milliseconds(5, || {
            check(&files, None).expect("the certificate is valid");
        });
        println!("{family:<10} {find:>10.0} {checked:>10.0}");
    }
}
